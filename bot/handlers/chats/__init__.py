"""A chat and its people: help, settings, membership and deleting data."""
