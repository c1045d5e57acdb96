import json
import logging
from datetime import UTC, datetime, timedelta

import pytest

from folkways.conf.settings import Settings
from folkways.errors import UsageError
from folkways.exports.destination import Destination
from folkways.exports.formats.scenarios import write_scenarios
from folkways.lake.annotations import ANNOTATIONS, annotation_hash
from folkways.lake.reviews import REVIEWS
from folkways.lake.system_tables import RELEASES
from folkways.lake.tables import CURATED, ROBOTS
from folkways.udfs.annotation.templates import named_slots, template

NOW = datetime.now(UTC)
SLOTS = [{"slot": "name", "value": "Sari"}, {"slot": "dish", "value": "rendang"}]
TURN = {
    "turn": 1,
    "label": "repair",
    "intent": "apologise",
    "emotion": "fear",
    "evidence": "Maaf",
    "justification": ".",
}


def item(name, **more):
    source = {"doc_id": f"page-{name}", "url": f"https://{name}.example/", "licence": "CC-BY-4.0"}
    about = {"release": "r0001", "split": "train", "language": "ind", "culture": "ID", "review": "unreviewed"}
    return {"item_id": name, "text": f"Adat {name}."} | source | about | more


def labels(name, **more):
    said = {"scenario": "Sari serves rendang.", "slots": SLOTS, "roles": [{"speaker": "B", "role": "guest of Sari"}]}
    norms = {"norms": ["mined", "true", "held", "later"], "norms_offered": [], "turn_labels": [TURN | {"norm": "true"}]}
    by = {"labelled_by": "model", "model": "tiny", "annotated_at": NOW, "turns_unread": 0}
    return {"item_id": name, "kind": "dialogue"} | by | said | norms | more


def verdicts(row, accepted):
    about = {"item_id": row["item_id"], "subject": "annotation", "text_hash": annotation_hash(row), "reviewed_at": NOW}
    return [about | {"reviewer": reviewer, "accepted": accepted} for reviewer in "ab"]


@pytest.fixture
def export(empty_lake, tmp_path, caplog, monkeypatch):
    monkeypatch.setattr(logging.getLogger("folkways"), "propagate", True)

    def write(splits=("train",), **annotate):
        to = Destination(str(tmp_path / f"kits{len(list(tmp_path.iterdir()))}"), {})
        files = write_scenarios(empty_lake, "r0001", splits, to, Settings(annotate=annotate))
        fs, root = to.locate()
        found = {path.removeprefix(f"{root}/"): fs.cat_file(path).splitlines() for path in fs.find(root)}
        assert {file["path"]: file["rows"] for file in files} == {path: len(rows) for path, rows in found.items()}
        return {
            path.replace("scenarios/", "", 1).removesuffix(".jsonl"): list(map(json.loads, rows))
            for path, rows in found.items()
        }

    return write


def test_a_kit_holds_its_cultures_scenarios_and_only_verified_norms(empty_lake, export, caplog):
    talks = [item("a"), item("b"), item("minang", culture="ID-SB"), item("thai", culture=None, region="TH")]
    talks += [item("test", split="test"), item("old", release="r0000"), item("nowhere", culture=None)]
    norms = [item("mined"), item("true", review="verified"), item("held", review="verified", split="test")]
    norms += [item("later", review="verified", release="r0002"), item("bow", review="verified", culture="JP")]
    empty_lake.write(CURATED["dialogue"], [*talks, item("failed"), item("unasked")])
    empty_lake.write(CURATED["norm"], norms)
    said = [labels(talk["item_id"], **{"norms": []} if talk["item_id"] == "thai" else {}) for talk in talks]
    said.append(
        labels("true", kind="norm", gloss="Bow.", frame={}, statement="Tamu hormat.", statement_evidence=["Tamu"])
    )
    empty_lake.write(ANNOTATIONS, [*said, labels("failed", failure="slot")])

    kits = export()
    ids = {name: [row["item_id"] for row in rows] for name, rows in kits.items() if "values" not in name}
    scenarios = {"ID/scenarios": ["a", "b"], "ID-SB/scenarios": ["minang"], "TH/scenarios": ["thai"]}
    assert ids == scenarios | {"ID/norms": ["true"], "ID-SB/norms": ["true"], "JP/norms": ["bow"]}
    scenario = kits["ID/scenarios"][0]
    assert (scenario["template"], scenario["roles"][0]["template"]) == (
        "{name_1} serves {dish_1}.",
        "guest of {name_1}",
    )
    assert scenario["annotation"] == {"labelled_by": "model", "model": "tiny", "review": "unreviewed"}
    assert (scenario["culture_from"], kits["TH/scenarios"][0]["culture_from"]) == ("text", "region")
    (norm,) = scenario["norms"]
    assert (norm["text"], norm["review"], norm["turns"]) == ("Adat true.", "verified", [TURN])
    assert (norm["annotation"]["gloss"], norm["annotation"]["labelled_by"]) == ("Bow.", "model")
    writer = {"written_by": "model", "model": "tiny", "review": "unreviewed"}
    assert norm["statement"] == {"text": "Tamu hormat.", "evidence": ["Tamu"], **writer}
    assert kits["JP/norms"][0]["statement"] is None
    for row, name in ((scenario, "a"), (norm, "true")):
        assert all(row["source"][key] == item(name)[key] for key in ("item_id", "doc_id", "url", "licence", "release"))
    dish = kits["ID/values"][0]
    assert (dish["value"], [source["item_id"] for source in dish["sources"]]) == ("rendang", ["a", "b"])
    assert "1 of no known culture, 2 not annotated" in caplog.text
    assert [row["item_id"] for row in export(["test"])["test/ID/norms"]] == ["held"]
    both = export(["train", "test"])
    assert {name: rows for name, rows in both.items() if not name.startswith("test/")} == kits
    (held,) = both["test/ID/scenarios"]
    assert (held["item_id"], [norm["item_id"] for norm in held["norms"]]) == ("test", ["true", "held"])


