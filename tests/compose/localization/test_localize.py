"""The `localize` command, from a set's files to its export."""

import gzip
import json
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

import pytest

from folkways.compose.localization.finished import Selection
from folkways.compose.plans import read_briefs
from folkways.compose.writing import contribution_of
from folkways.conf.settings import Settings
from folkways.exports.records import record_of
from folkways.jobs.generate import job
from folkways.jobs.generate.pool import Asker
from folkways.lake.briefs import BRIEFS
from folkways.lake.contributions import CONTRIBUTIONS, WITHDRAWALS
from folkways.lake.descent import plans_reached
from folkways.lake.frame import SLOT_VALUES
from folkways.lake.releases import read_takedowns
from folkways.lake.system_tables import RELEASES
from folkways.lake.tables import CURATED, DECISIONS, PLACEMENTS
from folkways.udfs.contributions import contributed_document
from folkways.udfs.selection.takedowns import Takedowns
from tests.compose import examples
from tests.compose.localization.sets import OWN, VALUES, fill_values, multiwoz, reply, save, sgd, spanned, written
from tests.compose.planning.frames import judge
from tests.compose.scripted_writer import step_of
from tests.inference.scripted import completion, serving


@pytest.fixture
def localize(folkways, empty_lake):
    fill_values(empty_lake)

    def command(*more, slots=OWN, status=0):
        own = ("--slots", save(folkways.folder / "slots.yaml", slots)) if slots else ()
        place = ("--culture", "ID-SB", "--languages", "ind")
        return folkways("localize", "--input", folkways.input, *place, *own, *more, status=status)

    return command


def export(folkways, *more, to="out", status=0):
    return folkways("localize", "--plan", "p0001", "--to", folkways.folder / to, *more, status=status)


def keys(value):
    if isinstance(value, dict):
        return [(name, keys(inner)) for name, inner in value.items()]
    return [keys(inner) for inner in value if isinstance(inner, dict)] if isinstance(value, list) else None


def test_a_set_comes_back_in_its_own_layout(folkways, localize):
    files = {"train/dialogues_001.json": [sgd("b"), sgd("a")], "dev/dialogues_001.json": [multiwoz()]}
    for name, content in (files | {"schema.json": [{"service_name": "taxi"}]}).items():
        save(folkways.input / name, content)
    shown = localize("--dry-run").out
    assert all(words in shown for words in ("schema.json", "Nairobi", "3 of them drafts")) and "555" not in shown
    assert not folkways.rows("briefs")
    assert "3 new" in localize("--licence", "MIT").out and "already had" in localize("--licence", "MIT").out
    assert "not written yet: 3" in export(folkways, status=2).err
    export(folkways, "--stage", "1", to="first")
    rows = [written(brief) for brief in read_briefs(folkways.lake)]
    folkways.lake.write(CONTRIBUTIONS, rows)
    assert "Written by people: 3" in export(folkways).out
    for folder in ("first", "out"):
        for name, content in files.items():
            found = json.loads((folkways.folder / folder / name).read_text())
            assert keys(found) == keys(content)
            assert [one["dialogue_id"] for one in found] == [one["dialogue_id"] for one in content]
    assert len({row["site"] for row in rows}) == 3
    splits = [[label["value"] for label in row["labels"] if label["name"] == "split"] for row in rows]
    assert splits == [["validation"], [], []]
    stored = folkways.rows("contributions")[0]
    assert contributed_document(stored, {}, {}, Takedowns())["licence"] == "MIT"
    assert folkways.column("exports", "release") == ["p0001"] * 2


def test_nothing_foreign_is_left_in_silently(folkways, localize):
    odd, broken = json.loads(json.dumps(multiwoz()).replace("restaurant-price", "restaurant-mascot")), sgd("broken")
    del broken["turns"][0]["utterance"]
    save(
        folkways.input / "all.jsonl",
        "\n".join(map(json.dumps, [sgd(), odd, broken, multiwoz() | {"dialogue_id": "x"}])),
    )
    one = "values: {restaurant: Pagi Sore}"
    shown = " ".join(localize(slots=one, status=2).out.split())
    for words in ("restaurant_name lacks values", "mascot has no rule", "Needs 1 more of restaurant", "type: broken"):
        assert words in shown
    assert not folkways.rows("briefs")
    assert "2 new" in localize("--partial", slots=f"{one}\nslots: {{'*-mascot': keep}}").out


