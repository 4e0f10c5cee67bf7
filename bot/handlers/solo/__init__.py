"""Something to come back to alone: the daily challenge, puzzles and reviews."""
