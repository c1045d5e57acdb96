"""Which paths name a dataset's test or validation split."""

import pytest

from folkways.udfs.selection.supplied_splits import held_out_files, held_out_members

CERTAIN = """test.jsonl Test.CSV chats_test.jsonl.gz data/test-00000-of-00001.parquet c4-test.00000.json.gz test1.tsv
    testset.json wiki.test.txt split=test/lang=id/part-0.parquet split%3Dtest/a.jsonl default/test/0000.parquet
    test/data.jsonl test/data-00000-of-00001.arrow test.jsonl?version=2 ind.devtest dev_test.csv"""
UNCERTAIN = "test/dialogues.jsonl test/crawl.jsonl testing/a.txt"
OTHERS = """latest.jsonl contest/a.jsonl test.warc.gz test/00001.warc.gz test/crawls/a.jsonl test/train.jsonl
    pytest-of-x/test_foo0/a.jsonl pytest-of-x/test_foo0/input/0.jsonl driving-test.txt test.html tests/a.jsonl
    test/split=train/0.parquet a.jsonl?name=test.jsonl test/corpus/train/0.parquet
    home/dev/data.jsonl dev/shm/a.jsonl invalid.jsonl devices.csv web.dev.warc.gz"""
VALIDATION = """dev.jsonl chats_val.csv validation-00000-of-00001.parquet wiki.valid.txt split=dev/a.jsonl
    default/validation/0000.parquet test/dev.jsonl"""


@pytest.mark.parametrize(
    ("paths", "expected"),
    [(CERTAIN, [("test", True)]), (UNCERTAIN, [("test", False)]), (VALIDATION, [("validation", True)]), (OTHERS, [])],
)
def test_a_file_on_its_own(paths, expected):
    for path in paths.split():
        assert [found[1:] for found in held_out_files([f"https://test.example/{path}"])] == expected, path


def test_a_train_folder_beside_it_shows_a_test_folder_to_be_a_split():
    held_out = ["file:///reviews/test/pos/1.txt", "file:///reviews/test/pages.jsonl"]
    others = ["file:///reviews/train/pos/1.txt", "file:///test/crawls/a.jsonl"]
    assert list(held_out_files(held_out + others)) == [(uri, "test", True) for uri in held_out]
    dev = "file:///reviews/dev/pos/1.txt"
    assert list(held_out_files([dev, *others])) == [(dev, "validation", True)]


def test_an_archives_members_are_judged_as_a_folders_files():
    members = [
        ("a.zip", "d/test/x #1.txt"),
        ("a.zip", "d/train/y.txt"),
        ("b.zip", "d/test/x.txt"),
        ("b.zip", "test.csv"),
    ]
    assert list(held_out_members(members)) == [
        ("a.zip", "d/test/x #1.txt", "test", True),
        ("b.zip", "d/test/x.txt", "test", False),
        ("b.zip", "test.csv", "test", True),
    ]
