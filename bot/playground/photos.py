"""Whether Telegram would take a picture, judged from its header alone."""

import struct

from bot.playground.wire import bad_request

PNG = b"\x89PNG\r\n\x1a\n"
JPEG = b"\xff\xd8"
JPEG_FRAMES = (0xC0, 0xC1, 0xC2)
MAX_BYTES = 10 * 1024 * 1024
MAX_WIDTH_PLUS_HEIGHT = 10_000
MAX_RATIO = 20


def photo_size(content: bytes) -> tuple[int, int]:
    """Width and height of a PNG or JPEG that is within the limits."""
    if len(content) > MAX_BYTES:
        raise bad_request(f"file of size {len(content)} bytes is too big for a photo")
    try:
        size = _size(content)
    except struct.error:
        size = None
    if size is None or 0 in size:
        raise bad_request("IMAGE_PROCESS_FAILED")
    if sum(size) > MAX_WIDTH_PLUS_HEIGHT or max(size) > MAX_RATIO * min(size):
        raise bad_request("PHOTO_INVALID_DIMENSIONS")
    return size


def _size(content: bytes) -> tuple[int, int] | None:
    if content.startswith(PNG):
        width, height = struct.unpack_from(">II", content, 16)
        return width, height
    if not content.startswith(JPEG):
        return None
    position = len(JPEG)
    while True:
        _, marker, length, _, height, width = struct.unpack_from(">BBHBHH", content, position)
        if marker in JPEG_FRAMES:
            return width, height
        position += 2 + length
