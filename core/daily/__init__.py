"""The daily challenge: what it is, what it scores, and the days in a row."""
