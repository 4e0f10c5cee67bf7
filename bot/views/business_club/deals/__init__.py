"""The Club: offers, their drafts and the answers to them."""
