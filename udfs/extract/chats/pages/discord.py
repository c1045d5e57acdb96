"""Reads DiscordChatExporter's HTML. Its attributes may have no quotes, and older versions have other class names."""

import re
from collections.abc import Iterator
from datetime import UTC, datetime, timedelta

from selectolax.lexbor import LexborHTMLParser, LexborNode

from folkways.udfs.extract.chats.discord import account_names
from folkways.udfs.extract.chats.messages import Message, bare_name
from folkways.udfs.extract.chats.pages.blocks import attribute, blocks, words_in

SIGNS = (b"_message-group",)
"""Every export has one of these."""
_LOG = re.compile(r'<div class="?chatlog"?>\s*+<div class="?chatlog__message-group')
_GROUP = re.compile(r'<div class="?chatlog__message-group')
_AUTHOR, _BOT = (
    ".chatlog__author, .chatlog__author-name",
    ".chatlog__author-tag, .chatlog__bot-tag, .chatlog__bot-label",
)
_NAMED = (
    ".chatlog__system-notification-author, .chatlog__system-notification-link[title], .chatlog__reply-author,"
    " .chatlog__reference-name, .chatlog__markdown-mention[title], .mention[title]"
)
_REPLY = ".chatlog__reply-link, .chatlog__reference-link"
_ID = re.compile(r"(?<!\d)\d{15,19}(?!\d)")
_EPOCH = datetime(2015, 1, 1, tzinfo=UTC)


def is_exported(html: str) -> bool:
    """Whether the page has the exporter's list of messages."""
    return "chatlog__message-group" in html and _LOG.search(html) is not None


def messages(html: str) -> list[Message]:
    """The messages and notices, without what bots wrote."""
    return [message for group in blocks(html, _GROUP) for message in _messages(group)]


def _messages(group: LexborHTMLParser) -> Iterator[Message]:
    """A group has one author, and only its first message can be a reply."""
    for mention in group.css(_NAMED):
        account, aliases = _names(mention)
        yield Message(account, aliases=aliases)
    author = group.css_first(_AUTHOR)
    if not author or group.css_first(_BOT):
        return
    sender, aliases = _names(author)
    parent = _id_in(attribute(group.css_first(_REPLY), "onclick"))
    for emoji in group.css(".chatlog__content img[alt]"):
        name = attribute(emoji, "alt")
        emoji.insert_before(f":{name}:" if name.isascii() else name)
    for message in group.css("[data-message-id]") or group.css(".chatlog__content"):
        own_id = _id_in(attribute(message, "data-message-id"))
        # The printed time is in the exporter's locale and zone, but an id starts with the milliseconds since 2015.
        time = _EPOCH + timedelta(milliseconds=own_id >> 22) if own_id else None
        words = words_in(message.css_first(".chatlog__content"), without=".chatlog__edited-timestamp")
        yield Message(sender, words, time, (), aliases, own_id, parent)
        parent = None


def _names(node: LexborNode) -> tuple[str | None, tuple[str, ...]]:
    """The account, and its other names."""
    shown = bare_name(node.text()).removeprefix("@")
    account, aliases = account_names(bare_name(attribute(node, "title")) or shown)
    return account or None, (*aliases, shown) if shown else aliases


def _id_in(text: str) -> int | None:
    return int(found[0]) if (found := _ID.search(text)) else None
