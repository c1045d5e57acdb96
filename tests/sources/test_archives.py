import bz2
import gzip
import io
import json
import random
import tarfile
import zipfile
from dataclasses import replace

import fsspec
import pytest

from folkways.conf.inputs import InputSpec, Limits
from folkways.sources import Attempt, Damage, Ignored, Record, archives, discover, read, whole
from folkways.sources.compression import zstd
from folkways.sources.members import MEMBER_STEP
from tests.sources.samples import GERMAN, MALAY, THAI, bodies, jsonl, member, outline, parquet, response

FILES = {
    "a.jsonl": jsonl([{"id": 1, "text": MALAY, "topic": "visits"}, {"text": THAI}]),
    "ไทย/b.parquet": parquet([{"text": THAI}]),
    "c.warc.gz": member(response(b"<p>one</p>")) + member(response(b"<p>two</p>")),
    "d.csv.bz2": bz2.compress(f"id,text\n1,{GERMAN}\n".encode()),
    "e.txt": GERMAN.encode("utf-16"),
}
THREE = {"a.txt": b"first", "b.txt": b"second" * 300, "c.txt": b"third"}
SMALL = Limits(decompressed_bytes=25_000, archive_expansion=20)


def zipped(files, method=zipfile.ZIP_DEFLATED):
    sink = io.BytesIO()
    with zipfile.ZipFile(sink, "w", method) as archive:
        for name, content in files.items():
            archive.writestr(zipfile.ZipInfo(name), content, method)
    return sink.getvalue()


def tarred(files, **options):
    sink = io.BytesIO()
    with tarfile.open(fileobj=sink, mode="w", **options) as archive:
        for name, content in files.items():
            info = tarfile.TarInfo(f"./{name}")
            info.size = len(content)
            archive.addfile(info, io.BytesIO(content))
    return sink.getvalue()


PACKERS = {
    "a.zip": zipped,
    "bzip2.ZIP": lambda files: zipped(files, zipfile.ZIP_BZIP2),
    "lzma.zip": lambda files: zipped(files, zipfile.ZIP_LZMA),
    "download": zipped,
    "a.tar": tarred,
    "git.tar": lambda files: tarred(files, pax_headers={"comment": "a commit"}),
    "a.tgz": lambda files: gzip.compress(tarred(files, format=tarfile.GNU_FORMAT)),
    "a.tar.zst": lambda files: zstd.compress(tarred(files)),
}


