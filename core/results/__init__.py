"""What outcomes add up to: ratings, the ladder and careers. Pure, and unknown to the table."""
