"""Finds the encoding of pages and text files, trusting the bytes over what is declared."""

import codecs
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

import numpy as np
import pyarrow as pa
import webencodings

from folkways.sources.stream import Event, Gap

BOMS = (
    (codecs.BOM_UTF8, "utf-8"),
    (codecs.BOM_UTF32_LE, "utf-32-le"),
    (codecs.BOM_UTF32_BE, "utf-32-be"),
    (codecs.BOM_UTF16_LE, "utf-16-le"),
    (codecs.BOM_UTF16_BE, "utf-16-be"),
)
WESTERN = "cp1252"
# What browsers decode under these names is a superset of Python's codec.
SUPERSETS = {"gbk": "gb18030", "iso-2022-jp": "iso2022_jp_ext", "x-user-defined": WESTERN}
# Names that servers and the detector use, and the WHATWG table lacks.
LABELS = {"cp949": "euc-kr", "cp932": "sjis", "cp874": "tis-620", "cp936": "gbk", "mac-cyrillic": "x-mac-cyrillic"}
MULTIBYTE = ("utf-", "cp93", "cp949", "cp950", "shift", "gb", "big5", "euc", "iso2022", "johab", "hz")
SAMPLE = 1 << 16
PRESCAN = 1 << 18
CHARSET = re.compile(r"""charset\s*+=\s*+["']?\s*+([\w:.-]++)""", re.I)
DECLARATION = re.compile(
    rb"""<!--.*?(?:-->|\Z)|<(?:meta\s[^<>]{0,400}?charset|\?xml\s[^<>]{0,80}?encoding)\s*+=[\s"']*+([\w:.-]++)""",
    re.I | re.S,
)
HIGH = bytes(range(128, 256))
HIGH_RUN = re.compile(rb"[\x80-\xff]{3,}")
NOT_ASCII = re.compile(rb"[\x80-\xff][^<>\n]{0,400}+")
CONTROLS = bytes(set(range(32)) - set(b"\t\n\f\r\x1b"))


def tidy(text: str) -> str:
    """The text without NUL and byte-order marks, and with line feeds as line ends."""
    if "\0" in text:
        text = text.replace("\0", "")
    if "\ufeff" in text:
        text = text.replace("\ufeff", "")
    return text.replace("\r\n", "\n").replace("\r", "\n") if "\r" in text else text


def is_binary(head: bytes) -> bool:
    """Whether bytes have more control characters than text would."""
    sample = head[:4096]
    return len(sample) - len(sample.translate(None, CONTROLS)) > 2 + len(sample) // 25 and not unicode_form(head)


def unicode_form(head: bytes) -> str | None:
    """The encoding that a byte-order mark gives, or that of UTF-16 without one."""
    for mark, name in BOMS:
        if head.startswith(mark):
            return name
    sample = head[:2048]
    if b"\0" in sample:
        for name, high, low in (("utf-16-le", sample[1::2], sample[::2]), ("utf-16-be", sample[::2], sample[1::2])):
            if high.count(0) > 2 + len(high) // 50 + 8 * low.count(0):
                text = sample.decode(name, "replace")
                if sum(not char.isprintable() and not char.isspace() for char in text) <= len(text) // 50:
                    return name
    return None


def web_codec(label: str | None) -> str | None:
    """The codec that browsers use for a label."""
    if not label:
        return None
    encoding = webencodings.lookup(label) or webencodings.lookup(LABELS.get(label.lower(), label.replace("_", "-")))
    if encoding is None or encoding.name == "replacement":
        return None
    return str(SUPERSETS.get(encoding.name, encoding.codec_info.name))


def utf8_odds(data: bytes) -> float:
    """Valid multi-byte characters per invalid sequence. Text in other encodings stays well under 1."""
    text = data.decode("utf-8", "replace")
    invalid = text.count("\ufffd") - data.count(b"\xef\xbf\xbd")
    valid = len(text) - len(data.translate(None, HIGH)) - invalid
    return valid / invalid if invalid else float("inf")


def _could_be_western(sample: bytes) -> bool:
    """Accented letters stand alone or in pairs; other scripts come in runs."""
    high = len(sample) - len(sample.translate(None, HIGH))
    return high < 8 or sum(len(run) for run in HIGH_RUN.findall(sample) if len(set(run)) > 2) < high / 3


def _telling_sample(data: bytes) -> bytes:
    """The stretches that are not ASCII, since markup and scripts only mislead a detector."""
    sample, end = bytearray(), 0
    for match in NOT_ASCII.finditer(data):
        start = max(end, match.start() - 40)
        sample += (b" " if start > end else b"") + data[start : match.end()]
        end = match.end()
        if len(sample) > SAMPLE // 4:
            break
    return bytes(sample)


def _fits(sample: bytes, name: str) -> bool:
    text = sample.decode(name, "replace")
    return text.count("\ufffd") <= 1 + (len(text) - len(sample.translate(None, HIGH))) // 50


def detect(data: bytes) -> str:
    """A guess at the legacy encoding of bytes that are not UTF-8."""
    from resiliparse.parse.encoding import detect_encoding

    sample = _telling_sample(data)
    if len(sample) - len(sample.translate(None, HIGH)) < 4:
        return WESTERN
    guess = web_codec(detect_encoding(sample, html5_compatible=False))
    return WESTERN if guess is None or guess.startswith("utf-") else guess