def test_reviewers_decide_which_annotation_is_used(empty_lake, export, caplog):
    empty_lake.write(CURATED["dialogue"], [item(name) for name in "abcd"])
    older = [labels(name, model="old", annotated_at=NOW - timedelta(1)) for name in "abc"]
    newer = [labels(name) for name in "abcd"]
    empty_lake.write(ANNOTATIONS, older + newer)
    replaced = newer[2] | {"scenario": "An earlier answer."}
    judged = [(older[0], True), (newer[1], False), (replaced, False), (newer[3], False)]
    empty_lake.write(REVIEWS, [verdict for pair in judged for verdict in verdicts(*pair)])

    used = [(row["item_id"], *map(row["annotation"].get, ("model", "review"))) for row in export()["ID/scenarios"]]
    assert used == [("a", "old", "verified"), ("b", "old", "unreviewed"), ("c", "tiny", "unreviewed")]
    assert "1 whose annotation reviewers rejected" in caplog.text and "none in these splits is verified" in caplog.text
    assert [row["item_id"] for row in export(model="tiny")["ID/scenarios"]] == ["a", "c"]


def test_without_annotations_nothing_is_written(empty_lake, export, tmp_path):
    empty_lake.write(CURATED["dialogue"], [item("a")])
    empty_lake.write(CURATED["norm"], [item("true", review="verified")])
    with pytest.raises(UsageError, match=r"\(1 not annotated\). Run `folkways annotate`"):
        export()
    assert not list(tmp_path.glob("kits*"))


def test_a_template_fills_back_to_its_scenario():
    values = [("name", "May"), ("place", "Padang"), ("dish", "nasi Padang"), ("price", "$5 (net)"), ("honorific", "Bu")]
    slots = named_slots([{"slot": slot, "value": value} for slot, value in [*values, ("name", "田中")]])
    text = "Bu May may Buy 田中's nasi Padang {0.x} in Padang for $5 (net)."
    cut = template(text, slots)
    assert cut == "{honorific_1} {name_1} may Buy {name_2}'s {dish_1} {{0.x}} in {place_1} for {price_1}."
    assert cut.format(**{slot["name"]: slot["value"] for slot in slots}) == text


def test_a_page_that_opted_out_is_in_no_kit(folkways, empty_lake):
    empty_lake.write(CURATED["dialogue"], [item(name, host=f"{name}.example") for name in ("open", "barred")])
    empty_lake.write(CURATED["norm"], [item("true", host="barred.example", review="verified")])
    empty_lake.write(ANNOTATIONS, [labels("open"), labels("barred")])
    empty_lake.write(RELEASES, [{"release": "r0001", "settings": json.dumps({"release": {"blind_test": False}})}])
    empty_lake.write(ROBOTS, [{"host": "barred.example", "rules": "User-agent: *\nDisallow: /", "batch": 1}])
    folkways("export", "--format", "scenarios", "--to", folkways.folder / "kits")
    written = "".join(path.read_text() for path in (folkways.folder / "kits").rglob("*.jsonl"))
    assert "open.example" in written and "barred.example" not in written and "Adat true" not in written


def test_a_kit_shows_no_address_and_no_supplied_name(empty_lake, export):
    empty_lake.write(CURATED["dialogue"], [item("a", method="supplied", url="https://a.example/?to=sari@example.org")])
    empty_lake.write(ANNOTATIONS, [labels("a", roles=[{"speaker": "Sari", "role": "host"}])])
    kit = export()
    [scenario] = kit["ID/scenarios"]
    assert (scenario["scenario"], scenario["source"]["url"]) == (
        "speaker_1 serves rendang.",
        "https://a.example/?to=<EMAIL>",
    )
    assert "sari" not in json.dumps(kit).lower()


def test_a_peoples_norm_is_in_the_kits_of_its_provinces_alone(empty_lake, export):
    empty_lake.write(CURATED["dialogue"], [item("national"), item("aceh", culture="ID-AC")])
    empty_lake.write(ANNOTATIONS, [labels("national"), labels("aceh")])
    javanese = item("javanese", review="verified", provinces=["ID-JT", "ID-YO"], occasion="lamaran")
    empty_lake.write(CURATED["norm"], [javanese])
    kits = {name: rows for name, rows in export().items() if name.endswith("norms")}
    assert set(kits) == {"ID-JT/norms", "ID-YO/norms"} and kits["ID-JT/norms"][0]["occasion"] == "lamaran"
