"""Reads the HTML that a chat app exports, whether it came as a file, a record's field or a crawled page."""

from ahocorasick_rs import BytesAhoCorasick, Implementation

from folkways.udfs.extract.chats.messages import thread_of
from folkways.udfs.extract.chats.pages import discord, messenger, telegram
from folkways.udfs.extract.page import Thread

_APPS = (telegram, messenger, discord)
_SIGNS = BytesAhoCorasick([sign for app in _APPS for sign in app.SIGNS], implementation=Implementation.DFA)
"""They all start with `_`, so the search skips from one `_` to the next. With other starts it is 30 times as slow."""


def exported_page(html: str) -> Thread | None:
    """The chat, with real names, if the page is an export."""
    for app in _APPS if _SIGNS.find_matches_as_indexes(html.encode("utf-8", "replace")) else ():
        if app.is_exported(html) and (messages := app.messages(html)):
            return thread_of(messages)
    return None


def is_personal_page(html: str) -> bool:
    """Whether the page came with such an export and is no chat, as a profile or a list of contacts is."""
    return any(app.is_exported(html) and not app.messages(html) for app in (telegram, messenger))
