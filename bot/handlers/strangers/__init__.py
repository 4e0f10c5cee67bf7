"""Playing with strangers."""
