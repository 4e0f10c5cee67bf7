"""Tables as text, keyboards and pictures."""
