"""The use cases of a group's tournaments."""
