"""The painter's note of a table's live board, and how far it has had to fall back to get one through."""

from contextlib import suppress
from dataclasses import dataclass, replace

from pydantic import TypeAdapter, ValidationError

from core.table.model import AnyTable

UPLOAD_TRIES = 3
PHOTOS_AGAIN_AFTER = 300
# After so many refusals in a row, the board is sent anew as text; then without formatting; then not at all.
AS_NEW_TEXT, AS_PLAIN_TEXT, GIVEN_UP = 2, 3, 4

SEND_ANEW = -1
"""A count of reposts that no table has, so that the next board is a new message."""

Posting = tuple[str, int]
"""A table and its count of reposts. A fallback lasts until either changes."""


@dataclass(frozen=True)
class LiveBoard:
    """The note. It is stored beside the table, so a new field needs a default."""

    table: str = ""
    message: int | None = None
    reposts: int = 0
    picture: str | None = None
    """What its picture was drawn from. None for a text board."""
    live: bool = False
    """Whether it shows a lobby or a game under way, and not a result."""
    no_photos: Posting | None = None
    photos_after: float | None = None
    """When to try a picture again, if pictures were failing and not forbidden."""
    failed_uploads: int = 0
    refusals: int = 0
    plain: Posting | None = None

    def allows_picture(self, table: AnyTable, now: float) -> bool:
        if self.photos_after is not None and now >= self.photos_after:
            return True
        # A reminder is no time to wait for an upload that has just been failing.
        reminder = self.photos_after is not None and table.wait.mention == table.reposts
        return self.no_photos != posting(table) and not reminder

    def without_photos(self, table: AnyTable) -> "LiveBoard":
        return replace(self, no_photos=posting(table), photos_after=None)

    def after_bad_upload(self, table: AnyTable, now: float, tries: int = 1) -> "LiveBoard":
        """Counts an upload that failed or was slow. Once they have been given up, one more is enough."""
        failed = self.failed_uploads + tries
        if failed < UPLOAD_TRIES:
            return replace(self, failed_uploads=failed)
        again = now + PHOTOS_AGAIN_AFTER
        return replace(self, failed_uploads=UPLOAD_TRIES, no_photos=posting(table), photos_after=again)

    def after_good_upload(self) -> "LiveBoard":
        return replace(self, failed_uploads=0, photos_after=None, no_photos=None)

    def after_refusal(self, table: AnyTable) -> "LiveBoard":
        note = replace(self, refusals=self.refusals + 1)
        if note.refusals >= AS_NEW_TEXT:
            note = replace(note.without_photos(table), reposts=SEND_ANEW)
        return replace(note, plain=posting(table)) if note.refusals >= AS_PLAIN_TEXT else note


LIVE_BOARD = TypeAdapter(LiveBoard)


def posting(table: AnyTable) -> Posting:
    return table.id, table.reposts


def read_live_board(stored: bytes | None) -> LiveBoard:
    with suppress(ValidationError):
        return LIVE_BOARD.validate_json(stored) if stored else LiveBoard()
    return LiveBoard()
