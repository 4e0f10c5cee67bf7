"""Redis: keys, stored formats, the commit, the archive, ratings, timers and tasks."""
