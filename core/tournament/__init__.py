"""A Swiss tournament, as pure functions."""
