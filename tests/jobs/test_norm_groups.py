import json

import numpy as np
import pytest

from folkways.conf.settings import GroupSettings
from folkways.lake.norm_search import Search, best_supported, embedding_model, nearest
from folkways.lake.tables import DECISIONS, EMBEDDINGS, NORM_GROUPS, NORM_MEMBERS, NORMS
from tests.driving import UNSCORED, page, prose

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
    from folkways.jobs.group.groups import describe_groups, find_members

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
