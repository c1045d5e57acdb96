"""How well norms are grouped: `python -m benchmarks.grouping --data DIR [--tune]`.

A merge is right if the norms are the same and count as support, or are opposed and count as dissent.
"""

import argparse
from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import combinations
from pathlib import Path
from typing import NamedTuple

import numpy as np
import yaml

from benchmarks.pairs import Pair, Sentence, changed_words, real_pairs, written_pairs
from folkways.conf.codes import language_code
from folkways.conf.pack import pack_languages
from folkways.conf.scoring import ScoreSettings
from folkways.conf.settings import GroupSettings
from folkways.inference.downloads import fetch_models
from folkways.udfs.dedupe.grouping import Leaders, Norm
from folkways.udfs.dedupe.sameness import TRANSLATED, Statement, belong_together, may_be_reworded, statement_of
from folkways.udfs.mining.norms.stance import stance_of, without_denial
from folkways.udfs.mining.supplied import supplied_norms
from folkways.udfs.scoring.scorer import Scorer
from folkways.udfs.text.codepoints import Array
from training.data import rows

PRECISION = 0.9
LOWEST, MARGIN = 0.9, 0.03
"""A language's threshold is the margin above its nearest wrong pair in the tuning half, and at least `LOWEST`."""
FEWEST = 5
"""A precision counts as measured if it rests on this many merges, in each half."""


class Compared(NamedTuple):
    """A labelled pair, as the grouping sees it."""

    pair: Pair
    one: Statement
    other: Statement
    cosine: float

    @property
    def languages(self) -> frozenset[str]:
        """One language or two."""
        return frozenset((self.one.language, self.other.language))

    @property
    def right(self) -> bool:
        """Whether merging the pair would be right."""
        return self.pair.label == ("same" if self.one.stance == self.other.stance else "opposed")


def statement(sentence: Sentence) -> Statement:
    """The sentence, with the stance that `mine` gives it."""
    [norm] = supplied_norms(defaultdict(lambda: None, sentence._asdict() | {"media": "norm"}))
    return statement_of(sentence.text, sentence.language, stance_of(norm, sentence.language))


def read(scorer: Scorer, sentences: Iterable[Sentence]) -> dict[Sentence, tuple[Statement, Array]]:
    """Each sentence's statement and embedding, as the pipeline makes them."""
    known = {sentence: statement(sentence) for sentence in dict.fromkeys(sentences)}
    texts = [without_denial(text, code) if each.stance == "against" else text for (code, text), each in known.items()]
    vectors = scorer.embed(texts).astype(np.float32)
    return {sentence: (known[sentence], vector) for sentence, vector in zip(known, vectors, strict=True)}


def compare(scorer: Scorer, pairs: Sequence[Pair]) -> list[Compared]:
    """The pairs with their cosines."""
    known = read(scorer, (sentence for pair in pairs for sentence in pair[:2]))
    sides = ((pair, *known[pair.one], *known[pair.other]) for pair in pairs)
    return [Compared(pair, one, other, float(ours @ theirs)) for pair, one, ours, other, theirs in sides]


def figures(pairs: Sequence[Compared], settings: GroupSettings | None = None) -> str:
    """Precision and recall, as counts."""
    settings = settings or GroupSettings()
    merged = [each.right for each in pairs if belong_together(each.one, each.other, each.cosine, settings)]
    wanted = sum(each.pair.label != "different" for each in pairs)
    return f"precision {sum(merged)}/{len(merged)}, recall {sum(merged)}/{wanted}, of {len(pairs)} pairs"


def tune(pairs: Sequence[Compared]) -> None:
    """Prints each pack's `grouping`. The held-out half chooses no threshold, but can refuse one."""
    candidates = defaultdict(list)
    for each in pairs:
        if may_be_reworded(each.one, each.other):
            candidates[each.languages].append(each)

    def holds(languages: Iterable[str], threshold: float) -> bool:
        merged = [each for each in candidates[frozenset(languages)] if each.cosine >= threshold]
        halves = [[each.right for each in merged if each.pair.held_out == half] for half in (False, True)]
        real = [each.right for each in merged if each.pair.real]
        return min(map(len, halves)) >= FEWEST and all(sum(part) >= PRECISION * len(part) for part in (*halves, real))

    for language in pack_languages():
        wrong = [each.cosine for each in candidates[frozenset([language])] if not (each.right or each.pair.held_out)]
        threshold = round(max(LOWEST, max(wrong, default=0) + MARGIN), 2)
        others = [other for other in pack_languages() if other != language and holds((language, other), TRANSLATED)]
        own = f"threshold: {threshold}, " if holds([language], threshold) else ""
        print(f"{language} grouping: {{{own}translations: [{', '.join(others)}]}}")


