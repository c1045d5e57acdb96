import bz2
import gzip
import lzma
import random

import pyarrow as pa
import pytest

from folkways.conf.inputs import InputSpec, Limits
from folkways.sources import Altered, Attempt, compression, discover, read, whole
from folkways.sources.compression import CODECS, decompress, zstd
from folkways.sources.responses import decode_body
from tests.sources.samples import bodies, jsonl, member, outline, response

TEXTS = [random.Random(row).randbytes(500).hex() for row in range(400)]
LINES = jsonl({"text": text} for text in TEXTS)
AFTER = jsonl([{"text": "after"}])
COMPRESSORS = {
    "gz": member,
    "bz2": lambda data: bz2.compress(data, 1),
    "xz": lambda data: lzma.compress(data, preset=0),
    "zst": lambda data: pa.compress(data, "zstd", asbytes=True),
}


def spoiled(suffix, data=LINES):
    """Compressed data that decodes in full, and then fails its checksum."""
    if suffix == "zst":
        packed = bytearray(zstd.compress(data, options={zstd.CompressionParameter.checksum_flag: 1}))
    else:
        packed = bytearray(COMPRESSORS[suffix](data))
    index = 4 * (int.from_bytes(packed[-8:-4], "little") + 1)  # In xz, an index and a footer follow the checksum.
    packed[{"gz": -8, "zst": -1, "bz2": -2, "xz": -13 - index}[suffix]] ^= 1
    return bytes(packed)


def attempted(path, content, limits=None, trusting=False):
    path.write_bytes(content)
    spec, attempt = InputSpec(path=str(path)), Attempt(len(content), trusting)
    return list(read(whole(discover(spec, {})[0]), spec, limits or Limits(), {}, attempt)), attempt.unread


@pytest.mark.parametrize("held", [1000, 1 << 24])
@pytest.mark.parametrize("suffix", COMPRESSORS)
def test_a_member_that_fails_its_checksum_gives_no_record(tmp_path, monkeypatch, suffix, held):
    monkeypatch.setattr(compression, "HELD_BYTES", held)
    sound = COMPRESSORS[suffix]
    items, unread = attempted(tmp_path / f"a.jsonl.{suffix}", sound(LINES) + spoiled(suffix) + sound(AFTER))
    assert outline(items) == [*enumerate(TEXTS, 1), (401, "bad_compression"), (402, "after")]
    assert unread == len(spoiled(suffix))


def test_a_changed_letter_is_not_kept(load):
    content = gzip.compress(LINES + AFTER, 0).replace(b"after", b"later")
    assert outline(load("a.jsonl.gz", content)) == [(None, "bad_compression")]


@pytest.mark.parametrize("suffix", COMPRESSORS)
def test_flipped_bits_never_alter_a_record(load, suffix):
    rng, lines = random.Random(0), jsonl({"text": text} for text in TEXTS[:40])
    checked = {zstd.CompressionParameter.checksum_flag: 1}
    packed = zstd.compress(lines, options=checked) if suffix == "zst" else COMPRESSORS[suffix](lines)
    for _ in range(50):
        content = bytearray(packed * 2)
        content[rng.randrange(20, len(content))] ^= 1 << rng.randrange(8)
        found = bodies(load(f"a.jsonl.{suffix}", bytes(content)))
        assert len(found) >= 40 and set(found) <= set(TEXTS)


def test_a_cut_member_does_not_take_the_next_for_its_own_text(load):
    cut = gzip.compress(LINES, 0)[:5000]
    assert outline(load("a.jsonl.gz", cut + member(AFTER))) == [(1, "bad_compression"), (2, "after")]


def test_a_trusting_read_needs_no_disk_and_says_when_it_was_wrong(tmp_path, monkeypatch):
    monkeypatch.setattr(compression, "HELD_BYTES", 1000)
    monkeypatch.delattr(compression, "TemporaryFile")
    items, unread = attempted(tmp_path / "a.jsonl.gz", member(LINES), trusting=True)
    assert (bodies(items), unread) == (TEXTS, 0)
    with pytest.raises(Altered):
        attempted(tmp_path / "a.jsonl.gz", spoiled("gz"), trusting=True)


@pytest.mark.parametrize(
    ("name", "content", "limits"),
    [
        ("a.warc", response(b"<p>page</p>") * 10 + b"?" * 500_000, None),
        ("a.jsonl", AFTER * 1000 + b"?" * 500_000, None),
        ("a.jsonl.gz", member(AFTER) + member(LINES * 20), Limits(decompressed_bytes=1, expansion=1)),
    ],
    ids=["warc", "lines", "expansion"],
)
def test_the_bytes_that_one_damaged_row_stands_for_are_counted(tmp_path, name, content, limits):
    items, unread = attempted(tmp_path / name, content, limits)
    assert bodies(items) and 0.9 < unread / len(content) <= 1


def test_gzip_members_may_be_longer_than_the_buffers(load, monkeypatch):
    monkeypatch.setattr(compression, "KEPT_BYTES", 10_000)
    monkeypatch.setattr(compression, "OUTPUT_BYTES", 1000)
    assert bodies(load("a.jsonl.gz", member(LINES) + member(AFTER))) == [*TEXTS, "after"]


@pytest.mark.parametrize("suffix", COMPRESSORS)
def test_a_truncated_file_keeps_its_start_and_reports_the_rest(load, suffix):
    *before, (_, reason) = outline(load(f"a.jsonl.{suffix}", COMPRESSORS[suffix](LINES)[:-100]))
    assert len(before) > 300 and before == list(enumerate(TEXTS, 1))[: len(before)]
    assert reason == "truncated"


@pytest.mark.parametrize("suffix", COMPRESSORS)
def test_a_corrupt_second_stream_is_reported(load, suffix):
    compress = COMPRESSORS[suffix]
    found = outline(load(f"a.jsonl.{suffix}", compress(AFTER) + b"\xff" + compress(AFTER)[1:]))
    assert found == [(1, "after"), (2, "bad_compression")]


def test_damage_that_hides_a_members_end_is_not_taken_for_truncation():
    data = "".join(f'{{"text": "Cerita nomor {n * 7919} dari desa."}}\n' for n in range(30)).encode()
    packed = gzip.compress(data, mtime=0)
    for bit in range(8 * (len(packed) - 48), 8 * (len(packed) - 8)):
        damaged = bytearray(packed)
        damaged[bit // 8] ^= 1 << bit % 8
        events = decompress(CODECS[0], [bytes(damaged)], Limits(), Attempt(len(packed)))
        assert b"".join(event for event in events if isinstance(event, bytes)) in (b"", data)
        assert decode_body(bytes(damaged), {"content-encoding": "gzip"}, 1 << 20) in (None, data)
    for cut in range(1, 48):
        assert data.startswith(kept := decode_body(packed[:-cut], {"content-encoding": "gzip"}, 1 << 20)) and kept


def test_zstd_with_a_window_of_2_gib(load):
    compressor = zstd.ZstdCompressor(options={zstd.CompressionParameter.window_log: 31})
    content = compressor.compress(LINES) + compressor.flush()
    assert content[5] >> 3 == 31 - 10
    assert bodies(load("RC_2020-01.zst", content)) == TEXTS
