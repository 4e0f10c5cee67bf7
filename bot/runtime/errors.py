_EACH_END = 400


class OperatorError(Exception):
    """Something that the operator can put right. Shown as one line, with a non-zero exit."""

    def __init__(self, message: str) -> None:
        # It may quote a library or a server.
        super().__init__(" ".join(message.splitlines()))


def quotable(cause: object) -> str:
    """Makes a cause that quotes somebody's file short, and harmless to a terminal."""
    text = "".join(char if char.isprintable() else ascii(char)[1:-1] for char in str(cause))
    return text if len(text) <= 2 * _EACH_END else f"{text[:_EACH_END]}…{text[-_EACH_END:]}"
