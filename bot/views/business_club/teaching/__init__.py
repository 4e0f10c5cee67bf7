"""The lessons, the rules' pages and the reference."""
