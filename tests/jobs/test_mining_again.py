"""Verdicts outlive a change in the text that `mine` gives."""

import pyarrow as pa
import pytest

from folkways.jobs.decide.verdicts import decisions
from folkways.jobs.mine import Mine
from folkways.jobs.pipeline import preview
from folkways.lake.tables import DOCUMENTS, ITEMS
from folkways.udfs.batches import assemble
from folkways.udfs.dedupe.minhash import exact_key
from folkways.udfs.selection.policy import Judge
from folkways.udfs.selection.takedowns import Takedowns
from tests.driving import UNSCORED, page
from tests.report.lakes import item, review, write

GREET = "Tamu harus memberi salam kepada orang yang lebih tua."
SHOES = "Sepatu wajib dilepas sebelum masuk ke rumah."
EAT = "Menurut adat di kampung kami, jangan makan dengan tangan kiri."
POINT = "Menurut adat di kampung kami, jangan menunjuk dengan tangan kiri."


def candidate(text, kind="norm"):
    turns = {"turns": [{"speaker": "A", "text": line} for line in text.split("\n")]} if kind == "dialogue" else {}
    return item(text, kind, text=text, doc_id="page", stance="for" if "*" in text else "against") | turns


def mined_again(lake, texts, kind="norm", batch=1, **of_page):
    """Replaces the page's rows as `mine` would if it found these texts. Returns them by their text."""
    table, document = ITEMS[kind], {"doc_id": "page", "text": "\n".join(texts), "batch": batch} | of_page
    lake.write(DOCUMENTS, [document], replacing="batch > 0")

    def miner(_, schema):
        return assemble(schema, [candidate(text, kind) for text in texts])

    job = Mine(preview(lake, {}))
    find = job.finder(table, job.reviewed(batch), miner)
    rows = pa.Table.from_batches(find(iter([assemble(DOCUMENTS.schema, [document])]))).to_pylist()
    lake.write(table, [row | {"batch": batch} for row in rows], replacing=f"batch = {batch}")
    return rows


def lineage(rows, *texts):
    """For each text that is found, the given texts that it replaces. An outdated text has None."""
    names = {candidate(text)["item_id"]: text for text in texts}
    return {
        row.get("text") or "\n".join(turn["text"] for turn in row["turns"]): (
            None if row["outdated"] else {names[item_id] for item_id in row["replaces"] or ()}
        )
        for row in rows
    }


def reviewed(lake, texts, others=(), kind="norm"):
    write(lake, ITEMS[kind].name, [candidate(text, kind) for text in (*texts, *others)])
    review(lake, [candidate(text, kind) for text in texts], {("ani", "Minang"): "1" * len(texts)})


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ([GREET.replace("harus", "**harus**")], [GREET]),
        ([GREET.replace("harus", "<b>harus</b>")], [GREET]),
        ([f"{GREET}[1] {SHOES}"], [GREET, SHOES]),
        (["Нельзя свистеть в доме.".encode().decode("cp1251")], ["Нельзя свистеть в доме."]),
        ([GREET, SHOES], [f"{GREET} {SHOES}"]),
        (["做客时不 可以把筷子插在饭里。"], ["做客时不可以把筷子插在饭里。"]),
    ],
)
def test_a_changed_text_takes_the_place_of_the_reviewed_one(empty_lake, old, new):
    reviewed(empty_lake, old, [EAT])
    expected = dict.fromkeys(old) | {text: set(old) for text in new} | {EAT: set()}
    for batch in (1, 2, 2):  # After an upgrade, after --reingest, and again after a crash.
        assert lineage(mined_again(empty_lake, [*new, EAT], batch=batch), *old) == expected


def test_a_similar_neighbour_does_not_take_its_place(empty_lake):
    reviewed(empty_lake, [f"* {EAT}"], [f"* {POINT}"])
    assert lineage(mined_again(empty_lake, [EAT, POINT]), f"* {EAT}") == {
        f"* {EAT}": None,
        EAT: {f"* {EAT}"},
        POINT: set(),
    }


def test_a_cue_that_is_read_better_corrects_the_outdated_norm(empty_lake):
    reviewed(empty_lake, [EAT.replace("jangan", "*jangan*")])
    assert [row["stance"] for row in mined_again(empty_lake, [EAT])] == ["against", "against"]


