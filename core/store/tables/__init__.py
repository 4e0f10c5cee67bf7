"""Stored tables: the commit, the indexes of open ones, and the archive."""
