"""Ratings, and games that have been played."""
