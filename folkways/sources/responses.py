"""Takes an archived HTTP response apart, and undoes its transfer and content encodings."""

import re
import zlib
from dataclasses import dataclass
from typing import Any

from folkways.sources.charsets import is_binary
from folkways.sources.compression import ERRORS, GZIP, ZSTD, codec_of

HEAD_BYTES = 1 << 18
HEAD_END = re.compile(rb"\n\r?\n")
STATUS = re.compile(rb"\s{0,8}HTTP/[\d.]++ ++(\d{3})")
CHUNK = re.compile(rb"(?:\r?\n)?([0-9A-Fa-f]{1,8})[ \t]*+(?:;[^\n]{0,200}+|\r)?\n")
MOST_LAYERS = 4


class TooLarge(Exception):
    """A body expands past the limit."""


class Undecodable(Exception):
    """A body is corrupt."""


@dataclass(frozen=True, slots=True)
class Head:
    """An HTTP response up to its body."""

    status: int
    headers: dict[str, str]
    size: int


def parse_headers(block: bytes | bytearray) -> dict[str, str]:
    """The header lines after the first, by lower-case name. Repeated ones are joined."""
    try:
        text = block.decode()
    except UnicodeDecodeError:
        text = block.decode("latin-1")
    values: dict[str, list[str]] = {}
    last = None
    for line in text.replace("\0", "").split("\n")[1:]:
        name, colon, value = line.partition(":")
        if last and line.startswith((" ", "\t")):
            last.append(f" {line.strip()}")
        elif colon:
            last = values.setdefault(name.strip().lower(), [])
            last.append(f", {value.strip()}" if last else value.strip())
    return {name: "".join(pieces).strip() for name, pieces in values.items()}


def parse_head(block: bytes) -> Head | None:
    """The final status and headers, after any `100 Continue`."""
    start = 0
    while status := STATUS.match(block, start):
        found = HEAD_END.search(block, status.end(), HEAD_BYTES)
        end = found.end() if found else len(block)
        if not found and end > HEAD_BYTES:
            return None
        if int(status[1]) >= 200 or not STATUS.match(block, end):
            return Head(int(status[1]), parse_headers(block[status.end() : end]), end)
        start = end
    return None


def _dechunk(body: bytes) -> bytes:
    """Crawlers often store a body joined but keep its header, so anything that is not chunked stays as it is."""
    joined, at = bytearray(), 0
    while at < len(body) and (match := CHUNK.match(body, at)):
        if not (size := int(match[1], 16)):
            return bytes(joined)
        at = match.end() + size
        joined += body[match.end() : at]
    return bytes(joined) if at and len(body) - at < 12 else body


def _inflate(decompressor: Any, body: bytes, limit: int) -> bytes:
    output: bytes = decompressor.decompress(body, limit + 1)
    if len(output) > limit:
        raise TooLarge
    return output


def _unbrotli(body: bytes, limit: int) -> bytes | None:
    import brotli  # type: ignore[import-untyped, unused-ignore]

    decompressor, output = brotli.Decompressor(), bytearray()
    try:
        while piece := decompressor.process(body, output_buffer_limit=1 << 20):
            output += piece
            body = b""
            if len(output) > limit:
                raise TooLarge
    except brotli.error:
        return None
    return bytes(output) if output or decompressor.is_finished() else None


def _undeflate(body: bytes, limit: int, is_text: bool) -> bytes | None:
    for window in (zlib.MAX_WBITS, -zlib.MAX_WBITS):
        decompressor = zlib.decompressobj(window)
        try:
            output = _inflate(decompressor, body, limit)
        except zlib.error:
            continue
        # Plain text can pass for the start of a raw deflate stream.
        if window > 0 or not is_text or (decompressor.eof and len(decompressor.unused_data) < 5):
            return output
    return None


def _unframe(body: bytes, limit: int) -> bytes:
    """Undo gzip or zstd, which say so themselves, in any number of members."""
    output, at = bytearray(), 0
    while (codec := codec_of(body[at : at + 10])) in (GZIP, ZSTD) and codec:
        decompressor = codec.decompressor()
        while at < len(body) and not decompressor.eof:
            piece = body[at : at + (1 << 14)]
            try:
                output += _inflate(decompressor, piece, limit - len(output))
            except ERRORS:
                raise Undecodable from None
            at += len(piece) - (len(decompressor.unused_data) if decompressor.eof else 0)
    if not output and not decompressor.eof:
        raise Undecodable
    return bytes(output)


def decode_body(body: bytes, headers: dict[str, str], limit: int) -> bytes:
    """The body as the browser's parser would get it. Of one that is cut off, the start is kept."""
    declared = f"{headers.get('content-encoding', '')},{headers.get('transfer-encoding', '')}"
    codings = [coding for coding in declared.lower().replace(" ", "").split(",") if coding]
    if "chunked" in codings or body.endswith(b"\r\n0\r\n\r\n"):
        body = _dechunk(body)
    unframed = [coding for coding in codings if coding in ("br", "deflate")]
    for _ in range(MOST_LAYERS):
        if codec_of(body) in (GZIP, ZSTD):
            body = _unframe(body, limit)
        elif unframed and body:
            is_text = not is_binary(body)
            decoded = _unbrotli(body, limit) if unframed.pop() == "br" else _undeflate(body, limit, is_text)
            if decoded is None and not is_text:
                raise Undecodable
            body = body if decoded is None else decoded
        else:
            break
    return body
