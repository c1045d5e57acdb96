import json

import numpy as np
import pytest

from folkways.conf.settings import GroupSettings
from folkways.jobs.group import job
from folkways.jobs.pipeline import execute, preview
from folkways.lake.ledger import Work
from folkways.lake.norm_search import Search, best_supported, embedding_model, nearest
from folkways.lake.tables import DECISIONS, EMBEDDINGS, NORM_GROUPS, NORM_MEMBERS, NORMS, SCORES
from tests.driving import UNSCORED, page, prose
from tests.udfs.dedupe.test_grouping import at

SHOES = {
    "a": "In Japan, guests must take off their shoes before entering a house.",
    "b": "In Japan, visitors are expected to remove their shoes when they enter a home.",
    "c": "Di Jepang, tamu harus melepas sepatu sebelum masuk ke dalam rumah.",
    "repost": "In Japan, guests must take off their shoes before entering a house!",
    "opposed": "In Japan, guests should not take off their shoes before entering a house.",
    "thai": "In Thailand, guests must take off their shoes before entering a house.",
    "other": "In Japan, you must never stick your chopsticks upright in a bowl of rice.",
}


@pytest.mark.usefixtures("spark")
def test_norms_are_grouped_across_languages_with_their_dissent(folkways):
    folkways.put("a.jsonl", [{"url": f"https://{site}.example/", "text": text} for site, text in SHOES.items()])
    folkways.run("--set", "policy.min_norm_score=0", "--until", "group")

    def search(*arguments):
        return [json.loads(line) for line in folkways("norms", *arguments, "--format", "jsonl").out.splitlines()]

    shoes, *alone = sorted(search("--culture", "jp"), key=lambda group: (-group["members"], group["text"]))
    assert [group["text"] for group in alone] == [SHOES["b"], SHOES["other"]]
    chopsticks = alone[-1]
    sides = (shoes["support"], shoes["dissent"])
    assert (sides if shoes["stance"] == "for" else sides[::-1]) == (2, 1) and shoes["languages"] == ["eng", "ind"]
    assert {source["url"] for source in shoes["sources"]} >= {"https://c.example/", "https://opposed.example/"}
    assert shoes["nearest_culture"] == "TH" and shoes["distinctiveness"] < chopsticks["distinctiveness"]
    assert SHOES["other"] in [group["text"] for group in search("--topic", chopsticks["topic"], "--culture", "JP")]
    assert search("不要把筷子插在米饭里", "--limit", "1")[0]["text"] == SHOES["other"]
    assert "opposite stance" in folkways("norms").out
    folkways("forget", "--host", "other.example")
    assert "chopsticks" not in str(folkways.rows("norm_groups") + folkways.rows("norm_members"))


def test_a_norm_with_no_embedding_is_a_group_of_one(spark, folkways, empty_lake):
    from folkways.jobs.engines.frames import Frames
    from folkways.jobs.group.groups import describe_groups
    from folkways.jobs.group.members import find_members

    names, vector = ("a", "c", "other"), np.array([1, 0], np.float16)
    common = {"stance": "for", "culture": "JP", "batch": 1}
    norms = [
        common | {"item_id": name, "site": name, "text": SHOES[name], "language": "ind" if name == "c" else "eng"}
        for name in names
    ]
    empty_lake.write(NORMS, norms)
    empty_lake.write(DECISIONS, [{"item_id": name, "kind": "norm", "kept": True} for name in names])
    frames, settings = Frames(spark, empty_lake, "run", lambda: None), GroupSettings()

    def grouped():
        members = frames.stage(find_members(frames, settings))
        frames.replace(NORM_MEMBERS, members)
        frames.replace(NORM_GROUPS, describe_groups(frames, members, settings))
        return {group["group_id"]: group["support"] for group in best_supported(empty_lake, Search())}

    assert grouped() == {"a": 1, "c": 1, "other": 1}
    assert SHOES["other"] in folkways("norms", "chopsticks").out

    embedded = {"embedding": vector.tobytes(), "model": "encoder", "batch": 1}
    empty_lake.write(EMBEDDINGS, [embedded | {"item_id": name} for name in names[:2]])
    assert grouped() == {"a": 2, "other": 1}
    assert embedding_model(empty_lake, Search()) == "encoder"
    found = nearest(empty_lake, Search(), vector)
    assert [(group["group_id"], group["similarity"]) for group in found] == [("a", 1), ("other", None)]


