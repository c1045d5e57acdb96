"""Tells from a file's path whether it holds a dataset's own test or validation split."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from urllib.parse import quote, unquote, urlsplit

_NAMES = {
    "test": r"(?:dev)?test(?:ing|[_-]?set)?",
    "validation": r"(?:dev|val|valid|validation)(?:[_-]?set)?",
    "train": r"train(?:ing)?(?:[_-]?set)?",
}
_WORDS = {split: rf"(?i)(?:^|[^a-z]){name}(?:[^a-z]|$)" for split, name in _NAMES.items()}
HELD_OUT_WORDS = {split: _WORDS[split] for split in ("test", "validation")}
"""The pattern that finds each split in a name or a label. Where both match, the first holds."""
ANY_SPLIT = f"(?i){'|'.join(_NAMES.values())}"
"""A path without a match has no bearing on which files are held out."""
_FOLDERS = {split: re.compile(rf"(?:\w*split=)?{name}") for split, name in _NAMES.items()}
_ORDINARY_FOLDERS = ("dev", "val", "valid")
"""These name a split only beside another split's folder, since `~/dev` can hold anything."""
_PARTITION = re.compile(r"\w*split=(.*)")
_SHARD = re.compile(r"(?:(?:part|data|shard|chunk)[_-]?)?\d|data\.")
_RECORDS = re.compile(r"\.(?:jsonl?|ndjson|parquet|arrow|csv|tsv)(?:\.|$)")
_CRAWL = re.compile(r"\.(?:warc|arc|wet|wat|html?)(?:\.|$)")


def held_out_files(uris: Iterable[str]) -> Iterator[tuple[str, str, bool]]:
    """Each file of a held-out split, with that split and whether it is certain.

    It is uncertain if the only sign is a folder such as `test`, where someone may have put a trial crawl.
    """
    paths = {uri: unquote(urlsplit(uri).path).lower().split("/") for uri in uris}
    splits_in = defaultdict(set)
    for path in paths.values():
        for depth, split in _split_folders(path[:-1]):
            splits_in[tuple(path[:depth])].add(split)
    for uri, (*folders, name) in paths.items():
        if stated := [found[1] for folder in folders if (found := _PARTITION.fullmatch(folder))]:
            yield from [(uri, split, True) for split, word in HELD_OUT_WORDS.items() if re.search(word, stated[-1])][:1]
        elif named := [split for split in HELD_OUT_WORDS if _is_named(name, split)]:
            yield uri, named[0], True
        elif (marked := _split_folders(folders)) and not re.search(_WORDS["train"], name):
            depth, split = marked[-1]
            if split == "train":
                continue
            if len(splits_in[tuple(folders[:depth])]) > 1:
                yield uri, split, True
            elif depth == len(folders) - 1 and folders[-1] not in _ORDINARY_FOLDERS and not _CRAWL.search(name):
                yield uri, split, bool(_SHARD.match(name) and _RECORDS.search(name))


def held_out_members(members: Iterable[tuple[str, str]]) -> Iterator[tuple[str, str, str, bool]]:
    """The same for pairs of an archive and a member's path. Each archive is a folder of its own."""
    paths: dict[str, dict[str, str]] = defaultdict(dict)
    for archive, path in members:
        paths[archive][f"file:///{quote(path)}"] = path
    for archive, own in paths.items():
        yield from ((archive, own[uri], split, is_certain) for uri, split, is_certain in held_out_files(own))


def _split_folders(folders: Sequence[str]) -> list[tuple[int, str]]:
    """The depth and the split of each folder that is named after one."""
    return [(depth, split) for depth, name in enumerate(folders) for split in _NAMES if _FOLDERS[split].fullmatch(name)]


def _is_named(name: str, split: str) -> bool:
    """The name of a single text may say what it is about, as `driving-test.txt` does."""
    if _RECORDS.search(name):
        return re.search(_WORDS[split], name) is not None
    return not _CRAWL.search(name) and re.search(rf"(?:^|\.){_NAMES[split]}(?:\.|$)", name) is not None
