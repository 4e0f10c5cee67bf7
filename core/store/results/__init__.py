"""What results add up to. Each module reads its keys, and has a subscriber that writes them."""
