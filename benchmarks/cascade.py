"""Measures what the cascade loses and saves, by scoring the same items with it and without it.

python -m benchmarks.cascade --lake LAKE [--items N]    a sample of a lake's items
python -m benchmarks.cascade --data DIR                 the norm candidates of the evaluation pages on customs
"""

import argparse
import json
import time
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import asdict
from pathlib import Path

import pyarrow as pa

from folkways.conf.policy import Policy
from folkways.conf.scoring import KINDS, ScoreSettings
from folkways.inference.downloads import fetch_models
from folkways.jobs.score.queue import CONTENT, QUEUED
from folkways.lake.store import Lake
from folkways.lake.tables import ITEMS, SCORES, id_column
from folkways.udfs.batches import Row
from folkways.udfs.mining.norms import find_norms
from folkways.udfs.scoring.scorer import Scorer
from folkways.udfs.selection.policy import MAIN_HEAD
from folkways.udfs.signals.culture.subject import about
from training.data import language_of, rows

Scores = Mapping[tuple[str, str], Row]
"""Rows of `scores`, by item and head."""


def from_lake(lake: Lake, most: int) -> Iterator[Row]:
    """Up to that many scored items of each kind. Ids are hashes, so the first by id are a random sample."""
    for kind in KINDS:
        key, table = id_column(kind), ITEMS[kind]
        query = f"""
            select {key} as item_id, language, {", ".join(CONTENT[kind])} from {table.name}
            where {key} in (select item_id from scores) order by {key} limit {most}"""
        for row in lake.select(query, table, SCORES):
            spoken = {"text": "\n".join(turn["text"] for turn in row["turns"])} if kind == "dialogue" else {}
            yield row | spoken | {"kind": kind}


def from_data(data: Path) -> Iterator[Row]:
    """The norm candidates of the test passages and guides."""
    pages = rows(data / "customs" / "articles_test.jsonl.gz") + rows(data / "norms" / "documents_test.jsonl.gz")
    for number, page in enumerate(pages):
        text, language = "\n".join(filter(None, map(page.get, ("title", "heading", "text")))), language_of(page)
        for norm in find_norms(text, language, about(text, language)):
            facts = {"item_id": f"{number}/{norm.start}", "kind": "norm", "language": language}
            yield asdict(norm) | facts | {"customs_signal": norm.page_customs}


def timed(scorer: Scorer, items: Sequence[Row]) -> tuple[Scores, float]:
    """The scores, and the CPU seconds that they took from strings."""
    table, start = pa.Table.from_pylist(items, QUEUED), time.process_time()
    scores = scorer.score(table).scores
    seconds = time.process_time() - start
    return {(row["item_id"], row["head"]): row for row in scores.to_pylist()}, seconds


def passes(item: Row, scores: Scores) -> bool:
    """Whether its main score is 0.5 or more. A dialogue must be usable, and passes with any score if it has marks."""
    is_high = bool(scores[item["item_id"], MAIN_HEAD[item["kind"]]]["score"] >= 0.5)
    if item["kind"] == "dialogue" and item.get("usable") is not None:
        return item["usable"] >= Policy().min_dialogue_usable and (is_high or bool(item["marks"]))
    return is_high


def compare(items: Sequence[Row], exact: Scores, cheap: Scores) -> dict[str, int]:
    """How many items are spared, pass with the encoder, and change sides or topic with the cascade."""
    verdicts = [(passes(item, exact), passes(item, cheap)) for item in items]
    topics = [(item["item_id"], "topic") for item, both in zip(items, verdicts, strict=True) if all(both)]
    return {
        "items": len(items),
        "estimated": sum(cheap[item["item_id"], MAIN_HEAD[item["kind"]]]["estimated"] for item in items),
        "passing": sum(before for before, _ in verdicts),
        "lost": verdicts.count((True, False)),
        "gained": verdicts.count((False, True)),
        "other_topic": sum(exact[key]["label"] != cheap[key]["label"] for key in topics),
    }


def main() -> None:
    """Print a line of JSON for each kind, and for each of its languages."""
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    source = parser.add_mutually_exclusive_group(required=True)
    source.add_argument("--lake")
    source.add_argument("--data", type=Path, help="the folder of the evaluation data")
    parser.add_argument("--items", type=int, default=5000, help="the most items of each kind to take from a lake")
    arguments, by_kind = parser.parse_args(), defaultdict(list)
    for item in from_data(arguments.data) if arguments.data else from_lake(Lake(arguments.lake), arguments.items):
        by_kind[item["kind"]].append(item)
    scorers = [Scorer(ScoreSettings(cascade=on), fetch_models(ScoreSettings()), threads=1) for on in (False, True)]
    for scorer in scorers:
        scorer.embed(["This loads the tokenizer."])
    for kind, items in by_kind.items():
        (exact, before), (cheap, after) = (timed(scorer, items) for scorer in scorers)
        seconds = {"cpu_seconds_without": round(before, 1), "cpu_seconds_with": round(after, 1)}
        print(json.dumps({"kind": kind, "language": "all"} | compare(items, exact, cheap) | seconds))
        for language in sorted({item["language"] for item in items}):
            own = [item for item in items if item["language"] == language]
            print(json.dumps({"kind": kind, "language": language} | compare(own, exact, cheap)), flush=True)


if __name__ == "__main__":
    main()
