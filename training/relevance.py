"""Fits the estimate of a document's relevance from its customs signal, and prints its two constants."""

import argparse
from pathlib import Path

import numpy as np
import pyarrow as pa
from scipy.stats import spearmanr
from sklearn.linear_model import LogisticRegression

from folkways.conf.pack import pack_languages
from folkways.conf.policy import Policy
from folkways.conf.scoring import ScoreSettings
from folkways.inference.downloads import fetch_models
from folkways.udfs.scoring.scorer import Scorer
from folkways.udfs.signals.customs import customs_signal
from folkways.udfs.text.codepoints import Array
from training.heads.pages import page_labels
from training.heads.texts import OPEN_WEB, Text, real_texts, text_hash

PAGES = 2000


def sample(data: Path) -> list[Text]:
    """Web pages in languages with a pack, which the `relevance` head did not learn from."""
    seen, sources = page_labels(), (*OPEN_WEB, "web_pool")
    texts = {text_hash(text.text): text for text in real_texts(data) if text.source in sources}
    return [texts[key] for key in sorted(texts) if key not in seen and texts[key].language in pack_languages()][:PAGES]


def encoder_scores(pages: list[Text]) -> Array:
    """Each page's `relevance` score."""
    rows = [
        {"item_id": str(at), "kind": "document", "language": page.language, "text": page.text}
        for at, page in enumerate(pages)
    ]
    settings = ScoreSettings(cascade=False)
    scores = Scorer(settings, fetch_models(settings)).score(pa.Table.from_pylist(rows)).scores.to_pylist()
    by_page = {int(row["item_id"]): row["score"] for row in scores if row["head"] == "relevance"}
    return np.array([by_page[at] for at in range(len(pages))])


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m training.relevance", description=__doc__)
    parser.add_argument("--data", type=Path, required=True, help="the folder of the training data")
    pages = sample(parser.parse_args().data)
    signals, scores = np.array([customs_signal(page.text, page.language) for page in pages]), encoder_scores(pages)
    # Each page is both a positive and a negative example, weighted by its score.
    inputs, labels = np.tile(signals, 2)[:, None], np.repeat([1, 0], len(pages))
    model = LogisticRegression(C=1000).fit(inputs, labels, np.concatenate([scores, 1 - scores]))
    print(f"SLOPE, BIAS = {model.coef_[0, 0]:.2f}, {model.intercept_[0]:.2f}")
    estimates, spared = model.predict_proba(signals[:, None])[:, 1], signals < Policy().min_customs_signal
    for name, among in (("all pages", signals >= 0), ("spared pages", spared)):
        print(
            f"{name}: {among.sum()}, mean score {scores[among].mean():.3f} and estimate {estimates[among].mean():.3f}, "
            f"error {np.abs(scores - estimates)[among].mean():.3f}, {(scores[among] >= 0.5).sum()} score 0.5 or more, "
            f"rank correlation {spearmanr(scores[among], estimates[among])[0]:.2f}"
        )


if __name__ == "__main__":
    main()
