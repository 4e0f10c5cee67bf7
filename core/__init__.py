"""The games, the table and their storage, apart from any messenger."""