def report(pairs: Sequence[Compared]) -> None:
    """Prints the figures of the held-out half, by language and by source."""
    held_out = [each for each in pairs if each.pair.held_out]
    for language in pack_languages():
        own = [each for each in held_out if each.languages == {language}]
        across = [each for each in held_out if each.languages > {language}]
        print(f"{language}: {figures(own)}; with other languages: {figures(across)}")
    for real, name in ((True, "real"), (False, "model-written")):
        for count, kind in ((1, "one language"), (2, "two languages")):
            chosen = [each for each in held_out if each.pair.real == real and len(each.languages) == count]
            print(f"{name}, {kind}: {figures(chosen)}")
    loose = GroupSettings(threshold=0.9, translated_threshold=0.72, opposed_threshold=0.8)
    print(
        f"real, by cosines of 0.9, 0.72 and 0.8 alone: {figures([each for each in held_out if each.pair.real], loose)}"
    )


def opposites() -> list[Pair]:
    """Each norm of `opposites.yaml` with its opposite, and with another prohibition."""
    entries = yaml.safe_load(Path(__file__).with_name("opposites.yaml").read_text("utf-8"))
    return [
        Pair(Sentence(language, norm), Sentence(language, text), label, held_out=True)
        for language, norm, *others in entries
        for text, label in zip(others, ("opposed", "different"), strict=True)
    ]


def parallel_statements(data: Path) -> dict[str, list[tuple[str, Sentence]]]:
    """By source, each version of a statement that exists in several languages, with the statement's key."""
    versions: dict[tuple[str, str], dict[str, str]] = defaultdict(dict)
    for path in sorted(data.glob("norms/*.jsonl.gz")):
        for row in rows(path):
            if row["source"] == "kyoto":  # Its articles are aligned sentence by sentence.
                for number, sentence in enumerate(row["sentences"]):
                    if sentence["is_norm"]:
                        versions["kyoto", f"{row['group']}:{number}"][row["lang"]] = sentence["text"]
            elif row["source"] in ("normdial", "sib200") and "test" in path.name:
                versions[row["source"], row["group"]][row["lang"]] = row["text"]
    sets: dict[str, list[tuple[str, Sentence]]] = defaultdict(list)
    for (source, key), texts in versions.items():
        if len(texts) > 1:
            sets[source] += [(key, Sentence(language_code(code) or code, text)) for code, text in texts.items()]
    return sets


def report_groups(scorer: Scorer, source: str, statements: Sequence[tuple[str, Sentence]]) -> None:
    """Groups parallel statements as the job does, and prints precision and recall over their pairs."""
    known = read(scorer, (sentence for _, sentence in statements))
    norms = [Norm(str(number), known[sentence][0]) for number, (_, sentence) in enumerate(statements)]
    groups = Leaders(GroupSettings()).place(norms, np.stack([known[sentence][1] for _, sentence in statements]))
    placed = [(key, placement.group_id) for (key, _), placement in zip(statements, groups, strict=True)]
    pairs = [(one[0] == other[0], one[1] == other[1]) for one, other in combinations(placed, 2)]
    right, (wanted, found) = sum(map(all, pairs)), map(sum, zip(*pairs, strict=True))
    print(f"{source}, {len(placed)} texts: precision {right}/{found}, recall {right}/{wanted}")


def main() -> None:
    """Prints the figures, or with `--tune` the values for the packs."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, required=True)
    parser.add_argument("--tune", action="store_true", help="print each pack's `grouping`")
    arguments, scorer = parser.parse_args(), Scorer(ScoreSettings(), fetch_models(ScoreSettings()))
    pairs = compare(scorer, [*real_pairs(arguments.data), *written_pairs()])
    if arguments.tune:
        tune(pairs)
        return
    report(pairs)
    print(f"opposites: {figures(compare(scorer, opposites()))}")
    print(f"one changed word: {figures(compare(scorer, list(changed_words())))}")
    for source, statements in parallel_statements(arguments.data).items():
        report_groups(scorer, source, statements)


if __name__ == "__main__":
    main()
