"""Reads the `<doc>` form of WikiExtractor's output. Its `--json` form is JSON Lines."""

import re
from collections.abc import Iterator

from folkways.sources.charsets import tidy
from folkways.sources.conversions import as_id, as_json, as_url
from folkways.sources.fields import too_large
from folkways.sources.items import Damage, Item, Record
from folkways.sources.lines import lines_of
from folkways.sources.source import Source
from folkways.sources.statements import stated_by_wiki

OPENING = re.compile(rb'(?:\xef\xbb\xbf)?<doc id="[^\n]{0,4000}">\s*+\Z')
ATTRIBUTE = re.compile(r' (\w+)="(.*?)"(?= \w+="|>\s*\Z)')  # Quotes within a title may not be escaped.
INCOMPLETE = "The article lacks its `<doc>` or `</doc>` line. Copy or extract the file again."


def read_articles(source: Source) -> Iterator[Item]:
    """One record for each `<doc>`, numbered by its first line."""
    start, held, damage = 0, bytearray(), None
    for _, number, line in lines_of(source.stream, 1, source.limits):
        if not isinstance(line, Damage) and OPENING.match(line):
            if start:
                yield damage or Damage(start, "truncated", INCOMPLETE)
            start, held, damage = number, line, None
        elif isinstance(line, Damage):
            start = start or number
            damage = damage or Damage(start, line.reason, line.detail)
        elif not start:
            if line.strip(b" \t\r\n\x1a\xef\xbb\xbf"):
                start, damage = number, Damage(number, "truncated", INCOMPLETE)
        elif line.strip() == b"</doc>":
            yield damage or _article(tidy(source.layout.encoding.decode(held)), start)
            start, damage = 0, None
        elif not damage:
            held += line
            damage = too_large(start, source.limits) if len(held) > source.limits.record_bytes else None
    if start:
        yield damage or Damage(start, "truncated", INCOMPLETE)


def _article(element: str, offset: int) -> Record:
    """The line that repeats the title is left out, as it is in the `--json` form."""
    opening, _, body = element.partition("\n")
    fields = dict(ATTRIBUTE.findall(opening))
    identity, title = (as_id(fields.pop("id", "")), as_url(fields.pop("url", ""))), fields.get("title", "")
    first, _, rest = body.partition("\n")
    body = (rest if first.strip() == title.strip() else body).strip("\n")
    return Record(offset, *identity, None, body, metadata=as_json(fields), stated=stated_by_wiki(title))
