"""Reads CSV and TSV as spreadsheets and scripts write them. A stray quote costs one row."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice

from folkways.conf.inputs import Limits
from folkways.sources.charsets import Encoding
from folkways.sources.fields import FieldMap, looks_like_name, too_large
from folkways.sources.items import Damage, Ignored, Part, Record
from folkways.sources.routes import fold
from folkways.sources.stream import Stream

DELIMITERS = (b",", b"\t", b";", b"|")
TITLE_ROWS = 50
MOST_COLUMNS = 20_000
BOM = b"\xef\xbb\xbf"
EMPTY_LINES = re.compile(rb"(?:\r*+\n)*+")
OPENING = re.compile(rb' *+"')
QUOTED = re.compile(rb'(?:[^"]++|"")*+')
QUOTED_WITH_BACKSLASH = re.compile(rb'(?:[^"\\]++|\\.|\\\Z)*+', re.S)
ESCAPE = re.compile(rb'\\(["\\])')
PADDING = re.compile(rb"[ \r]*+")
Cells = list[bytearray]


@dataclass(frozen=True, slots=True)
class Dialect:
    """How cells are written."""

    delimiter: bytes
    backslashes: bool = False
    """Whether a quote within a cell is `\\"`, as Spark writes it, and not `""`."""
    width: int = MOST_COLUMNS


@dataclass(frozen=True, slots=True)
class Header:
    """The row that names the columns."""

    dialect: Dialect
    names: tuple[str, ...]
    line: int


def _quoted_cell(stream: Stream, start: int, end: int, dialect: Dialect, limit: int) -> tuple[int, int, int] | None:
    """Where a cell's closing quote, the cell and its last line end; none if the quote is not properly closed."""
    buffer, inside = stream.buffer, QUOTED_WITH_BACKSLASH if dialect.backslashes else QUOTED
    while (match := inside.match(buffer, start, end)) and (start := match.end()) == end:
        if (end := stream.line_end(start, limit)) <= start:
            return None
    after = padding.end() if (padding := PADDING.match(buffer, start + 1, end)) else end
    return (start, after, end) if after == end or buffer[after] in (dialect.delimiter[0], ord("\n")) else None


def _cells(stream: Stream, end: int, dialect: Dialect, limit: int) -> tuple[Cells | None, int]:
    """The cells of the row whose first line ends at `end`, and where the row ends."""
    buffer, first_end = stream.buffer, end
    at = len(BOM) if buffer.startswith(BOM) else 0
    if buffer.find(b'"', at, end) < 0:
        return buffer[at:end].rstrip(b"\r\n").split(dialect.delimiter, MOST_COLUMNS), end
    cells: Cells = []
    while len(cells) < MOST_COLUMNS:
        opening = OPENING.match(buffer, at, end)
        if opening and (found := _quoted_cell(stream, opening.end(), end, dialect, limit)):
            closing, at, end = found
            cell = buffer[opening.end() : closing]
            cells.append(bytearray(ESCAPE.sub(rb"\1", cell)) if dialect.backslashes else cell.replace(b'""', b'"'))
        else:
            start, at = at, stop if (stop := buffer.find(dialect.delimiter, at, end)) >= 0 else end
            cells.append(buffer[start:at].rstrip(b"\r\n"))
            if opening and dialect.delimiter != b"\t" and cells[-1].count(b'"') % 2:  # In TSV, it is just a quote.
                break
        if len(cells) > dialect.width and (opening or cells[-1].strip()) and end > first_end:
            break
        if at == end or buffer[at] == ord("\n"):
            return cells, end
        at += 1
    return None, first_end


def _rows(stream: Stream, dialect: Dialect, number: int, limits: Limits) -> Iterator[tuple[int, int, Cells | Damage]]:
    """Each row's position, first line and cells."""
    while True:
        number += stream.skip_blank(EMPTY_LINES)
        position, end = stream.position, stream.line_end(0, limits.record_bytes)
        if end < 0:
            stream.skip_line()
            yield position, number, too_large(number, limits)
            number += 1
            continue
        cells, end = _cells(stream, end, dialect, limits.record_bytes)
        lines = stream.buffer.count(b"\n", 0, end)
        if stream.gap and not stream.buffer.endswith(b"\n", 0, end):
            yield position, number, stream.gap.at(number)
            stream.cross()
            lines += 1
        elif end == 0:
            return
        else:
            stream.drop(end)
            detail = "A quoted cell is not closed, or is over the `record_bytes` limit. Double any quotes within it."
            yield position, number, Damage(number, "bad_row", detail) if cells is None else cells
        number += lines


