"""Where a message goes: what the numbers of an address mean to Telegram, and who alone may see it."""

from typing import NamedTuple

from core.store.keys import Address


class Reader(NamedTuple):
    """The receiver of an ephemeral message, and their tap or command that allows it."""

    user: int
    query: str | None
    """The id of their tap."""
    message: int | None
    """The id of an ephemeral message: the page that they have tapped, or else their command."""


def is_private(address: Address) -> bool:
    """Tells whether it is a chat with one user, whose id is then the chat's."""
    return address.chat > 0


def in_comments_on(address: Address, post: int) -> Address:
    """Gives the place among the comments on a channel's post. Its topic is the post's id, negated."""
    return address._replace(topic=-post)


def commented_post(address: Address) -> int | None:
    return -address.topic if address.topic < 0 else None
