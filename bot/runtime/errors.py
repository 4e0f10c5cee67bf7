class OperatorError(Exception):
    """Something that the operator can put right. Shown as one line, with a non-zero exit."""

    def __init__(self, message: str) -> None:
        # It may quote a library or a server.
        super().__init__(" ".join(message.splitlines()))
