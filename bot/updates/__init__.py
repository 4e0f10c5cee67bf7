"""Updates on their way in: read cheaply, handled in order, and confirmed only then."""