@pytest.mark.usefixtures("spark")
def test_an_increment_regroups_around_a_dropped_leader_and_no_change_writes_nothing(empty_lake, monkeypatch):
    monkeypatch.setattr(job, "FEW_NORMS", 0)
    angles = {"a": 0, "b": 20, "c": 40, "new": 50, "thai": 75, "bare": None}
    norms = [
        {"item_id": name, "site": name, "text": name, "language": "eng", "culture": "TH" if name == "thai" else "JP"}
        | {"kind": "norm", "head": "norm", "score": 1 - rank / 10, "batch": 1}
        | {"embedding": angle is not None and at(angle).astype(np.float16).tobytes()}
        for rank, (name, angle) in enumerate(angles.items())
    ]
    for table in (NORMS, SCORES, EMBEDDINGS):
        empty_lake.write(table, norms[:-1] if table is EMBEDDINGS else norms)

    def grouped(dropped):
        empty_lake.write(DECISIONS, [row | {"kept": row["item_id"] != dropped} for row in norms], "kind = 'norm'")
        run = preview(empty_lake, {"group": {"threshold": 0.9}})
        run.record("done", Work("decide"))
        execute(job.Group(run))
        distances = {row["group_id"]: row["distinctiveness"] for row in empty_lake.rows(NORM_GROUPS)}
        return {row["item_id"]: row["group_id"] for row in empty_lake.rows(NORM_MEMBERS)}, distances

    assert grouped(dropped="new")[0] == {"a": "a", "b": "a", "c": "c", "thai": "thai", "bare": "bare"}
    members, distances = grouped(dropped="a")
    assert members == {"b": "b", "c": "b", "new": "new", "thai": "thai", "bare": "bare"}
    assert distances == pytest.approx({"b": 0.426, "new": 0.094, "thai": 0.094, "bare": None}, abs=0.001)
    version = empty_lake.delta(NORM_MEMBERS).version()
    assert grouped(dropped="a") == (members, distances) and empty_lake.delta(NORM_MEMBERS).version() == version


@pytest.mark.usefixtures("spark")
def test_an_item_with_a_benchmarks_question_is_dropped_with_its_id(folkways):
    question = "Which hand is used to pass food at a Javanese table?"
    folkways.put("a.jsonl", [page(1), page(2) | {"text": f"{prose(2)} {question.upper()}"}])
    quiz = folkways.folder / "quiz.csv"
    quiz.write_text(f"ID;Question;Answer\nq7;{question};right\n")
    folkways.run("--set", f"policy.benchmarks={quiz}", *UNSCORED, "--until", "decide")
    [dropped] = folkways.rows("decisions", "kind = 'document' and not kept")
    assert (dropped["reason"], dropped["benchmark"], dropped["question_id"]) == ("contaminated", "quiz.csv", "q7")
    assert "question q7 of quiz.csv" in folkways("explain", dropped["item_id"]).out
    quiz.write_text("question\nIs this any other question than the first one was?\n")
    assert "needs `decontaminate`" in folkways("decide", "--set", f"policy.benchmarks={quiz}", status=2).err


@pytest.mark.parametrize(
    ("name", "content", "hint"),
    [
        ("a.jsonl", "", "no questions"),
        ("a.txt", "\n\n", "no questions"),
        ("a.jsonl", '{"query": "Why?"}', "query"),
        (None, "", "No file"),
    ],
)
def test_an_unusable_benchmark_is_refused_before_anything_is_read(folkways, name, content, hint):
    folkways.put("a.jsonl", [page(1)])
    (folkways.folder / (name or "other")).write_text(content)
    assert hint in folkways.run("--set", f"policy.benchmarks={folkways.folder / (name or 'gone')}", status=2).err
    assert folkways.rows("batches") == []
