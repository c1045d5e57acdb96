"""The two kinds of fastText model, each of which gives the probabilities of a passage's languages."""

import struct
from collections import defaultdict
from functools import cache
from pathlib import Path

from folkways.conf.codes import UNKNOWN, language_code
from folkways.errors import UsageError
from folkways.udfs.signals.language.calibration import likeliest
from folkways.udfs.signals.language.model_file import EMBEDDED, REMEDY, Weights, read_model
from folkways.udfs.signals.language.passages import Passage
from folkways.udfs.signals.language.vocabulary import Vocabulary
from folkways.udfs.signals.language.word_scores import WordScorer

_TOP = 8


class NaiveBayes:
    """A model that `training.language` built. Its logits add up over words, so the words' scores are all it needs."""

    def __init__(self, labels: list[str], weights: Weights) -> None:
        self.labels, self.codes, self.scorer = labels, _language_codes(labels), WordScorer(labels, weights)
        self.vocabulary = Vocabulary.from_bytes(weights.appendix, len(labels) - 1) if weights.appendix else None

    def probabilities(self, passage: Passage) -> dict[str, float]:
        """The probabilities of the most likely languages, which may include `und`. It needs this model's evidence."""
        found: dict[str, float] = defaultdict(float)
        if passage.script in self.scorer.labels_per_script and (ranked := likeliest(passage.words, passage.evidence)):
            own, best = 1.0, ranked[0][0]
            if self.vocabulary and self.codes[best] != UNKNOWN:
                own = self.vocabulary.plausibility(best, passage.sample, passage.words, passage.script)
            for label, probability in ranked:
                found[self.codes[label]] += own * probability
            found[UNKNOWN] += 1 - own
        return found


class Classifier:
    """Any other fastText model, which fastText runs."""

    def __init__(self, labels: list[str], path: Path) -> None:
        import fasttext

        self.labels, self.codes = labels, _language_codes(labels)
        self._fasttext, self._code_of = fasttext.load_model(str(path)), dict(zip(labels, self.codes, strict=True))

    def probabilities(self, passage: Passage) -> dict[str, float]:
        """The probabilities of the most likely languages, which may include `und`."""
        labels, shares = self._fasttext.predict(" ".join(passage.spelled()), k=_TOP, on_unicode_error="replace")
        found: dict[str, float] = defaultdict(float)
        total = max(1.0, float(shares.sum()))
        for label, share in zip(labels, shares.tolist(), strict=True):
            found[self._code_of[label]] += share / total
        return found


def load_model(path: Path) -> NaiveBayes | Classifier:
    """The model in a fastText file."""
    try:
        labels, weights = read_model(path)
        model = NaiveBayes(labels, weights) if weights else Classifier(labels, path)
    except (ValueError, RuntimeError, MemoryError, struct.error) as error:
        raise UsageError(f"The language model {path} is damaged. Download or build it again.") from error
    if set(model.codes) <= {UNKNOWN}:
        raise UsageError(f"The fastText model {path} has no languages among its labels. {REMEDY}")
    return model


@cache
def embedded_model() -> NaiveBayes:
    """The model that comes with Folkways."""
    model = load_model(EMBEDDED)
    assert isinstance(model, NaiveBayes)
    return model


def _language_codes(labels: list[str]) -> list[str]:
    codes = {label: language_code(label) or UNKNOWN for label in labels}
    if "__label__sq" in codes and "__label__als" in codes:
        # These are Wikipedia's codes, as in lid.176, where `als` is Alemannic and not Albanian.
        codes["__label__als"] = "gsw"
    return [codes[label] for label in labels]
