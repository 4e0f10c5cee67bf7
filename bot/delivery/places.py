"""What the numbers of a place mean to Telegram."""

from core.store.keys import Place

# Open tables. A group's share its twenty sends a minute.
MOST_IN_PRIVATE, MOST_IN_A_GROUP = 20, 3


def is_private(place: Place) -> bool:
    """Tells whether it is a chat with one user, whose id is then the chat's."""
    return place.chat > 0


def most_tables(place: Place) -> int:
    return MOST_IN_PRIVATE if is_private(place) else MOST_IN_A_GROUP


def in_comments_on(place: Place, post: int) -> Place:
    """Gives the place among the comments on a channel's post. Its topic is the post's id, negated."""
    return place._replace(topic=-post)


def commented_post(place: Place) -> int | None:
    return -place.topic if place.topic < 0 else None
