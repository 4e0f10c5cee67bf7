"""A game under way: moves, coming and going, proposals and stopping."""
