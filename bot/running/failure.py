class Failure(Exception):
    """Something that the operator can put right. Shown as one line, with a non-zero exit."""