def test_only_verified_values_are_used_unless_asked(folkways, empty_lake):
    fill_values(empty_lake, review="unreviewed")
    dialogue = multiwoz()
    source = save(folkways.input / "one.json", dialogue | {"turns": dialogue["turns"][2:3]})
    arguments = ("localize", "--input", source, "--culture", "ID-SB", "--languages", "ind")
    assert "Needs 1 more of place.town" in folkways(*arguments, status=2).out
    folkways(*arguments, "--unverified")
    judge(empty_lake, [row | {"kind": "value"} for row in folkways.rows("slot_values")], True, True)
    folkways(*arguments)
    assert [brief["draft"] for brief in read_briefs(empty_lake)] == [True, False]


def test_a_value_from_a_page_that_has_opted_out_is_not_used(folkways, empty_lake):
    fill_values(empty_lake)
    page, dialogue = "a" * 32, multiwoz()
    empty_lake.write(SLOT_VALUES, [row | {"doc_id": page} for row in folkways.rows("slot_values")], "true")
    source = save(folkways.input / "one.json", dialogue | {"turns": dialogue["turns"][2:3]})
    arguments = ("localize", "--input", source, "--culture", "ID-SB", "--languages", "ind", "--dry-run")
    folkways(*arguments)
    empty_lake.write(DECISIONS, [{"item_id": page, "kind": "document", "kept": False, "reason": "opt_out"}])
    assert "Needs 1 more of place.town" in folkways(*arguments, status=2).out


@pytest.mark.parametrize(
    ("slots", "content", "message"),
    [
        ("values: {hotell: [Ambun]}", [sgd()], "Did you mean hotel?"),
        ("slots: {price: tarif}", [sgd()], "no list 'tarif'"),
        ("values: {price: [5.000]}", [sgd()], "Put it in quotes"),
        ("values: {hotel: [ambun@contoh.id]}", [sgd()], "masked as <EMAIL>"),
        ("slots:\n  *name: keep", [sgd()], "not valid YAML at line 2"),
        (OWN, '[\n{"dialogue_id": ', "not valid JSON at line 2"),
        (OWN, [{"text": "Halo"}], "no dialogue with slot spans"),
    ],
)
def test_bad_input_is_refused(folkways, empty_lake, slots, content, message):
    files = ("--input", save(folkways.input / "a.json", content), "--slots", save(folkways.folder / "s.yaml", slots))
    assert message in folkways("localize", *files, "--culture", "ID-SB", "--dry-run", status=2).err


def test_an_export_leaves_out_what_it_must(folkways, localize):
    save(folkways.input / "set.json", [sgd(str(number)) for number in range(7)])
    localize()
    lake, briefs = folkways.lake, read_briefs(folkways.lake)
    rows = [*map(written, briefs[:4]), written(briefs[4], author="model:/models/tiny.gguf", origin="synthetic")]
    lake.write(CONTRIBUTIONS, [*rows, written(briefs[5], lambda texts: [*texts[:3], "Selamat makan di Luigi's."])])
    assert plans_reached(lake, read_takedowns(lake)) == set()
    judge(lake, [rows[1] | {"item_id": "e" * 32}], False, False, subject="item")
    lake.write(RELEASES, [{"release": "r0001", "settings": json.dumps({"release": {"blind_test": True}})}])
    lake.write(
        PLACEMENTS, [{"item_id": rows[2]["doc_id"], "site": rows[2]["site"], "split": "test", "release": "r0001"}]
    )
    lake.write(WITHDRAWALS, [{"doc_id": rows[3]["doc_id"]}])
    assert plans_reached(lake, read_takedowns(lake)) == {"p0001"}
    selection = Selection(lake, Settings(), "p0001")
    assert [one.material["id"] for one in selection.dialogues(2)] == ["0"]
    assert selection.left_out == {
        "rejected by reviewers": 1,
        "in a blind test": 1,
        "not written yet": 2,
        "written by a model": 1,
        "failed the check source_value": 1,
    }
    page = briefs[0]["grounds"][0]["doc_id"]
    lake.write(DECISIONS, [{"item_id": page, "kind": "document", "kept": False, "reason": "opt_out"}])
    for stage in (1, 2):
        selection = Selection(lake, Settings(), "p0001")
        assert "0" not in [one.material["id"] for one in selection.dialogues(stage)]
        assert selection.left_out["built on a page that is blocked or has opted out"] == 1


