"""The hashes in `placements`."""

import pyarrow as pa

from folkways.lake.blind import hidden_ids, visible
from folkways.lake.placed_texts import hash_placed_texts, sign_placed_texts
from folkways.lake.tables import PLACEMENTS
from folkways.udfs.dedupe.minhash import exact_key, signatures
from tests.driving import prose
from tests.report.lakes import decide, item, publish, write


def test_older_placements_get_the_hash_of_any_text_that_is_still_known(empty_lake):
    copied = [item(kind, kind) for kind in ("document", "dialogue", "norm")]
    pruned, lost = item("pruned"), item("lost")
    publish(empty_lake, copied)
    write(empty_lake, "placements", [pruned, lost], release="r0001")
    decide(empty_lake, [pruned | {"text_hash": "stored"}])
    for _ in range(2):
        hash_placed_texts(empty_lake, lambda: None)
    expected = {row["item_id"]: exact_key(f"Text of {row['kind']}.") for row in copied}
    expected |= {pruned["item_id"]: "stored", lost["item_id"]: None}
    assert sorted((row["item_id"], row["text_hash"]) for row in empty_lake.rows(PLACEMENTS)) == sorted(expected.items())


def test_a_blind_text_stays_hidden_at_a_new_address(empty_lake):
    moved, other = item("moved", text_hash="secret"), item("other", text_hash="open")
    publish(empty_lake, [item("gone", split="test", text_hash="secret")], blind_test=True)
    decide(empty_lake, [moved, other])
    assert hidden_ids(empty_lake, [moved["doc_id"], other["doc_id"]]) == {moved["doc_id"]}


def test_older_placements_get_the_signature_of_the_text_that_was_published(empty_lake):
    rows = [item(kind, kind, text=prose(seed)) for seed, kind in enumerate(("document", "dialogue", "norm"))]
    pruned = item("pruned", text=prose(3), text_hash="stored")
    publish(empty_lake, rows)
    write(empty_lake, "placements", [pruned, item("lost")], release="r0001")
    empty_lake.delta(PLACEMENTS).update({"doc_id": "null"})
    decide(empty_lake, [pruned, rows[0] | {"text": prose(4), "text_hash": "extracted again"}])
    for _ in range(2):
        sign_placed_texts(empty_lake, lambda: None)
    expected = signatures(pa.array([prose(seed) for seed in range(4)])).to_pylist()
    found = {row["doc_id"]: row["signature"] for row in empty_lake.rows(PLACEMENTS)}
    assert found == {None: None} | dict(zip((row["doc_id"] for row in (*rows, pruned)), expected, strict=True))


def test_placements_lists_a_blind_item_without_its_signature(empty_lake):
    publish(empty_lake, [item(split, split=split, signature=b"s") for split in ("train", "test")], blind_test=True)
    shown = {row["split"]: row["signature"] for row in visible(empty_lake).rows(PLACEMENTS)}
    assert shown == {"train": b"s", "test": None}
