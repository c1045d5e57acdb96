"""Recognises formats by a file's first bytes."""

import json
import re
from itertools import islice
from typing import Literal

from folkways.sources.subtitles import is_subtitles

RECORD_FORMATS = ("warc", "parquet", "jsonl", "json", "csv")
ARCHIVES = {"tar": rb".{257}ustar(?:\x0000|  \0)", "zip": rb"PK\x03\x04"}
FOREIGN = {
    "image": re.compile(rb"\x89PNG\r\n|\xff\xd8\xff|GIF8[79]a|RIFF....WEBP|II\*\0|MM\0\*", re.S),
    "archive": re.compile(b"|".join([*ARCHIVES.values(), rb"7z\xbc\xaf|Rar!\x1a"]), re.S),
    "unsupported_file": re.compile(rb"%PDF-|\xd0\xcf\x11\xe0|OggS\0|ID3[\2-\4]|\0\0\0.ftyp|SQLite format 3\0", re.S),
}
HTML = re.compile(
    r"\s*+(?:<\?xml[^<>]*+>\s*+)?(?:<!--.*?-->\s*+){0,5}+"
    r"<(?:!doctype\s++html|html|head|body|meta|title|div|article|table|script|style|h1|p)[\s>]",
    re.I | re.S,
)
WIKI_START = re.compile(r'\s*+<doc id="[^"\n]*+"(?: revid="\d*+")? url="[^"\n]*+" title="')
JSON_START = re.compile(r'\s*+(?:\[\s*+)?\{\s*+"[^"\n]*+"\s*+:')


def foreign_kind(head: bytes) -> str | None:
    """The kind of a file, such as `image`, if its first bytes show that it has no text that Folkways can read."""
    return next((kind for kind, magic in FOREIGN.items() if magic.match(head)), None)


def archive_format(head: bytes) -> str | None:
    """`zip` or `tar`, if the bytes start such an archive."""
    return next((format_ for format_, magic in ARCHIVES.items() if re.match(magic, head, re.S)), None)


def media_of(text: str) -> Literal["html", "subtitles", "text"]:
    """Whether a document with no declared type is HTML, subtitles or plain text."""
    return "html" if HTML.match(text, 0, 4096) else "subtitles" if is_subtitles(text) else "text"


def _is_json(line: str) -> bool:
    try:
        json.loads(line, strict=False)
    except (ValueError, RecursionError):
        return False
    return True


def text_format(head: str, hint: str | None) -> str:
    """The format of a text file that starts with `head`, given the format that its name suggests."""
    if WIKI_START.match(head):
        return "wiki"
    lines = list(islice(filter(str.strip, head.split("\n")), 50))
    if hint in ("json", "jsonl") or (JSON_START.match(head) and hint != "other"):
        if len(lines) < 2:
            return "json" if hint == "json" or head.lstrip().startswith("[") else "jsonl"
        if _is_json(lines[0]):
            return "jsonl"
        if re.match(r"\[\s*+(?:\{|\Z)", lines[0].strip()) or lines[0].strip() == "{":
            return "json"
        has_lines = any(line.startswith("{") and _is_json(line) for line in lines)
        return "json" if not has_lines and head.lstrip().startswith(("{", "[")) and hint != "jsonl" else "jsonl"
    if hint in ("csv", "html", "other"):
        return hint
    media = media_of(head)
    return "subtitles" if hint == "subtitles" and "-->" in head else media
