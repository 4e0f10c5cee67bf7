"""The painter's note of a table's live board, and how far it has had to fall back to get one through."""

from contextlib import suppress
from dataclasses import dataclass, replace

from pydantic import TypeAdapter, ValidationError

from core.table.model import Screen

UPLOAD_TRIES = 3
PHOTOS_AGAIN_AFTER = 300
# After so many refusals in a row, the board is sent anew as text; then without formatting; then not at all.
AS_NEW_TEXT, AS_PLAIN_TEXT, GIVEN_UP = 2, 3, 4

SEND_ANEW = -1
"""A count of reposts that no table has, so that the next board is a new message."""


@dataclass(frozen=True)
class LiveBoard:
    """The note. It is stored under the screen's key, so a new field needs a default."""

    message: int | None = None
    reposts: int = 0
    picture: str | None = None
    """What its picture was drawn from. None for a text board."""
    live: bool = False
    """Whether it shows a lobby or a game under way, and not a result."""
    no_photos: int | None = None
    """The repost that must do without. Like `plain`, it lasts until the next."""
    photos_after: float | None = None
    """When to try a picture again, if pictures were failing and not forbidden."""
    failed_uploads: int = 0
    refusals: int = 0
    plain: int | None = None

    def allows_picture(self, screen: Screen, now: float) -> bool:
        if self.photos_after is not None and now >= self.photos_after:
            return True
        # A reminder is no time to wait for an upload that has just been failing.
        reminder = self.photos_after is not None and screen.rings == screen.reposts
        return self.no_photos != screen.reposts and not reminder

    def without_photos(self, screen: Screen) -> "LiveBoard":
        return replace(self, no_photos=screen.reposts, photos_after=None)

    def after_bad_upload(self, screen: Screen, now: float, tries: int = 1) -> "LiveBoard":
        """Counts an upload that failed or was slow. Once they have been given up, one more is enough."""
        failed = self.failed_uploads + tries
        if failed < UPLOAD_TRIES:
            return replace(self, failed_uploads=failed)
        again = now + PHOTOS_AGAIN_AFTER
        return replace(self, failed_uploads=UPLOAD_TRIES, no_photos=screen.reposts, photos_after=again)

    def after_good_upload(self) -> "LiveBoard":
        return replace(self, failed_uploads=0, photos_after=None, no_photos=None)

    def after_refusal(self, screen: Screen) -> "LiveBoard":
        note = replace(self, refusals=self.refusals + 1)
        if note.refusals >= AS_NEW_TEXT:
            note = replace(note.without_photos(screen), reposts=SEND_ANEW)
        return replace(note, plain=screen.reposts) if note.refusals >= AS_PLAIN_TEXT else note


LIVE_BOARD = TypeAdapter(LiveBoard)


def read_live_board(stored: bytes | None) -> LiveBoard:
    with suppress(ValidationError):
        return LIVE_BOARD.validate_json(stored) if stored else LiveBoard()
    return LiveBoard()
