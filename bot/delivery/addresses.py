"""What the numbers of an address mean to Telegram."""

from core.store.keys import Address


def is_private(address: Address) -> bool:
    """Tells whether it is a chat with one user, whose id is then the chat's."""
    return address.chat > 0


def in_comments_on(address: Address, post: int) -> Address:
    """Gives the place among the comments on a channel's post. Its topic is the post's id, negated."""
    return address._replace(topic=-post)


def commented_post(address: Address) -> int | None:
    return -address.topic if address.topic < 0 else None