def test_a_model_rewrites_and_is_named(folkways, localize, monkeypatch):
    @contextmanager
    def threads(settings, *arguments):
        with ThreadPoolExecutor(1) as pool:
            ask = Asker(settings.generate, *arguments).ask
            yield lambda request: pool.submit(ask, request)

    def script(data):
        if step_of(data) == "probe":
            return completion("{}")
        asked.append(data)
        answer = reply(data["turns"])
        answer["turns"][3] += "" if "draft" in data else " Salam dari San Francisco."
        return completion(answer)

    asked = []
    monkeypatch.setattr(job, "ray_pool", threads)
    save(folkways.input / "set.json", [sgd()])
    localize()
    with serving() as server:
        server.script = script
        folkways("generate", "--url", server.url, "--model", "tiny")
    assert "Francisco" not in json.dumps(asked[0]) and "Turn 4" in asked[1]["faults"][0]
    assert "release.generated=true" in export(folkways, status=2).err
    assert "Written by model:tiny: 1" in export(folkways, "--set", "release.generated=true").out
    [record] = json.loads((folkways.folder / "out/set.json").read_text())
    assert spanned(record["turns"][0])["time"] == "setengah tujuh"
    [about] = json.loads((folkways.folder / "out/manifest.json").read_text())["dialogues"]
    assert (about["source_id"], about["origin"], about["author"]) == ("1_00000", "synthetic", "model:tiny")


def test_our_own_export_is_localized(folkways, localize):
    row = contribution_of(examples.brief(), examples.writing(), "kancil", "elicited")
    known = row | {"item_id": "e" * 32, "form": "composed", "method": "composed", "split": "test", "words": 60}
    source = record_of("dialogue", {name: known.get(name) for name in CURATED["dialogue"].schema.names} | {"copy": 0})
    name = "test/documents/dialogue/part-0.jsonl.gz"
    (folkways.input / name).parent.mkdir(parents=True)
    (folkways.input / name).write_bytes(gzip.compress(json.dumps(source).encode()))
    localize(slots=None)
    [brief] = folkways.lake.rows(BRIEFS)
    assert (brief["split_key"], brief["draft"]) == (row["site"], False)
    assert [ground["kind"] for ground in brief["grounds"][:3]] == ["dialogue", "scenario", "norm"]
    folkways.lake.write(CONTRIBUTIONS, [written(brief)])
    export(folkways)
    text = gzip.decompress((folkways.folder / "out" / name).read_bytes()).decode()
    record = json.loads(text)
    known = record["metadata"]
    assert (list(record), list(known)) == (list(source), list(source["metadata"]))
    assert [turn["speaker"] for turn in known["turns"]] == ["Upik", "Rizal"] * 3
    assert [known[name] for name in ("culture", "form", "author", "words")] == ["ID-SB", "localized", "rusa", None]
    assert record["text"].startswith(f"Upik: {record['messages'][0]['content']}")
    spans = next(json.loads(label["value"]) for label in known["labels"] if label["name"] == "slots")
    said = {span["slot"]: known["turns"][0]["text"][span["start"] : span["end"]] for span in spans}
    assert said["name"] == "Rizal" and said["dish"] in VALUES["dish.meal"]
    assert not any(word in text for word in ("Agus", "Sri", "gudeg", examples.brief()["norm"]))