def test_a_dialogue_that_is_cut_again_and_again_keeps_its_origin(empty_lake):
    whole = "\n".join([GREET, SHOES, EAT])
    reviewed(empty_lake, [whole], kind="dialogue")
    for texts in ([f"{GREET}\n{SHOES}", EAT], [f"{SHOES}\n{EAT}\nTerima kasih, Bu."]):
        expected = {whole: None} | {text: {whole} for text in texts}
        assert lineage(mined_again(empty_lake, texts, "dialogue"), whole) == expected
    assert lineage(mined_again(empty_lake, [whole], "dialogue"), whole) == {whole: set()}


def test_an_outdated_item_follows_its_page_and_is_masked_again(empty_lake):
    old = "Tamu harus menulis ke ani@contoh.example, lalu menyebut nomor 4471 kepada penjaga."
    new = "Tamu harus menulis ke <EMAIL>, lalu menyebut nomor <ID> kepada penjaga."
    reviewed(empty_lake, [old, GREET])
    rows = {row["item_id"]: row for row in mined_again(empty_lake, [new], opt_outs=["noai"])}
    kept = rows[candidate(old)["item_id"]]
    assert (kept["text"], kept["text_hash"], kept["start"], kept["opt_outs"]) == (new, exact_key(new), 0, ["noai"])
    assert rows[candidate(GREET)["item_id"]]["start"] is None


def test_an_outdated_norm_keeps_only_the_context_that_its_page_still_has(empty_lake):
    old = candidate(GREET) | {"before": "Sebut 4471.", "after": SHOES, "nearby": ["Sebut 4471.", SHOES]}
    write(empty_lake, "norms", [old])
    review(empty_lake, [old], {("ani", "Minang"): "1"})
    [row] = mined_again(empty_lake, [], text=f"Sebut <ID>. {GREET} {SHOES}")
    assert (row["before"], row["after"], row["nearby"], row["start"]) == (None, SHOES, [SHOES], 12)


@pytest.mark.usefixtures("spark")
def test_decide_keeps_one_version(empty_lake):
    def norm(name, **columns):
        return item(name, "norm", item_id=name, cue="harus", **columns)

    statuses = {"good": "verified", "bad": "rejected", "open": "contested", "barred": "verified"}
    rows = [norm(name, outdated=True, stereotype=name == "barred") for name in statuses]
    rows += [norm(f"new {name}", replaces=[name]) for name in statuses]
    rows += [norm("copy of new good"), norm("copy of new bad"), norm("approved", replaces=["bad"])]
    write(empty_lake, "norms", rows)
    copies = [(f"{prefix}new {name}", name) for name in ("good", "bad") for prefix in ("", "copy of ")]
    write(empty_lake, "duplicates", [{"item_id": member, "cluster_id": f"{name}s"} for member, name in copies])
    verdicts = [(name, status, status == "rejected") for name, status in (statuses | {"approved": "verified"}).items()]
    run = preview(empty_lake, {"score": {"kinds": []}})
    with run.cleanup:
        decided = decisions(run.frames, Judge(run.settings, Takedowns()), {}, verdicts).collect()
    assert {row.item_id: row.reason for row in decided} == {
        **dict.fromkeys(("good", "new open", "new barred", "approved")),
        **dict.fromkeys(("new good", "copy of new good", "open"), "superseded"),
        **dict.fromkeys(("bad", "new bad", "copy of new bad"), "rejected"),
        "barred": "stereotype",
    }


@pytest.mark.usefixtures("spark")
def test_a_reviewed_item_moves_with_its_page_when_that_is_read_again(folkways):
    folkways.put("a.jsonl", [page(1) | {"text": f"{page(1)['text']}\n{EAT}"}])
    folkways.run(*UNSCORED, "--until", "mine")
    [row] = folkways.rows("norms", f"text = '{EAT}'")
    older = row | {"item_id": "0" * 32, "text": f"* {EAT}", "kind": "norm"}
    folkways.lake.write(ITEMS["norm"], [older], replacing="batch = 1")
    review(folkways.lake, [older], {("ani", "Minang"): "1"})
    folkways.run(*UNSCORED, "--until", "mine", "--reingest")
    found = folkways.rows("norms", "text like '%tangan kiri.'")
    assert sorted((row["text"], row["batch"], row["outdated"], row["replaces"]) for row in found) == [
        (f"* {EAT}", 2, True, None),
        (EAT, 2, None, ["0" * 32]),
    ]
