"""The demo sample is a well-formed, repeatable crawl."""

import json
import os
import re
import unicodedata
import zlib
from collections import Counter
from pathlib import Path
from urllib.parse import urlsplit

import pytest

from folkways.sample import write_sample
from folkways.sample.documents import load_documents


@pytest.fixture(scope="module")
def documents() -> tuple[dict[str, str], dict[str, str]]:
    return load_documents()


def members(data: bytes) -> list[tuple[bytes, bool]]:
    """Each gzip member's content, and whether it is whole."""
    found = []
    while data:
        member = zlib.decompressobj(wbits=31)
        found.append((member.decompress(data), member.eof))
        data = member.unused_data
    return found


def test_each_record_is_a_gzip_member_and_only_the_last_is_damaged(tmp_path: Path) -> None:
    write_sample(tmp_path)
    *whole, (_, last_is_whole) = members((tmp_path / "crawl.warc.gz").read_bytes())
    assert not last_is_whole
    kinds: Counter[str] = Counter()
    for record, is_whole in whole:
        head, _, block = record.partition(b"\r\n\r\n")
        fields = dict(line.split(": ", 1) for line in head.decode().split("\r\n")[1:])
        assert is_whole and int(fields["Content-Length"]) == len(block) - 4
        kinds[block[9:12].decode() if fields["WARC-Type"] == "response" else fields["WARC-Type"]] += 1
    assert kinds == {"warcinfo": 1, "request": 1, "200": 25, "404": 1}
    assert b"Model-written" in whole[0][0]
    rows = [json.loads(line) for line in (tmp_path / "texts.jsonl").read_text("utf-8").splitlines()]
    assert [list(row) for row in rows] == [["id", "url", "text"]] * 4


def test_identical_files_are_left_alone_and_changed_ones_restored(tmp_path: Path) -> None:
    folder = tmp_path / "new" / "sample"
    write_sample(folder)
    crawl, texts = folder / "crawl.warc.gz", folder / "texts.jsonl"
    original = texts.read_bytes()
    os.utime(crawl, (1000, 1000))
    texts.write_text("edited")
    write_sample(folder)
    assert crawl.stat().st_mtime == 1000
    assert texts.read_bytes() == original


def test_sites_are_reserved_names_and_every_language_has_three_documents(documents) -> None:
    pages, texts = documents
    assert all(urlsplit(url).netloc.endswith(".example") for url in pages | texts)
    assert all(unicodedata.is_normalized("NFC", content) for content in (pages | texts).values())
    languages = Counter(re.findall(r'<html lang="(\w+)-[A-Z]{2}">', "".join(pages.values())))
    # One more each of id, jv, vi and pt is a plain text.
    assert languages == {"id": 6, "jv": 2, "th": 3, "vi": 3, "ja": 4, "pt": 2, "en": 5}


def test_one_copy_is_exact_and_one_is_near(documents) -> None:
    articles = {url: page.partition("<main>")[2].partition("</main>")[0] for url, page in documents[0].items()}
    assert len(set(articles.values())) == len(articles) - 1
    original = articles["https://nep-nha.example/phong-tuc/ngay-tet"]
    copy = articles["https://goc-suu-tam.example/bai-hay/ngay-tet"]
    assert copy != original == copy.replace(" Bài viết được sưu tầm.", "")
