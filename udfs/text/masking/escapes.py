"""Reads through the escapes in links: percent-encoding, HTML's character references and Markdown's backslashes."""

import html
import re
from bisect import bisect_right
from collections.abc import Callable, Iterator
from urllib.parse import unquote

from folkways.udfs.text.masking.placeholders import Span

# A link inside another's query is encoded again, so `%2540` is an at-sign too. Each escape is one character.
_ESCAPE = re.compile(
    r"%(?:25){0,3}(?:[2-7][0-9a-f]|0[9ad]|(?:c[2-9a-f]|d[0-9a-f])%(?:25){0,3}[89ab][0-9a-f])"
    r"|&(?:#0{0,2}(?:[3-9]\d|1[01]\d|12[0-6])|#x0{0,2}[2-7][0-9a-e]|#x0{0,2}[2-6]f|commat|period);|\\[_.@+-]",
    re.IGNORECASE | re.ASCII,
)
_ENCODED_AGAIN = re.compile(r"%(?:25)+(?=\w\w)")


def spans_through_escapes(text: str, find: Callable[[str], Iterator[Span]]) -> Iterator[Span]:
    """What `find` finds in the text without its escapes, as spans of the text itself."""
    pieces, ends, shifts, done = [], [0], [0], 0
    for escape in _ESCAPE.finditer(text) if "%" in text or "&" in text or "\\" in text else ():
        pieces += [text[done : escape.start()], html.unescape(unquote(_ENCODED_AGAIN.sub("%", escape[0])))[-1]]
        done = escape.end()
        shifts.append(shifts[-1] + len(escape[0]) - 1)
        ends.append(done - shifts[-1])
    for start, end, placeholder in find("".join([*pieces, text[done:]])):
        yield start + shifts[bisect_right(ends, start) - 1], end + shifts[bisect_right(ends, end) - 1], placeholder