def _has_backslashes(head: bytes, delimiter: bytes) -> bool:
    edge = re.escape(delimiter) + rb'\r\n"'
    doubled = re.search(rb'[^\\%b]""[^%b]' % (edge, edge), head)
    return not doubled and re.search(rb'[^\\]\\"[^%b]' % edge, head) is not None


def find_header(head: bytes, encoding: Encoding, fields: FieldMap, titled: bool = True) -> Header | None:
    """The delimiter and row under which the most fields are found. Rows above it are a title."""
    if header := _best_header(head, encoding, fields, titled, datasets=False):
        return header
    header = _best_header(head, encoding, fields, titled, datasets=True)
    # The first line of a text may well have a comma and the word "conversation".
    if header and not titled and (len(header.names) < 3 or any(" " in name for name in header.names)):
        return None
    return header


def _best_header(head: bytes, encoding: Encoding, fields: FieldMap, titled: bool, datasets: bool) -> Header | None:
    best, best_score, widest = None, (0, 0), list[str]()
    for delimiter in DELIMITERS:
        dialect, above = Dialect(delimiter, _has_backslashes(head, delimiter)), 0
        for _, line, cells in islice(_rows(Stream([head]), dialect, 1, Limits()), TITLE_ROWS if titled else 1):
            if isinstance(cells, Damage):
                continue
            names = [encoding.decode(cell).strip() for cell in cells]
            filled = [name for name in names if name]
            roles = fields.keys_by_role(filled, datasets)
            score, named = (sum(map(bool, roles)), len(filled)), all(map(looks_like_name, filled))
            # A data row can say "text" too, but it is no wider than the rows above it.
            if (
                roles[0]
                and score > best_score
                and (named or not above or score[0] > 1 or len(filled) > above > 0 and not best)
            ):
                best, best_score = (
                    Header(Dialect(delimiter, dialect.backslashes, len(names)), tuple(names), line),
                    score,
                )
            if named and len(filled) > max(above, len(widest)):
                widest = filled
            above = max(above, len(filled))
    if best is None:
        fields.note(dict.fromkeys(widest))
    return best


def _column_keys(names: tuple[str, ...]) -> list[str]:
    keys: dict[str, None] = {}
    for index, name in enumerate(names, 1):
        keys[name if name and name not in keys else f"{name or 'column'}_{index}"] = None
    return list(keys)


def read_rows(
    stream: Stream, part: Part, header: Header, encoding: Encoding, fields: FieldMap, limits: Limits
) -> Iterator[Record | Damage | Ignored]:
    """The records of a part, each numbered by the line that it starts on."""
    keys, folded = _column_keys(header.names), [fold(name) for name in header.names]
    needed = keys.index(fields.keys_by_role(keys)[0][0]) + 1
    for position, line, cells in _rows(stream, header.dialect, part.first, limits):
        if part.stop is not None and position >= part.stop:
            return
        if line <= header.line:
            continue
        if isinstance(cells, Damage):
            yield cells
            continue
        values = [encoding.decode(cell) for cell in cells]
        if not any(value.strip(" \t\r\xa0\x1a`") for value in values):
            continue
        if len(keys) == 1:
            values = [header.dialect.delimiter.decode().join(values)]
        if len(values) < needed or any(value.strip() for value in values[len(keys) :]):
            cause = f"The header has {len(keys)} cells, and the row {len(values)}."
            yield Damage(line, "bad_row", f"{cause} Quote cells that hold a delimiter or a line end.")
        elif fold(values[0]) == folded[0] and [fold(value) for value in values] == folded:
            yield Ignored("repeated_header")
        else:
            row = {key: value for key, value in zip(keys, values, strict=False) if value or key == keys[needed - 1]}
            yield fields.record(row, line)


def row_starts(stream: Stream, header: Header, limits: Limits) -> Iterator[tuple[int, int]]:
    """The position and line of each row below the header."""
    return ((position, line) for position, line, _ in _rows(stream, header.dialect, 1, limits) if line > header.line)
