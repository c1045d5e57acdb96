"""A buffer over decompressed bytes that knows where gzip members start and where bytes were lost."""

import re
from collections import deque
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import chain

from folkways.sources.items import Damage

HEAD = 1 << 16
BLANK = re.compile(rb"[ \t\r\n]*+")


@dataclass(frozen=True, slots=True)
class Member:
    """A gzip member starts here, at this byte of the stored file."""

    offset: int


@dataclass(frozen=True, slots=True)
class Gap:
    """Bytes were lost here."""

    reason: str
    detail: str

    def at(self, offset: int | None, whole_file: bool = False) -> Damage:
        """The damage that this gap does to a record."""
        return Damage(offset, self.reason, self.detail, whole_file)


Event = bytes | Member | Gap


def look_ahead(events: Iterable[Event]) -> tuple[bytes, Iterator[Event]]:
    """The first bytes, across any gaps, and the events with nothing taken from them."""
    rest, seen, head = iter(events), [], bytearray()
    for event in rest:
        seen.append(event)
        if isinstance(event, bytes):
            head += event[: HEAD - len(head)]
        if len(head) == HEAD or len(seen) > HEAD:
            break
    return bytes(head), chain(seen, rest)


class Stream:
    """Reads stop at a gap as they do at the end, until `cross` is called."""

    def __init__(self, events: Iterable[Event], position: int = 0) -> None:
        self._events = iter(events)
        self.buffer = bytearray()
        """The bytes from `position` on that have arrived."""
        self.position = position
        self.gap: Gap | None = None
        """What follows the buffer, if it is a gap."""
        self.members: deque[tuple[int, int]] = deque()
        """The position and stored offset of the current gzip member and of those in the buffer."""

    def more(self) -> bool:
        """Add to the buffer, unless a gap or the end comes first."""
        if self.gap:
            return False
        for event in self._events:
            if isinstance(event, bytes):
                self.buffer += event
                return True
            if isinstance(event, Gap):
                self.gap = event
                return False
            end = self.position + len(self.buffer)
            if self.members and self.members[-1][0] == end:
                self.members.pop()
            if not self.buffer:
                self.members.clear()
            self.members.append((end, event.offset))
        return False

    def fill(self, size: int) -> bool:
        """Try to buffer `size` bytes."""
        while len(self.buffer) < size:
            if not self.more():
                return False
        return True

    def drop(self, size: int) -> None:
        """Move past buffered bytes."""
        del self.buffer[:size]
        self.position += size
        while len(self.members) > 1 and self.members[1][0] <= self.position:
            self.members.popleft()

    def cross(self) -> Gap | None:
        """Move past the buffer and the gap after it."""
        self.drop(len(self.buffer))
        gap, self.gap = self.gap, None
        return gap

    def line_end(self, start: int, limit: int) -> int:
        """The index after the next line feed, else the buffer's length; -1 if it would be past `limit`."""
        while (found := self.buffer.find(b"\n", start)) < 0:
            start = len(self.buffer)
            if start > limit:
                return -1
            if not self.more():
                return start
        return found + 1 if found <= limit else -1

    def skip_line(self) -> None:
        """Move past a line of any length."""
        while (found := self.buffer.find(b"\n")) < 0:
            self.drop(len(self.buffer))
            if not self.more():
                return
        self.drop(found + 1)

    def skip_blank(self, blank: re.Pattern[bytes] = BLANK) -> int:
        """Move past white space, and count its lines."""
        lines = 0
        while self.fill(1) and (match := blank.match(self.buffer)) and (end := match.end()):
            lines += self.buffer.count(b"\n", 0, end)
            self.drop(end)
        return lines