def _meta_charset(data: bytes) -> str | None:
    labels = (match[1].decode() for match in DECLARATION.finditer(data, 0, PRESCAN) if match[1])
    return next(filter(None, map(web_codec, labels)), None)


def _decode(data: bytes, name: str) -> str:
    if name == "euc_jp":
        try:
            return data.decode(name)
        except UnicodeDecodeError:  # Browsers add NEC's circled digits, as JIS X 0213 did.
            name = "euc_jis_2004"
    return data.decode(name, "replace")


def _is_utf8(data: bytes) -> bool:
    """Arrow checks the bytes where they lie."""
    offsets = pa.py_buffer(np.array([0, len(data)], np.int64))
    try:
        pa.Array.from_buffers(pa.large_string(), 1, [None, offsets, pa.py_buffer(data)]).validate(full=True)
    except pa.ArrowInvalid:
        return False
    return True


def as_tidy_utf8(data: bytes) -> bytes | None:
    """The UTF-8 of what `decode_page` would give, for the usual page that needs no decoding to get there."""
    if b"\0" in data or b"\x1b" in data or not _is_utf8(data):
        return None
    codes = np.frombuffer(data, np.uint8)
    if b"\xef" in data:  # A search for all three bytes of the mark takes several times as long.
        leads = np.flatnonzero(codes == 0xEF)
        if ((codes[leads + 1] == 0xBB) & (codes[leads + 2] == 0xBF)).any():
            return None
    if b"\r" not in data:
        return data
    is_crlf = (codes.take(np.flatnonzero(codes == 13) + 1, mode="clip") == 10).all()
    return data.replace(b"\r", b"") if is_crlf else None


def decode_page(data: bytes, content_type: str = "") -> str:
    """Decode by byte-order mark, as UTF-8 if it is that, by header, by meta tag, or else by detection."""
    if form := unicode_form(data):
        return tidy(data.decode(form, "replace"))
    if data.isascii() and b"\x1b" in data and b"\x1b$" in data:
        return tidy(data.decode("iso2022_jp_ext", "replace"))
    try:
        return tidy(data.decode())
    except UnicodeDecodeError:
        pass
    header = CHARSET.search(content_type)
    declared = [web_codec(header[1] if header else None), _meta_charset(data)]
    legacy = [name for name in declared if name and not name.startswith("utf-")]
    if utf8_odds(data) >= (2 if legacy else 1):
        return tidy(data.decode("utf-8", "replace"))
    sample = _telling_sample(data)
    # Latin-1 is what servers say when nobody has told them, so it yields to any other claim.
    for name in sorted(legacy, key=lambda name: name == WESTERN):
        if _could_be_western(sample) if name == WESTERN else _fits(sample, name):
            return tidy(_decode(data, name))
    guess = detect(data)
    return tidy(_decode(data, legacy[0] if legacy and guess == WESTERN else guess))


@dataclass(frozen=True, slots=True)
class Encoding:
    """The encoding of a text file."""

    name: str = "utf-8"
    certain: bool = False

    @classmethod
    def of(cls, head: bytes, override: str | None) -> "Encoding":
        """Judge a file by its first bytes."""
        form = unicode_form(head)
        if name := (form if form != "utf-8" and override in ("utf-16", "utf-32") else None):
            return cls(name, certain=True)
        if name := (form if head.startswith(tuple(mark for mark, _ in BOMS)) else override or form):
            return cls({"utf-8-sig": "utf-8", "utf-16": "utf-16-le", "utf-32": "utf-32-le"}.get(name, name), True)
        return cls() if utf8_odds(head) >= 1 or head[:-3].isascii() and len(head) == SAMPLE else cls(detect(head))

    @property
    def is_bytewise(self) -> bool:
        """Whether every ASCII byte stands for itself, so that records can be found before they are decoded."""
        probe = b'\n",\\u0041'
        plain = not self.name.startswith(MULTIBYTE) and probe.decode(self.name, "replace") == probe.decode()
        return self.name == "utf-8" or plain

    def decode(self, data: bytes | bytearray) -> str:
        """Decode one record. Files that were joined can mix encodings, so valid UTF-8 beats a guess."""
        if self.certain:
            return data.decode(self.name, "replace")
        try:
            return data.decode()
        except UnicodeDecodeError:
            data = bytes(data)
        if utf8_odds(data) >= (1 if self.name == "utf-8" else 2):
            return data.decode("utf-8", "replace")
        return _decode(data, detect(data) if self.name == "utf-8" else self.name)

    def to_utf8(self, events: Iterable[Event]) -> Iterator[Event]:
        """The same stream in UTF-8."""
        decoder = codecs.getincrementaldecoder(self.name)("replace")
        for event in events:
            if isinstance(event, bytes):
                yield decoder.decode(event).encode("utf-8", "replace")
            elif isinstance(event, Gap):
                decoder.reset()
                yield event
        yield decoder.decode(b"", final=True).encode("utf-8", "replace")
