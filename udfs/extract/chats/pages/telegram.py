"""Reads Telegram Desktop's `messages.html`."""

import re
from contextlib import suppress
from datetime import UTC, datetime

from folkways.udfs.extract.chats import notices
from folkways.udfs.extract.chats.messages import Message, bare_name
from folkways.udfs.extract.chats.pages.blocks import attribute, blocks, words_in

SIGNS = (b'_wrap">',)
"""Every export has one of these."""
_FRAME = re.compile(r'class="page_wrap">\s*+<div class="page_header">\s*+<(?:div|a) class="content\b')
_FRAME_CHARS = 4096
_BODY = re.compile(r'class="page_body (?:chat|list)_page"|href="lists/\w+\.html#allow_back"|class="personal_info\b')
_MESSAGE = re.compile(r'<div class="message (?:default|service)\b')
_VIA_BOT = re.compile(r" via @\w+$")


def is_exported(html: str) -> bool:
    """Whether the page is a chat, a list or the first page of an export."""
    return bool(_FRAME.search(html, 0, _FRAME_CHARS) and _BODY.search(html))


def messages(html: str) -> list[Message]:
    """The messages and notices. Only the first of a sender's adjacent messages has their name."""
    read, sender = [], None
    for block in blocks(html, _MESSAGE):
        if notice := block.css_first(".service"):
            read.append(Message(None, named=notices.members_in(words_in(notice))))
            continue
        if not block.css_first(".message.joined"):
            name = words_in(block.css_first(".message > .body > .from_name"), without=".details")
            sender = _VIA_BOT.sub("", bare_name(name)) or None
        named = [mention.text() for mention in block.css("a[onclick*=ShowMentionName]")]
        named += (attribute(picture, "title") for picture in block.css(".reactions [title]"))
        parent = attribute(block.css_first(".reply_to a"), "href").partition("#go_to_")[2] or None
        time = _time(attribute(block.css_first(".date[title]"), "title"))
        own_id, words = attribute(block.css_first(".message"), "id"), words_in(block.css_first(".body > .text"))
        read.append(Message(sender, words, time, tuple(named), id=own_id, parent=parent))
    return read


def _time(stamp: str) -> datetime | None:
    """Older versions give no offset from UTC."""
    with suppress(ValueError, OverflowError):
        return datetime.strptime(stamp if "UTC" in stamp else f"{stamp} UTCZ", "%d.%m.%Y %H:%M:%S UTC%z").astimezone(
            UTC
        )
    return None
