"""Streams the elements of a JSON array, or a series of indented objects."""

import re
from collections.abc import Iterator
from typing import Any

from folkways.conf.inputs import Limits
from folkways.sources.charsets import Encoding
from folkways.sources.fields import FieldMap, too_large
from folkways.sources.items import Damage, Record
from folkways.sources.json_lines import parse_object
from folkways.sources.stream import Stream

BETWEEN = re.compile(rb"[\s,\x1a\x1e\xef\xbb\xbf]*+")
PLAIN = re.compile(rb'[^"\[\]{}]*+')
SCALAR = re.compile(rb'[^"\[\]{},\n]*+')
IN_STRING = re.compile(rb'(?:[^"\\\n]++|\\[^\n])*+')
OPENERS, CLOSERS = re.compile(rb"\[*+"), re.compile(rb"[\]}]*+")
MOST_OPEN = 1 << 26
QUOTE, COLON, BRACE, BRACKET, BACKSLASH = b'":{[\\'


class _Element:
    """Finds where one value ends. A broken one ends where the next object must begin."""

    def __init__(self, stream: Stream, limit: int) -> None:
        self._stream, self._limit = stream, limit
        self._at = 0
        self._last = 0  # The last byte passed that is not white space.
        self.oversized = False

    def take(self) -> bytearray:
        """Move past the value, and return it unless it is oversized."""
        buffer, opened, broken = self._stream.buffer, bytearray(), False
        while (byte := self._pass(PLAIN if opened else SCALAR)) is not None:
            if byte == BRACE and opened and (broken or opened[-1] == BRACE) and self._last != COLON:
                break
            if not opened and self._at and byte != QUOTE:
                break
            self._at += 1
            self._last = byte
            if byte == QUOTE:
                broken |= not self._pass_string()
            elif byte in (BRACE, BRACKET):
                opened += bytes([byte]) * (1 + self._pass_more(OPENERS, MOST_OPEN if byte == BRACKET else 0))
                del opened[MOST_OPEN:]
            else:
                del opened[-1 - self._pass_more(CLOSERS, len(opened) - 1) :]
            if not opened:
                break
        self.oversized |= self._at > self._limit
        data = bytearray() if self.oversized else buffer[: self._at]
        self._stream.drop(self._at)
        return data

    def _pass(self, run: re.Pattern[bytes]) -> int | None:
        """Move past a run, and return the byte after it."""
        buffer = self._stream.buffer
        while match := run.match(buffer, self._at):
            if run is PLAIN and (passed := match[0].rstrip()):
                self._last = passed[-1]
            self._at = match.end()
            if self._at > self._limit:
                self.oversized = True
                self._stream.drop(self._at - 1)
                self._at = 1
            if self._at < len(buffer):
                return buffer[self._at]
            if not self._stream.more():
                break
        return None

    def _pass_more(self, run: re.Pattern[bytes], most: int) -> int:
        """Move past further brackets of a kind in one step, and count them."""
        match = run.match(self._stream.buffer, self._at, self._at + most) if most > 0 else None
        self._at += (count := len(match[0]) if match else 0)
        return count

    def _pass_string(self) -> bool:
        """Move past the closing quote, or to the end of the line if there is none."""
        while (byte := self._pass(IN_STRING)) == BACKSLASH:  # It was the last byte in the buffer.
            self._at += 2 if self._stream.fill(self._at + 2) else 1
        self._at += byte == QUOTE
        return byte == QUOTE


def _rows(value: dict[str, Any], fields: FieldMap) -> list[Any]:
    """The object itself, or the records that it wraps, as in `{"data": [...]}` or dialogues by their ids."""
    if fields.has_text(value) or fields.has_turns(value):
        return [value]
    for holds in (fields.has_text, fields.is_item):
        for child in value.values():
            if isinstance(child, list) and any(isinstance(row, dict) and holds(row) for row in child):
                return child
    keyed = {key: row for key, row in value.items() if isinstance(row, dict)}
    if len(keyed) == len(value) and not fields.is_item(value) and any(map(fields.is_item, keyed.values())):
        return [{"id": key} | row for key, row in keyed.items()]
    return [value]


def read_elements(stream: Stream, encoding: Encoding, fields: FieldMap, limits: Limits) -> Iterator[Record | Damage]:
    """The records, numbered from 1."""
    number, in_array, after_damage = 1, False, False
    while True:
        stream.skip_blank(BETWEEN)
        if not stream.buffer:
            if gap := stream.cross():
                yield gap.at(number)
                number, after_damage = number + 1, True
                continue
            if in_array and not after_damage:
                yield Damage(number, "truncated", "The JSON array is never closed. Copy the file again.")
            return
        if stream.buffer[0] == ord("]" if in_array else "["):
            in_array = not in_array
            stream.drop(1)
            continue
        element = _Element(stream, limits.record_bytes)
        data = element.take()
        value = too_large(number, limits) if element.oversized else parse_object(data, number, encoding, limits)
        if isinstance(value, Damage):
            if stream.gap and not stream.buffer:
                continue
            # What is left of a broken object is not a series of further records.
            if not after_damage or data.startswith(b"{") or element.oversized:
                yield value
                number += 1
            after_damage = value.reason == "bad_json" or after_damage
            continue
        after_damage = False
        for row in [value] if in_array else _rows(value, fields):
            if isinstance(row, dict):
                yield fields.record(row, number)
            else:
                yield Damage(number, "not_an_object", "The record is not a JSON object. Mend or remove it.")
            number += 1
