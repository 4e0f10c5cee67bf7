"""What the pictures of both games are made of. Lengths are in points, 360 to a picture's width."""
