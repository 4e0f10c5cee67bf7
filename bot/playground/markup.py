"""The HTML parse mode: markup in, plain text and entities out."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from bot.playground.chats import Text, User, present
from bot.playground.wire import ApiError, Json, bad_request

STYLES = {
    "b": "bold",
    "strong": "bold",
    "i": "italic",
    "em": "italic",
    "u": "underline",
    "ins": "underline",
    "s": "strikethrough",
    "strike": "strikethrough",
    "del": "strikethrough",
    "code": "code",
    "pre": "pre",
    "tg-spoiler": "spoiler",
}
TAGS = {*STYLES, "a", "blockquote", "tg-time"}
NAMED_CHARACTERS = {"lt": "<", "gt": ">", "amp": "&", "quot": '"'}

TAG_NAME = re.compile(r"<(/?)([^\s>]*)")
ATTRIBUTE = re.compile(r"""\s+([\w-]+)(?:\s*=\s*(?:"([^"]*)"|'([^']*)'|([\w.-]+)))?""")
TAG_END = re.compile(r"\s*>")
CHARACTER = re.compile(r"&(?:(lt|gt|amp|quot)|#([0-9]{1,7})|#x([0-9a-fA-F]{1,6}));")
MENTION = re.compile(r"tg://user\?id=([0-9]{1,19})")
LINK = re.compile(r"(https?|tg)://\S+", re.IGNORECASE)
TIME_FORMAT = re.compile(r"r|w?[dD]?[tT]?")
COMMAND = re.compile(r"(?<!\S)/[A-Za-z0-9_]{1,64}(?:@[A-Za-z0-9_]+)?(?![\w/])")


class OpenTag(NamedTuple):
    name: str
    offset: int
    entity: Json | None


def units(text: str) -> int:
    """Length as Telegram counts it: in UTF-16 code units."""
    return len(text.encode("utf-16-le", "surrogatepass")) // 2


def typed(text: str) -> Text:
    """Text without markup, in which only commands stand out."""
    plain = text.strip()
    commands = [
        {"type": "bot_command", "offset": units(plain[: found.start()]), "length": len(found[0])}
        for found in COMMAND.finditer(plain)
    ]
    return Text(plain, commands)


def parse_html(source: str, users: Mapping[int, User]) -> Text:
    pieces: list[str] = []
    entities: list[Json] = []
    stack: list[OpenTag] = []
    position = offset = 0
    while True:
        tag = TAG_NAME.search(source, position)
        piece = _unescape(source[position : tag.start() if tag else None])
        pieces.append(piece)
        offset += units(piece)
        if tag is None:
            break
        if tag[1]:
            position = _read_end_tag(tag, stack)
            opened = stack.pop()
            if opened.entity:
                entities.append({**opened.entity, "offset": opened.offset, "length": offset - opened.offset})
        else:
            position, attributes = _read_start_tag(tag)
            name = tag[2].lower()
            stack.append(OpenTag(name, offset, _entity(name, attributes, users)))
    if stack:
        raise _unparsable(f'Can\'t find end tag corresponding to start tag "{stack[-1].name}"')
    return _trimmed("".join(pieces), entities, source)


def _read_start_tag(tag: re.Match[str]) -> tuple[int, dict[str, str]]:
    if tag[2].lower() not in TAGS:
        raise _unparsable(f'Unsupported start tag "{tag[2]}" {_place(tag)}')
    attributes = {}
    position = tag.end()
    while found := ATTRIBUTE.match(tag.string, position):
        attributes[found[1].lower()] = _unescape(found[2] or found[3] or found[4] or "")
        position = found.end()
    end = TAG_END.match(tag.string, position)
    if end is None:
        raise _unparsable(f"Unclosed start tag {_place(tag)}")
    return end.end(), attributes


def _read_end_tag(tag: re.Match[str], stack: list[OpenTag]) -> int:
    if not stack:
        raise _unparsable(f"Unexpected end tag {_place(tag)}")
    end = TAG_END.match(tag.string, tag.end())
    if end is None:
        raise _unparsable(f"Unclosed end tag {_place(tag)}")
    if tag[2].lower() != stack[-1].name:
        raise _unparsable(
            f'Unmatched end tag {_place(tag)}, expected "</{stack[-1].name}>", found "</{tag[2]}>"'
        )
    return end.end()


def _entity(tag: str, attributes: dict[str, str], users: Mapping[int, User]) -> Json | None:
    if tag in STYLES:
        return {"type": STYLES[tag]}
    if tag == "blockquote":
        return {"type": "expandable_blockquote" if "expandable" in attributes else "blockquote"}
    if tag == "tg-time":
        unix, layout = attributes.get("unix", ""), attributes.get("format", "")
        if not re.fullmatch(r"[0-9]{1,10}", unix) or not TIME_FORMAT.fullmatch(layout):
            raise _unparsable("Invalid date or date format specified")
        return present(type="date_time", unix_time=int(unix), date_time_format=layout or None)
    # Like Telegram, keep the words of a link that leads nowhere and drop the link.
    href = attributes.get("href", "")
    if mention := MENTION.fullmatch(href):
        user = users.get(int(mention[1]))
        return {"type": "text_mention", "user": user.to_json()} if user else None
    return {"type": "text_link", "url": href} if LINK.fullmatch(href) else None


def _trimmed(text: str, entities: list[Json], source: str) -> Text:
    plain = text.strip()
    lead, size = len(text) - len(text.lstrip()), units(plain)
    kept = []
    # Reversed, so that of two entities on the same words the outer one comes first.
    for entity in reversed(entities):
        start = max(entity["offset"] - lead, 0)
        end = min(entity["offset"] + entity["length"] - lead, size)
        if start < end:
            kept.append({**entity, "offset": start, "length": end - start})
    kept.sort(key=lambda entity: (entity["offset"], -entity["length"]))
    return Text(plain, kept, source)


def _unescape(text: str) -> str:
    return CHARACTER.sub(_character, text) if "&" in text else text


def _character(found: re.Match[str]) -> str:
    if found[1]:
        return NAMED_CHARACTERS[found[1]]
    code = int(found[2]) if found[2] else int(found[3], 16)
    return chr(code) if 0 < code <= 0x10FFFF else found[0]


def _place(tag: re.Match[str]) -> str:
    return f"at byte offset {len(tag.string[: tag.start()].encode(errors='replace'))}"


def _unparsable(reason: str) -> ApiError:
    return bad_request(f"can't parse entities: {reason}")
