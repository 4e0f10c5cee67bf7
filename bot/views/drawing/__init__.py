"""What the pictures of both games are made of. Lengths are in points, of which a phone shows 360 across."""