def by_member(items):
    return [(offset and offset // MEMBER_STEP, what) for offset, what in outline(items)]


@pytest.mark.parametrize("name", PACKERS)
def test_members_give_the_records_of_the_unpacked_files(load, name):
    found = iter(load(name, PACKERS[name](FILES)))
    for number, (path, content) in enumerate(FILES.items(), 1):
        for loose in load(path.rpartition("/")[2], content):
            packed = next(found)
            assert packed == replace(loose, offset=number * MEMBER_STEP + loose.offset, metadata=packed.metadata)
            assert json.loads(packed.metadata) == json.loads(loose.metadata or "{}") | {"archive_member": path}
    assert next(found, None) is None


def test_a_remote_archive():
    fsspec.filesystem("memory").pipe("/archives/a.zip", zipped(THREE))
    spec = InputSpec(path="memory:///archives/a.zip")
    assert len(bodies(read(whole(discover(spec, {})[0]), spec, Limits(), {}))) == 3
    fsspec.filesystem("memory").rm("/archives", recursive=True)


@pytest.mark.parametrize(
    ("name", "content", "lost"),
    [
        ("a.zip", zipped(THREE, zipfile.ZIP_STORED).replace(b"second", b"sekond", 1), 2),
        ("a.zip", b"\0" + zipped(THREE)[1:], 1),
        ("a.tar", tarred(THREE).replace(b"b.txt", b"x.txt"), 2),
        ("a.tar", tarred(THREE).replace(b"ustar", b"?????", 1), 1),
        ("a.tar", tarred(THREE).replace(b"c.txt", b"x.txt"), 3),
        ("a.tar", tarred(THREE).partition(b"ird")[0], 3),
    ],
    ids=["checksum", "first zip header", "header", "first header", "last header", "cut"],
)
def test_a_damaged_member_costs_only_itself(load, name, content, lost):
    wanted = [(n, "bad_archive" if n == lost else text.decode()) for n, text in enumerate(THREE.values(), 1)]
    assert by_member(load(name, content)) == wanted


def test_a_members_damage_names_it_and_counts_its_bytes(tmp_path):
    (path := tmp_path / "a.zip").write_bytes(zipped({"a.jsonl": jsonl([{"body": "x"}] * 900)}, zipfile.ZIP_STORED))
    spec, attempt = InputSpec(path=str(path)), Attempt(path.stat().st_size)
    [damage] = read(whole(discover(spec, {})[0]), spec, Limits(), {}, attempt)
    assert damage.reason == "no_text_field" and "'a.jsonl'" in damage.detail and "body" in damage.detail
    assert attempt.unread > 0.9 * attempt.size


def test_archives_that_are_cut_off_or_are_error_pages(load):
    assert outline(load("a.zip", zipped(THREE)[:-30])) == [(None, "bad_archive")]
    assert outline(load("a.zip", b"<html>Not found</html>")) == [(None, "wrong_format")]
    cut = gzip.compress(tarred(THREE), 0)[:2000]
    assert by_member(load("a.tar.gz", cut)) == [(1, "first"), (2, "bad_archive"), (None, "truncated")]


def test_a_compressed_tar_says_where_it_stopped(load):
    whole_tar = tarred(THREE)
    content = member(whole_tar[:1024]) + member(whole_tar[1024:2048])[:-8] + b"?" * 8 + member(whole_tar[2048:])
    first, damage = load("a.tar.gz", content)
    assert first.body == "first" and damage.reason == "bad_compression" and "was not read" in damage.detail


def test_an_encrypted_member_says_so(load):
    content = bytearray(zipped({"a.txt": b"secret"}))
    content[content.index(b"PK\1\2") + 8] |= 1
    assert "password" in load("a.zip", bytes(content))[0].detail


@pytest.mark.parametrize("pack", [zipped, tarred])
def test_litter_and_our_own_output_are_skipped(load, pack):
    manifest = json.dumps(dict.fromkeys(("release", "digest", "format", "files"))).encode()
    rows = jsonl([{"text": "ours"}])
    export = {"documents/train.jsonl": rows, "manifest.json": manifest}
    files = {"__MACOSX/._a.txt": b"x", "._a.txt": b"x", ".DS_Store": b"x", "a.txt": b"theirs", "q0001-norms.csv": rows}
    files |= {"lake/documents/a.jsonl": rows, "lake/_folkways.json": b"{}"}
    items = load("a", pack(files | {f"out/{name}": content for name, content in export.items()}))
    assert [getattr(item, "body", item) for item in items] == ["theirs", *[Ignored("own_output")] * 5]
    assert load("b", pack(export)) == [Ignored("own_output")] * 2


def test_nested_archives_and_delta_tables_are_refused(load):
    files = {"a.zip": zipped(THREE), "t/_delta_log/0.json": b"{}", "t/a.parquet": FILES["ไทย/b.parquet"]}
    assert by_member(load("a.zip", zipped(files))) == [(1, "too_deep"), (3, "wrong_format")]


@pytest.mark.parametrize("mark", ["[Content_Types].xml", "mimetype"])
def test_office_files_are_no_corpora(load, mark):
    content = zipped({mark: b"x", "word/notes.txt": b"text"})
    for name, data in (("a.docx", content), ("cut.docx", content[:-9]), ("a", content), ("a.zip", content)):
        assert load(name, data) == [Ignored("unsupported_file")]
    assert load("b.zip", zipped({"a.docx": content})) == [Ignored("unsupported_file")]
    assert outline(load("a.csv", content)) == [(None, "wrong_format")]


def test_a_members_name_is_not_a_path(load, tmp_path):
    names = [f"../../{tmp_path}/escaped.txt", f"{tmp_path}/escaped.txt", "x" * 999 + ".txt"]
    assert bodies(load("a.zip", zipped(dict.fromkeys(names, b"text")))) == ["text"] * 3
    assert not (tmp_path / "escaped.txt").exists()


def test_bombs_are_refused(load, monkeypatch):
    bomb = b"a" * 1_000_000
    assert by_member(load("a.zip", zipped({"a.txt": bomb, "b.txt": b"b"}), SMALL)) == [(1, "too_large"), (2, "b")]
    many = load("a.zip", zipped({f"{n}.txt": bomb[:90_000] for n in range(20)}), SMALL)
    layered = load("a.zip", zipped({f"{n}.txt.bz2": bz2.compress(bomb[:90_000]) for n in range(20)}), SMALL)
    for items in (many, layered):
        assert len(bodies(items)) == 1 and [item.reason for item in items[1:]] == ["too_large"] * 19
    assert load("a.tgz", gzip.compress(tarred({"a.txt": bomb * 3})), SMALL)[-1].reason == "too_large"
    monkeypatch.setattr(archives, "MOST_MEMBERS", 2)
    for pack in (zipped, tarred):
        assert outline(load("a", pack(THREE))) == [(None, "too_large")]


@pytest.mark.parametrize("name", ["a.zip", "lzma.zip", "a.tar"])
def test_mutated_archives(load, name):
    rng, sound = random.Random(0), PACKERS[name](FILES).rstrip(b"\0") + b"\0" * 600
    for _ in range(60):
        content = bytearray(sound)
        for _ in range(3):
            content[rng.randrange(len(content))] = rng.randrange(256)
        items = [item for item in load(name, bytes(content)) if isinstance(item, Record | Damage)]
        assert items and len({item.offset for item in items}) == len(items)
        assert "unreadable" not in [getattr(item, "reason", None) for item in items]
