"""Tells from a file's path whether it holds a dataset's own test split."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from urllib.parse import quote, unquote, urlsplit

TEST = r"test(?:ing|[_-]?set)?"
TEST_WORD = rf"(?i)(?:^|[^a-z]){TEST}(?:[^a-z]|$)"
_OTHER = r"(?:train(?:ing)?|dev|val|valid|validation)(?:[_-]?set)?"
ANY_SPLIT = rf"(?i){TEST}|{_OTHER}"
"""A path without a match has no bearing on which files are of a test split."""
_OTHER_WORD = re.compile(rf"(?:^|[^a-z]){_OTHER}(?:[^a-z]|$)")
_TEST_FOLDER = re.compile(rf"(?:\w*split=)?{TEST}")
_OTHER_FOLDER = re.compile(rf"(?:\w*split=)?{_OTHER}")
_PARTITION = re.compile(r"\w*split=(.*)")
_SHARD = re.compile(r"(?:(?:part|data|shard|chunk)[_-]?)?\d|data\.")
_RECORDS = re.compile(r"\.(?:jsonl?|ndjson|parquet|arrow|csv|tsv)(?:\.|$)")
_CRAWL = re.compile(r"\.(?:warc|arc|wet|wat|html?)(?:\.|$)")


def files_of_test_splits(uris: Iterable[str]) -> Iterator[tuple[str, bool]]:
    """Each file of a test split, and whether that is certain.

    It is uncertain if the only sign is a folder called `test`, where someone may have put a trial crawl.
    """
    paths = {uri: unquote(urlsplit(uri).path).lower().split("/") for uri in uris}
    datasets = {
        tuple(path[:depth])
        for path in paths.values()
        for depth, folder in enumerate(path[:-1])
        if _OTHER_FOLDER.fullmatch(folder)
    }
    for uri, (*folders, name) in paths.items():
        stated = [found[1] for folder in folders if (found := _PARTITION.fullmatch(folder))]
        marked = [depth for depth, folder in enumerate(folders) if _TEST_FOLDER.fullmatch(folder)]
        if stated:
            if re.search(TEST_WORD, stated[-1]):
                yield uri, True
        elif _is_test_name(name):
            yield uri, True
        elif marked and not _OTHER_WORD.search(name):
            below = folders[marked[-1] + 1 :]
            if tuple(folders[: marked[-1]]) in datasets and not any(map(_OTHER_FOLDER.fullmatch, below)):
                yield uri, True
            elif not below and not _CRAWL.search(name):
                yield uri, bool(_SHARD.match(name) and _RECORDS.search(name))


def members_of_test_splits(members: Iterable[tuple[str, str]]) -> Iterator[tuple[str, str, bool]]:
    """The same for pairs of an archive and a member's path. Each archive is a folder of its own."""
    uris = defaultdict(list)
    for archive, path in members:
        uris[archive].append(f"/{quote(path)}")
    for archive, own in uris.items():
        yield from ((archive, unquote(uri[1:]), is_certain) for uri, is_certain in files_of_test_splits(own))


def _is_test_name(name: str) -> bool:
    """The name of a single text may say what it is about, as `driving-test.txt` does."""
    if _RECORDS.search(name):
        return re.search(TEST_WORD, name) is not None
    return not _CRAWL.search(name) and re.search(rf"(?:^|\.){TEST}(?:\.|$)", name) is not None
