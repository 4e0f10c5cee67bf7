"""A challenge card: as its sender has sent it, and as its table knows it."""

from dataclasses import dataclass
from typing import NamedTuple


class ChallengeCard(NamedTuple):
    """It is stored nowhere until somebody taps it, so only its signature vouches for it."""

    sender: int
    subject: str
    """A game, or the id of the sender's lobby."""
    language: str
    issued: int
    """In milliseconds."""
    signature: str


@dataclass(frozen=True, slots=True)
class AcceptedCard:
    """A message in a chat that the bot is not in. It shows who plays, and then the result."""

    message: str
    language: str
