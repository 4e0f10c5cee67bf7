"""Redis: keys, the commit, stored formats, ratings and queues."""
