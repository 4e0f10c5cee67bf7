"""Which puzzle a player gets next, and what their answers add up to."""
