"""Finding a file again by its stored URI."""

from dataclasses import replace

import fsspec
import pytest

from folkways.conf.inputs import InputSpec
from folkways.sources import SourceFile, discover
from folkways.sources.known_files import as_it_is, is_within
from folkways.sources.transfer import LISTED

NAMES = ("a b.jsonl", "a%20b.jsonl", "a%2520b.jsonl", "ทดสอบ.jsonl", "x=1+[2]#?.jsonl", "*.jsonl")


@pytest.mark.parametrize("scheme", ["file://", "memory://"])
def test_a_percent_encoded_uri_leads_to_its_own_file(tmp_path, scheme):
    system, folder = fsspec.core.url_to_fs(f"{scheme}{tmp_path}")
    for size, name in enumerate(NAMES, 1):
        system.pipe_file(f"{folder}/{name}", b"x" * size)
    files = discover(InputSpec(path=f"{scheme}{tmp_path}"), {})
    assert len(files) == len(NAMES)
    for file in files:
        found = as_it_is(replace(file, size=0, version="old"), {})
        assert (found.uri, found.size) == (file.uri, file.size) and found.version != "old"
    system.rm_file(f"{folder}/{NAMES[0]}")
    assert [file.size for file in files if as_it_is(file, {}) is None] == [1]


def test_an_entry_of_a_listing_stays_as_it_was_listed(tmp_path):
    (tmp_path / "a").write_text("text")
    listed = SourceFile((tmp_path / "a").as_uri(), 1000, LISTED)
    assert as_it_is(listed, {}) == listed


@pytest.mark.parametrize(
    ("path", "expected"),
    [
        ("/in [1]/a b/c.jsonl", True),
        ("/in [1]/", True),
        ("/in*/**/*.jsonl", True),
        ("/in*/a**", True),
        ("/in [1]/a", False),
        ("/in*/*.jsonl", False),
    ],
)
def test_a_deleted_file_is_within_the_paths_that_matched_it(path, expected):
    assert is_within("file:///in%20%5B1%5D/a%20b/c.jsonl", path) == expected
    assert is_within("s3://bucket/in%20%5B1%5D/a%20b/c.jsonl", f"s3://bucket{path}") == expected
