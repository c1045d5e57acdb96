"""Measures norm mining and the norm heads on the evaluation data, without Spark or Ray.

python -m benchmarks.norms --data DIR [--heads FILE] [--encoder NAME]
"""

import argparse
import json
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import asdict
from pathlib import Path

import pyarrow as pa

from folkways.conf.policy import Policy
from folkways.conf.scoring import DEFAULT_ENCODER, ScoreSettings
from folkways.inference.downloads import fetch_models
from folkways.jobs.score.queue import QUEUED
from folkways.udfs.batches import Row
from folkways.udfs.mining.norms import find_norms
from folkways.udfs.scoring.scorer import Scorer
from folkways.udfs.selection.policy import LIKELY_STEREOTYPE
from folkways.udfs.signals.culture.subject import about
from training.data import language_of, rows

Pair = tuple[bool, bool]
"""What the pipeline says, and what the label says."""


def scored(sentences: list[Row], scorer: Scorer) -> list[Row]:
    """The sentences with their `topic`, and each other head's score as `NAME_score`."""
    items = [row | {"item_id": str(number), "kind": "norm"} for number, row in enumerate(sentences)]
    for row in scorer.score(pa.Table.from_pylist(items, QUEUED)).scores.to_pylist():
        found = {"topic": row["label"]} if row["head"] == "topic" else {f"{row['head']}_score": row["score"]}
        items[int(row["item_id"])].update(found)
    return items


def candidates(pages: list[Row], scorer: Scorer) -> list[list[Row]]:
    """Each page's scored candidates, given its labelled language."""
    mined, by_page = [], defaultdict(list)
    for number, page in enumerate(pages):
        text, language = page["text"], language_of(page)
        for norm in find_norms(text, language, about(text, language)):
            mined.append(asdict(norm) | {"page": number, "language": language, "customs_signal": norm.page_customs})
    for row in scored(mined, scorer):
        by_page[row["page"]].append(row)
    return [by_page[number] for number in range(len(pages))]


def is_stereotype(norm: Row) -> bool:
    """Whether the word lists or the head flag it."""
    return bool(norm.get("stereotype") or norm["stereotype_score"] >= LIKELY_STEREOTYPE)


def is_kept(norm: Row | None) -> bool:
    """Whether the default policy keeps it."""
    return norm is not None and norm["norm_score"] >= Policy().min_norm_score and not is_stereotype(norm)


def match(sentence: Row, others: Iterable[Row]) -> Row | None:
    """The first of the others that contains the sentence, or is part of it."""
    text = "".join(sentence["text"].split())
    return next((row for row in others if (other := "".join(row["text"].split())) in text or text in other), None)


def share(flags: Iterable[object]) -> float:
    """The share that is true."""
    values = list(map(bool, flags))
    return round(sum(values) / max(len(values), 1), 4)


def agreement(pairs: Sequence[Pair]) -> dict[str, float]:
    """Precision, recall and F1."""
    precision, recall = share(true for got, true in pairs if got), share(got for got, true in pairs if true)
    return {
        "precision": precision,
        "recall": recall,
        "f1": round(2 * precision * recall / (precision + recall or 1), 4),
    }


def on_customs(data: Path, scorer: Scorer) -> Row:
    """Passages on customs. A label on which the two passes differ is not scored."""
    articles = rows(data / "customs" / "articles_test.jsonl.gz")
    pages = [row | {"text": "\n".join(filter(None, (row["title"], row["heading"], row["text"])))} for row in articles]
    found = dict(zip((row["id"] for row in articles), candidates(pages, scorer), strict=True))
    languages, by_language, right = {row["id"]: row["lang"] for row in articles}, defaultdict(list), []
    labels = [row for row in rows(data / "customs" / "sentences_test.jsonl.gz") if row["is_norm"] is not None]
    for label in labels:
        norm = match(label, filter(is_kept, found[label["id"]]))
        by_language[languages[label["id"]]].append((norm is not None, label["is_norm"]))
        right += [(norm, label)] if norm and label["is_norm"] else []
    mined = [match(label, found[label["id"]]) for label in labels if label["is_norm"]]
    countries = [((norm["culture"] or "")[:2], label["country"]) for norm, label in right if label["country"]]
    return {
        "candidate_recall": share(mined),
        "norm": agreement([pair for pairs in by_language.values() for pair in pairs]),
        "f1_by_language": {language: agreement(pairs)["f1"] for language, pairs in sorted(by_language.items())},
        "topic_accuracy": share(norm["topic"] == label["topic"] for norm, label in right if label["topic"]),
        "alone": agreement(
            [(n["alone_score"] >= 0.5, label["alone"]) for n, label in right if label["alone"] is not None]
        ),
        "country_precision": share(got == wanted for got, wanted in countries if got),
        "country_coverage": share(got for got, _ in countries),
        "norms_lost_to_the_stereotype_head": share(n["stereotype_score"] >= LIKELY_STEREOTYPE for n in mined if n),
        "norms_lost_to_the_word_lists": share(norm["stereotype"] for norm in mined if norm),
    }


def on_the_web(data: Path, scorer: Scorer) -> Row:
    """Ordinary pages. Only their likeliest sentences were labelled, and any other counts as false."""
    pages = rows(data / "customs" / "web_test.jsonl.gz")
    possible = rows(data / "customs" / "web_sentences_test.jsonl.gz")
    kept = [
        match(norm, (label for label in possible if label["id"] == page["id"]))
        for page, norms in zip(pages, candidates(pages, scorer), strict=True)
        for norm in filter(is_kept, norms)
    ]
    return {"kept": len(kept), "false_in_1000_pages": round(1000 * kept.count(None) / len(pages), 2)}


def on_stereotypes(data: Path, scorer: Scorer) -> Row:
    """Published stereotypes that are whole sentences. The head reads each, whether or not it is a candidate."""
    labelled = rows(data / "customs" / "stereotypes_test.jsonl.gz")
    pages = [row for row in labelled if row["is_stereotype"] and row["form"] == "sentence"]
    read = scored([{"text": row["text"], "language": language_of(row)} for row in pages], scorer)
    found = candidates(pages, scorer)
    return {
        "sentences": len(pages),
        "flagged_by_the_head": share(map(is_stereotype, read)),
        "flagged_by_the_word_lists": share(any(norm["stereotype"] for norm in norms) for norms in found),
        "kept": share(any(map(is_kept, norms)) for norms in found),
    }


def main() -> None:
    """Print the figures as JSON."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, required=True, help="the folder of the evaluation data")
    parser.add_argument("--heads", type=Path)
    parser.add_argument("--encoder", default=DEFAULT_ENCODER)
    arguments = parser.parse_args()
    settings = ScoreSettings(encoder=arguments.encoder, heads=arguments.heads)
    scorer = Scorer(settings, fetch_models(settings))
    for measure in (on_customs, on_stereotypes, on_the_web):
        print(json.dumps({measure.__name__: measure(arguments.data, scorer)}, indent=2), flush=True)


if __name__ == "__main__":
    main()
