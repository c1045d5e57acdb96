"""Reads `message_1.html` of a download from Facebook or Instagram. Each selector has today's class and an older one."""

import re

import regex
from selectolax.lexbor import LexborHTMLParser

from folkways.udfs.extract.chats import notices
from folkways.udfs.extract.chats.messages import Message, bare_name
from folkways.udfs.extract.chats.pages.blocks import blocks, words_in
from folkways.udfs.extract.chats.stamps import read_stamps

SIGNS = (b'_a706"', b'_4t5n"')
"""Every export has one of these."""
_MAIN = re.compile(r'"_(?:a706|4t5n)" role="main"[^<>]{0,200}>\s*+<')
_BOX = re.compile(r'<(?:div|section) class="[^"<>]{0,80}?\b_(?:a6-g|2lej)\b')
_SENDER, _CONTENT, _STAMP, _REACTIONS = "._a6-h, ._2lel", "._a6-p, ._2let", "._a6-o, ._2lem", "._a6-q li, ._tqp li"
_WORDS = ", ".join(f"{content} > div > div:first-child:empty + div" for content in _CONTENT.split(", "))
"""The download's other pages have the same boxes, but not this empty element before the words."""
_REACTOR = regex.compile(r"[\p{L}\d][^(]*")
_LISTED = re.compile(r"[^:：]{1,40}[:：](.{1,5000})")


def is_exported(html: str) -> bool:
    """Whether the page is any part of a download."""
    role = html.find('" role="main"')  # This is several times as fast as the pattern.
    return role >= 0 and _MAIN.search(html, max(role - len('"_a706'), 0)) is not None


def messages(html: str) -> list[Message]:
    """The messages and notices, oldest first, or none if the page is not a chat."""
    entries: list[tuple[str, str, str, tuple[str, ...]]] = []
    listed: tuple[str, ...] = ()
    others = 0
    for box in blocks(html, _BOX):
        if words := box.css_first(_WORDS):
            reactors = (_REACTOR.search(reaction.text()) for reaction in box.css(_REACTIONS))
            named = tuple(found[0] for found in reactors if found)
            sender, stamp = bare_name(words_in(box.css_first(_SENDER))), words_in(box.css_first(_STAMP))
            entries.append((sender, words_in(words, without="ul"), stamp, named))
        elif box.css_first(_STAMP):
            others += 1
        elif not entries:
            listed += _participants(box)
    if len(entries) <= others:
        return []
    times = read_stamps(stamp for _, _, stamp, _ in reversed(entries))
    members = {form for name in (*listed, *(entry[0] for entry in entries)) for form in (name, *name.split())}
    read = [Message(None, named=listed)]
    for sender, text, stamp, named in reversed(entries):
        text, reported = notices.messenger_words(text, members)
        read.append(Message(sender or None, text, times.get(stamp), named + reported))
    return read


def _participants(box: LexborHTMLParser) -> tuple[str, ...]:
    """A group's first box lists its members after a label."""
    found = _LISTED.fullmatch(words_in(box.css_first("._a6-g, ._2lej")))
    return notices.names_in(found[1].strip()) if found and "://" not in found[0] else ()
