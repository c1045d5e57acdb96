"""Accuracy and speed of dialogue mining: `python -m benchmarks.dialogues --data DIR`."""

import argparse
import gzip
import json
import time
from collections import Counter, defaultdict
from pathlib import Path
from statistics import mean
from typing import Any

import langcodes

from folkways.udfs.dialogues import find_dialogues

Row = dict[str, Any]


def load(path: Path) -> list[Row]:
    with gzip.open(path, "rt", encoding="utf-8") as lines:
        return [json.loads(line) for line in lines]


def language_of(row: Row) -> str:
    code = row["lang"].replace("_", "-").split("-")[0]
    code = langcodes.Language.get(code, normalize=False).to_alpha3()
    return {"msa": "zsm", "ara": "arb", "cmn": "zho", "fil": "tgl", "swa": "swh"}.get(code, code)


def trigrams(text: str) -> Counter[str]:
    text = "".join(text.split()).casefold()
    return Counter(text[i : i + 3] for i in range(max(len(text) - 2, 1)))


def overlap(left: Counter[str], right: Counter[str]) -> float:
    return 2 * (left & right).total() / (left.total() + right.total())


def mined(row: Row) -> list[str]:
    dialogues = find_dialogues(row["text"], language_of(row))
    return list(dict.fromkeys(turn.text for dialogue in dialogues for turn in dialogue.turns))


def score(row: Row) -> float:
    """For prose, trigram F1 over all speech; otherwise F1 over turns, which match at a trigram F1 of 0.7."""
    found, gold = mined(row), list(dict.fromkeys(turn["text"] for turn in row["turns"]))
    if row["genre"] == "prose":
        return overlap(trigrams("".join(found)), trigrams("".join(gold)))
    unmatched = list(map(trigrams, gold))
    for turn in map(trigrams, found):
        overlaps = [overlap(turn, other) for other in unmatched]
        if overlaps and max(overlaps) >= 0.7:
            del unmatched[overlaps.index(max(overlaps))]
    return 2 * (len(gold) - len(unmatched)) / (len(found) + len(gold))


def report_accuracy(data: Path) -> None:
    for split in ("train", "test"):
        scores = defaultdict(list)
        for row in load(data / f"dialogues/in_text_{split}.jsonl.gz"):
            scores[row["genre"]].append(score(row))
        for genre, values in scores.items():
            print(f"{split} {genre}: F1 {mean(values):.3f} over {len(values)} texts")
        lookalikes = load(data / f"dialogues/lookalikes_{split}.jsonl.gz")
        print(f"{split} lookalikes: {sum(bool(mined(row)) for row in lookalikes)} of {len(lookalikes)} mined")
    news = load(data / "web/text/ntrex_news.jsonl.gz")
    print(f"news: {sum(bool(mined(row)) for row in news)} of {len(news)} mined")


def report_speed(data: Path) -> None:
    names = ("crawl_ind", "crawl_zsm", "thaigov", "ntrex_news")
    pages = [(row["text"], language_of(row)) for name in names for row in load(data / f"web/text/{name}.jsonl.gz")]
    tales = [(row["text"], language_of(row)) for row in load(data / "web/text/folktales_id.jsonl.gz")]
    # These passes also load the packs.
    plain = [page for page in pages if not find_dialogues(*page)]
    spoken = [tale for tale in tales if find_dialogues(*tale)]
    for name, group in (("pages without dialogue", plain), ("tales with dialogue", spoken)):
        started = time.process_time()
        for page in group:
            find_dialogues(*page)
        seconds = time.process_time() - started
        size = sum(len(text.encode()) for text, _ in group)
        print(f"{name}: {seconds * 1000 / (size / 3000):.2f} CPU ms per 3 KB over {len(group)} pages")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, required=True, help="the folder of evaluation data")
    folder = parser.parse_args().data
    report_accuracy(folder)
    report_speed(folder)
