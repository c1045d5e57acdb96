"""Identifies the language of a text, its script, and each language's share of it."""

from collections import defaultdict
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from folkways.conf.codes import UNKNOWN
from folkways.udfs.signals.language.mixing import MIN_SHARE, split_mixed
from folkways.udfs.signals.language.model import NaiveBayes, embedded_model, load_model
from folkways.udfs.signals.language.model_file import EMBEDDED
from folkways.udfs.signals.language.passages import Passage, by_script, largest_first
from folkways.udfs.signals.language.sample import HEADING, samples
from folkways.udfs.signals.language.script import HAN, han_variant, script_named, script_of
from folkways.udfs.signals.language.words import split_words

SURE = 0.9
ENOUGH_LETTERS = 150
"""A larger sample is read if the score is under `SURE`, or the sample has fewer letters than this."""
MINOR_LETTERS = 12
"""A second script with fewer letters than this is treated as a name or a term, not as a language."""
MINOR_SCORE = 0.6
FEW_LETTERS = 12
"""With fewer letters than this, the score shrinks in proportion."""

Shares = tuple[tuple[str, float], ...]
Reading = tuple[str, Passage, dict[str, float]]
"""A part of a sample, with its likeliest language and the probabilities of several."""


class Guess(NamedTuple):
    """The language of a text. The fields are in the order of the signal's columns."""

    language: str
    script: str | None
    """ISO 15924; None for a text with no letters."""
    score: float
    """From 0 to 1; 0 for `und`."""
    runner_up: str | None = None
    """The next likeliest language. For `und`, the nearest known one."""
    runner_up_score: float | None = None
    shares: Shares = ()
    """Each language's share of the text, largest first; empty for `und`."""


class Identifier:
    """Identifies languages with a fastText model, by default the embedded one.

    Finding where a text changes language needs a naive Bayes model. With any other, the embedded one does that part.
    """

    def __init__(self, model: Path = EMBEDDED) -> None:
        self.model = embedded_model() if model == EMBEDDED else load_model(model)
        self.scorer = (self.model if isinstance(self.model, NaiveBayes) else embedded_model()).scorer

    @cached_property
    def scripts(self) -> dict[str, set[str]]:
        """Each language that the model knows, with the scripts that its labels name, if any."""
        scripts: dict[str, set[str]] = {code: set() for code in self.model.codes if code != UNKNOWN}
        for label, code in zip(self.model.labels, self.model.codes, strict=True):
            if code in scripts and (script := script_named(label)):
                scripts[code].add(script)
        return scripts

    def identify(self, text: str) -> Guess:
        """Reads a sample of bounded size, and a larger one only if the result is uncertain."""
        guess = None
        for sample in samples(text):
            if passages := by_script(self.scorer, sample):
                guess = self._judge(passages)
                if guess.score >= SURE and passages[0].size >= ENOUGH_LETTERS and len(guess.shares) == 1:
                    break
        return guess or Guess(UNKNOWN, _first_script(text), 0.0)

    def _judge(self, passages: list[Passage]) -> Guess:
        readings: list[Reading] = []
        for part in _parts(passages):
            found = self.model.probabilities(part) or {UNKNOWN: 1.0}
            language = max(found, key=found.__getitem__)
            if not readings or language != UNKNOWN and found[language] >= MINOR_SCORE:
                readings.append((language, part, found))
        (language, part, scores), shares = (readings[0], None) if len(readings) == 1 else _blended(readings)
        scale = min(1.0, sum([part.size for _, part, _ in readings]) / FEW_LETTERS)
        score = scores.pop(language) * scale
        scores.pop(UNKNOWN, None)
        rival = max(scores, key=scores.__getitem__, default=None)
        runner_up = rival, None if rival is None else round(scores[rival] * scale, 4)
        script = han_variant("".join(part.spelled()), language) if part.script == HAN else part.script
        if language == UNKNOWN:
            return Guess(UNKNOWN, script, 0.0, *runner_up)
        return Guess(language, script, round(min(score, 1.0), 4), *runner_up, shares or ((language, 1.0),))


def _blended(readings: list[Reading]) -> tuple[Reading, Shares]:
    """The largest language, its largest part and the scores of the whole, and then each language's share."""
    sizes: dict[str, float] = defaultdict(float)
    for language, part, _ in readings:
        sizes[language] += part.size
    # Shares are squared, so that a second language does not push a clear majority under the score threshold.
    scores: dict[str, float] = defaultdict(float)
    total, squares = sum(sizes.values()), sum(size * size for size in sizes.values())
    for language, part, found in readings:
        for code, probability in found.items():
            scores[code] += probability * part.size * sizes[language] / squares
    ranked = sorted(sizes, key=lambda code: -sizes[code])
    largest = next(part for language, part, _ in readings if language == ranked[0])
    return (ranked[0], largest, scores), tuple((code, round(sizes[code] / total, 3)) for code in ranked)


def _parts(passages: list[Passage]) -> list[Passage]:
    """The parts of the sample that may each be in a different language, largest first."""
    main, *others = passages
    parts = split_mixed(main)
    for passage in others:
        least = max(MINOR_LETTERS, MIN_SHARE * sum(each.size for each in passages))
        is_hanja = (main.script, passage.script) == ("Hang", HAN) and passage.size < main.size / 2
        if passage.size >= least and not is_hanja and not passage.has_only_names:
            parts += split_mixed(passage, depth=1)
    return largest_first(parts)


def _first_script(text: str) -> str | None:
    """The script of a text whose sample is empty, such as a language menu alone."""
    words = split_words(text[:HEADING])
    script = script_of(words[0][0]) if words else None
    return han_variant(words[0], UNKNOWN) if script == HAN else script
