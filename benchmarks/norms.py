"""Measures norm mining and the `norm` head on the evaluation data, without Spark or Ray.

python -m benchmarks.norms --data DIR [--heads FILE] [--encoder NAME]
"""

import argparse
import json
from pathlib import Path

import pyarrow as pa

from folkways.conf.scoring import DEFAULT_ENCODER, ScoreSettings
from folkways.inference.downloads import fetch_models
from folkways.udfs.batches import Row
from folkways.udfs.mining.norms import Norm, find_norms
from folkways.udfs.scoring.scorer import Scorer
from folkways.udfs.signals.culture.subject import about
from training.data import language_of, rows


def mine(row: Row) -> list[Norm]:
    """The page's candidates, given its labelled language."""
    return find_norms(row["text"], language_of(row), about(row["text"], language_of(row)))


def kept_norms(pages: list[Row], scorer: Scorer) -> list[list[Norm]]:
    """For each page, the candidates that the default policy keeps."""
    mined = [mine(page) for page in pages]
    items = [
        {"item_id": f"{index}:{norm.text}", "kind": "norm", "language": language_of(pages[index]), "stance": None}
        | {name: getattr(norm, name) for name in ("text", "before", "after", "cue", "page_customs")}
        for index, norms in enumerate(mined)
        for norm in norms
        if not norm.stereotype
    ]
    scores = scorer.score(pa.Table.from_pylist(items)).scores.to_pylist() if items else []
    kept = {row["item_id"] for row in scores if row["head"] == "norm" and row["score"] >= 0.5}
    return [[norm for norm in norms if f"{index}:{norm.text}" in kept] for index, norms in enumerate(mined)]


def agreement(articles: list[Row], found: list[list[Norm]]) -> dict[str, float]:
    """Precision, recall and F1. A labelled sentence counts as found if it contains a mined one, or is part of one."""
    verdicts = []
    for article, norms in zip(articles, found, strict=True):
        texts = ["".join(norm.text.split()) for norm in norms]
        for sentence in article["sentences"]:
            gold = "".join(sentence["text"].split())
            verdicts.append((any(gold in text or text in gold for text in texts), sentence["is_norm"]))
    right = sum(got and wanted for got, wanted in verdicts)
    got, wanted = (max(sum(column), 1) for column in zip(*verdicts, strict=True))
    return {"precision": right / got, "recall": right / wanted, "f1": 2 * right / (got + wanted)}


def measure(data: Path, scorer: Scorer) -> dict[str, float]:
    """Every figure, by name."""
    articles = rows(data / "norms" / "documents_test.jsonl.gz")
    news = rows(data / "web" / "text" / "ntrex_news.jsonl.gz")
    negatives = [row for row in rows(data / "norms" / "statements_test.jsonl.gz") if not row["is_norm"]]
    kept = kept_norms(articles, scorer)
    cultures = [
        ((norm.culture or "")[:2], article["culture"])
        for article, norms in zip(articles, kept, strict=True)
        for norm in norms
        if article["culture"]
    ]
    named = [got == wanted for got, wanted in cultures if got]
    news_sentences = sum(len(page["text"].splitlines()) for page in news)
    return {
        "candidate_recall": agreement(articles, [mine(article) for article in articles])["recall"],
        **agreement(articles, kept),
        "news_kept": sum(map(len, kept_norms(news, scorer))) / news_sentences,
        "hard_negatives_kept": sum(map(bool, kept_norms(negatives, scorer))) / len(negatives),
        "culture_precision": sum(named) / max(len(named), 1),
        "culture_coverage": len(named) / max(len(cultures), 1),
    }


def main() -> None:
    """Print the figures as JSON."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, required=True, help="the folder of the evaluation data")
    parser.add_argument("--heads", type=Path)
    parser.add_argument("--encoder", default=DEFAULT_ENCODER)
    arguments = parser.parse_args()
    settings = ScoreSettings(encoder=arguments.encoder, heads=arguments.heads)
    figures = measure(arguments.data, Scorer(settings, fetch_models(settings)))
    print(json.dumps({name: round(value, 4) for name, value in figures.items()}, indent=2))


if __name__ == "__main__":
    main()
