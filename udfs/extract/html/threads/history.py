"""Indexes a thread's earlier posts, to find the one that a quotation, a link, a name or a number refers to."""

import re
from dataclasses import dataclass, field

from folkways.udfs.extract.html.elements import Element
from folkways.udfs.extract.html.threads.draft import DraftPost

NUMBER = re.compile(r"\d{2,}")
CITED_NUMBER = re.compile(r"(?:>>|＞＞|≫) ?(\d{1,12})")
MIN_QUOTED = 25
"""A shorter line may be written twice by chance."""
MAX_LOOKBACK = 200
"""How many earlier posts are searched for the source of a quotation or the target of a mention."""


@dataclass(slots=True)
class Message:
    """A post's cleaned lines, before its author is pseudonymised."""

    author: str | None
    lines: list[str]
    reply_to: int | None = None
    mentions: list[str] = field(default_factory=list)
    """Names that the post links to a profile."""
    has_code: bool = False
    aliases: tuple[str, ...] = ()
    """The author's other names."""


class History:
    """The posts so far, indexed by what a later post can refer to."""

    def __init__(self) -> None:
        self.messages: list[Message] = []
        self.texts: list[str] = []
        self.by_anchor: dict[str, int] = {}
        self.by_number: dict[int, int] = {}
        self.by_line: dict[str, int] = {}

    def add(self, post: DraftPost, message: Message) -> None:
        for element in (post.box, post.body):
            for number in NUMBER.findall(element.get("id"))[-1:]:
                self.by_anchor.setdefault(number, len(self.messages))
        if post.number is not None:
            self.by_number.setdefault(post.number, len(self.messages))
        for line in message.lines:
            if len(line) >= MIN_QUOTED:
                self.by_line.setdefault(line, len(self.messages))
        self.messages.append(message)
        self.texts.append(" ".join(message.lines)[:5000])

    def _recent(self) -> range:
        return range(len(self.messages) - 1, max(len(self.messages) - MAX_LOOKBACK, 0) - 1, -1)

    def source_of(self, quotation: str) -> int | None:
        """The index of the earlier post that contains one of the quotation's longest lines."""
        for line in sorted(quotation.split("\n"), key=len, reverse=True)[:3]:
            if len(probe := line.strip(">.… ")[:60]) >= 10:
                for number in self._recent():
                    if probe in self.texts[number]:
                        return number
        return None

    def linked_from(self, elements: list[Element]) -> int | None:
        """The earlier post that one of the links points at."""
        hrefs = (element.get("href") for element in elements if element.tag == "a")
        numbers = (number for href in hrefs if "#" in href or "post" in href for number in NUMBER.findall(href)[-1:])
        return next((self.by_anchor[number] for number in numbers if number in self.by_anchor), None)

    def last_by(self, opening: str) -> int | None:
        """The index of the latest post by the author whose name starts `opening`."""
        opening = opening.lstrip("@ ").casefold()
        for number in self._recent():
            message = self.messages[number]
            for name in map(str.casefold, (message.author or "", *message.aliases)):
                after = opening[len(name) : len(name) + 1]
                if name and opening.startswith(name) and (not after.isalnum() or len(name) > 2 and not after.isascii()):
                    return number
        return None

    def cited_in(self, text: str) -> int | None:
        """The earlier post that the text cites by its number, as in `>>12`."""
        cited = CITED_NUMBER.search(text)
        return self.by_number.get(int(cited[1]), self.by_anchor.get(cited[1])) if cited else None
