"""The nine fields, and the pages that they open."""
