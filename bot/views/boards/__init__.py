"""A table's live message: its lobby, its game and its result."""
