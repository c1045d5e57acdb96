"""Parses an archived HTTP response with FastWARC, and decompresses its body with urllib3."""

import re
from dataclasses import dataclass
from io import BytesIO

from fastwarc.warc import HeaderMap, WarcRecord
from resiliparse.parse.encoding import bytes_to_str
from urllib3 import HTTPResponse
from urllib3.exceptions import DecodeError

from folkways.sources.charsets import is_binary
from folkways.sources.compression import codec_of, ends_with_trailer

HEAD_BYTES = 1 << 18
# The final status line, after any interim response such as `103 Early Hints`.
STATUS = re.compile(rb"(?:HTTP/[\d.]++ 1\d\d.*?\n\r?\n(?=HTTP/))*+\s{0,8}(HTTP/[\d.]++) ++(\d{3})", re.S)
CHUNK = re.compile(rb"(?:\r?\n)?([0-9A-Fa-f]{1,8})[ \t]*+(?:;[^\n]{0,200}+|\r)?\n")


@dataclass(frozen=True, slots=True)
class Response:
    """An HTTP response, with its body as the crawler stored it."""

    status: int
    headers: dict[str, str]
    body: bytes


def header_dict(headers: HeaderMap) -> dict[str, str]:
    """Header values by lower-case name. The values of a repeated header are joined with commas."""
    values: dict[str, list[str]] = {}
    for name, value in headers.items_bytes():
        text = bytes_to_str(value.replace(b"\0", b""), fallback_encodings=["latin-1"], strip_bom=False)
        values.setdefault(name.decode("latin-1").lower(), []).append(text)
    return {name: ", ".join(texts) for name, texts in values.items()}


def parse_response(block: bytes) -> Response | None:
    """The response in a WARC block, or None if it has no valid status line and headers."""
    if not (status := STATUS.match(block, 0, HEAD_BYTES)):
        return None
    record = WarcRecord()
    record.set_bytes_content(block[status.start(1) :])
    record.is_http = True
    try:
        record.parse_http("none", HEAD_BYTES, quirks_mode=True)
    except OSError:
        return None
    return Response(int(status[2]), header_dict(record.http_headers), record.reader.read())


def _dechunk(body: bytes) -> bytes:
    """Join a body's chunks. FastWARC's reader loses a page that the crawler cut off or had already joined."""
    joined, at = bytearray(), 0
    while at < len(body) and (match := CHUNK.match(body, at)):
        if not (size := int(match[1], 16)):
            return bytes(joined)
        at = match.end() + size
        joined += body[match.end() : at]
    return bytes(joined) if at and len(body) - at < 12 else body


def decode_body(body: bytes, headers: dict[str, str], limit: int) -> bytes | None:
    """The body without its transfer and content encodings, or None if it is corrupt. Stops once past `limit`."""
    declared = re.findall(
        r"\w+", f"{headers.get('content-encoding', '')} {headers.get('transfer-encoding', '')}".lower()
    )
    if "chunked" in declared or body.endswith(b"\r\n0\r\n\r\n"):
        body = _dechunk(body)
    codings = [coding for coding in declared if coding in HTTPResponse.CONTENT_DECODERS]
    if (codec := codec_of(body)) and codec.name not in codings[-1:]:  # The header is missing or wrong.
        codings = [codec.name]
    if not codings:
        return body
    response = HTTPResponse(BytesIO(body), {"content-encoding": ",".join(codings)}, preload_content=False)
    decoded = bytearray()
    try:
        for piece in response.stream(1 << 14):
            decoded += piece
            if len(decoded) > limit:
                break
    except DecodeError:
        if codec or is_binary(body):
            return None
        decoded.clear()
    if codec and codec.name == "gzip" and len(codings) == 1 and len(decoded) <= limit and _overruns(body, len(decoded)):
        return None
    # Crawlers often store the decoded body but keep its header. A single byte is an empty brotli stream.
    return bytes(decoded) if decoded or codec or len(body) == 1 or is_binary(body) else body


def _overruns(body: bytes, size: int) -> bool:
    """Whether a body of one gzip member is whole, and states another length than it was decoded to."""
    is_other = int.from_bytes(body[-4:], "little") != size
    return is_other and ends_with_trailer(body, size) and body.count(body[:3]) == 1
