"""Decodes pages and text files. resiliparse detects encodings, and webencodings maps charset labels to codecs."""

# The order of precedence is ours: of 2,296 test texts, resiliparse's own order garbles 656, and this one 25.

import codecs
import io
import json
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

import webencodings
from resiliparse.parse.encoding import bytes_to_str, detect_encoding

from folkways.sources.stream import HEAD, Event, Gap

WESTERN = "cp1252"
# Labels that the detector uses and the WHATWG table lacks, and codecs that browsers extend.
LABELS = {"cp949": "euc-kr", "cp932": "sjis", "cp874": "tis-620", "mac-cyrillic": "x-mac-cyrillic"}
SUPERSETS = {"gbk": "gb18030", "iso-2022-jp": "iso2022_jp_ext", "x-user-defined": WESTERN}
MULTIBYTE = ("utf-", "cp93", "cp949", "cp950", "shift", "gb", "big5", "euc", "iso2022", "johab", "hz")
CHARSET = re.compile(
    rb"""<!--.*?(?:-->|\Z)|<(?:meta|\?xml)\s[^<>]{0,400}?(?:charset|encoding)\s*+=[\s"']*+([\w:.-]++)""", re.I | re.S
)
CONTROLS = bytes(set(range(32)) - set(b"\t\n\f\r\x1b"))


def tidy(text: str) -> str:
    """Removes NULs and byte-order marks, and turns every line end into a line feed."""
    for unwanted in "\0\ufeff":
        text = text.replace(unwanted, "") if unwanted in text else text  # A search is much faster than `replace`.
    return io.IncrementalNewlineDecoder(None, translate=True).decode(text, final=True) if "\r" in text else text


def is_binary(head: bytes) -> bool:
    """Whether the bytes hold more control characters than text would."""
    sample = head[:4096]
    if (form := _unicode_form(head)) != "utf-8":
        text = "".join(sample.decode(form, "replace").split())
        return sum(char == "\ufffd" or not char.isprintable() for char in text) > 2 + len(sample) // 50
    return len(sample) - len(sample.translate(None, CONTROLS)) > 2 + len(sample) // 25


def _unicode_form(head: bytes) -> str:
    """The form that a byte-order mark or an ASCII first character shows, else `utf-8`. Leading NULs alone show none."""
    return json.detect_encoding(head if b"\0" in head[:256].lstrip(b"\0") else head[:256].lstrip(b"\0"))


def _legacy_codec(label: str) -> str | None:
    """The codec that browsers use for a charset label, or None if the label is unknown or names a Unicode form."""
    found = webencodings.lookup(LABELS.get(label.lower(), label)) or webencodings.lookup(label.replace("_", "-"))
    if found is None or found.name.startswith(("replacement", "utf-")):
        return None
    return str(SUPERSETS.get(found.name, found.codec_info.name))


def _is_mostly_utf8(data: bytes) -> bool:
    """Whether it has at least as many valid non-ASCII characters as stray bytes."""
    valid = data.decode("utf-8", "ignore")
    return len(valid) - len(valid.encode("ascii", "ignore")) >= len(data) - len(valid.encode())


def _encoding_of(data: bytes, labels: Iterable[str] = ()) -> str:
    """UTF-8 if the bytes allow it, else a declared encoding, else the detected one."""
    if _is_mostly_utf8(data):
        return "utf-8"
    # Many servers declare Latin-1 by default. It ranks last, and is wrong if non-ASCII bytes come in runs.
    declared = min(filter(None, map(_legacy_codec, labels)), key=WESTERN.__eq__, default=None)
    if declared and (declared != WESTERN or not re.search(rb"([\x80-\xff])(?!\1)[\x80-\xff]{3}", data)):
        return declared
    text = b" ".join(piece for piece in re.split(rb"[<>\n]", data[: 1 << 22]) if not piece.isascii())
    return _legacy_codec(detect_encoding(text, html5_compatible=False) or "") or WESTERN


def decode_page(data: bytes, content_type: str = "") -> str:
    """Decodes a page by its byte-order mark, as UTF-8, by its header or meta tag, or by detection, in that order."""
    name = "iso2022_jp_ext" if data.isascii() and b"\x1b$" in data else _unicode_form(data)
    try:
        return tidy(data.decode(name, "strict" if name == "utf-8" else "replace"))
    except UnicodeDecodeError:
        labels = filter(None, CHARSET.findall(f"<meta {content_type}>".encode() + data[: 1 << 18]))
        name = _encoding_of(data, map(bytes.decode, labels))
    # Browsers add NEC's circled digits to EUC-JP, as JIS X 0213 does.
    return tidy(bytes_to_str(data, name, "replace", ["euc_jis_2004"] if name == "euc_jp" else []))


@dataclass(frozen=True, slots=True)
class Encoding:
    """The encoding of a text file."""

    name: str = "utf-8"
    certain: bool = False
    """Whether it comes from a byte-order mark or the settings, and not from a guess."""

    @classmethod
    def of(cls, head: bytes, override: str | None) -> "Encoding":
        """Finds a file's encoding from its first bytes. Only a recognised Unicode form outranks `override`."""
        form = _unicode_form(head)
        if name := override if form == "utf-8" else form:
            order = "-be" if head.lstrip(b"\0").startswith(codecs.BOM_UTF16_BE) else "-le"
            return cls(name + order if name in ("utf-16", "utf-32") else name.removesuffix("-sig"), certain=True)
        # A full-length head may end in the middle of a character.
        return cls(_encoding_of(head[:-3] if len(head) == HEAD else head))

    @property
    def is_bytewise(self) -> bool:
        """Whether every ASCII byte stands for itself, so that records can be found before they are decoded."""
        probe = b'\n",\\u0041'
        plain = not self.name.startswith(MULTIBYTE) and probe.decode(self.name, "replace") == probe.decode()
        return self.name == "utf-8" or plain

    def decode(self, data: bytes | bytearray) -> str:
        """Decodes one record. Concatenated files can mix encodings, so valid UTF-8 outranks the file's guessed one."""
        try:
            return data.decode(self.name, "replace") if self.certain else data.decode()
        except UnicodeDecodeError:
            is_legacy = self.name != "utf-8" and not _is_mostly_utf8(bytes(data))
            return data.decode(self.name if is_legacy else _encoding_of(bytes(data)), "replace")

    def to_utf8(self, events: Iterable[Event]) -> Iterator[Event]:
        """Converts a stream in this encoding to UTF-8."""
        decoder = codecs.getincrementaldecoder(self.name)("replace")
        for event in events:
            if isinstance(event, bytes):
                yield decoder.decode(event).encode("utf-8", "replace")
            elif isinstance(event, Gap):
                decoder.reset()
                yield event
        yield decoder.decode(b"", final=True).encode("utf-8", "replace")
