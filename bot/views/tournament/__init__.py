"""What a tournament shows: in its group, in a player's own chat, and as a file."""
