"""Measures language identification: `python -m benchmarks.language --data DIR [--model MODEL] [--by-language]`."""

import argparse
import random
import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from statistics import mean

import numpy as np

from folkways.conf.codes import LANGUAGES
from folkways.inference.language_model import locate, model_version
from folkways.udfs.batches import Row
from folkways.udfs.signals.language.identifier import Guess, Identifier
from folkways.udfs.signals.language.word_scores import WordScorer
from training.data import rows
from training.language.corpus import stories

MALAY_CLUSTER = {"ind", "zsm", "jav", "min", "sun", "ban", "ace", "bug", "bjn", "mad", "bbc", "nij"}
SOUTHEAST_ASIAN = MALAY_CLUSTER | {"tgl", "ceb", "ilo", "war", "vie", "bew", "mak", "mui", "rej", "tet"}
SAME_LANGUAGE = dict.fromkeys(("ara", "acm", "acq", "aeb", "ajp", "apc", "ars", "ary", "arz"), "arb") | {"prs": "pes"}
MIXED = (("tgl", "eng"), ("ind", "eng"), ("zsm", "eng"), ("spa", "eng"), ("jav", "ind"))
THRESHOLD = 0.5

Results = list[tuple[Guess, str]]


def load(data: Path, name: str) -> list[Row]:
    return rows(data / f"{name}.jsonl.gz")


def merged(code: str) -> str:
    return SAME_LANGUAGE.get(code, code)


def f1_by_language(results: Results) -> dict[str, float]:
    pairs = [(merged(guess.language), merged(want)) for guess, want in results]
    right = Counter(want for got, want in pairs if got == want)
    predicted, expected = Counter(got for got, _ in pairs), Counter(want for _, want in pairs)
    return {code: 2 * right[code] / (predicted[code] + expected[code]) for code in sorted(expected)}


def accuracy(results: Results) -> float:
    return mean(merged(guess.language) == merged(want) for guess, want in results)


def show(name: str, value: float) -> None:
    print(f"{name:<60}{value:.4f}")


def measure_labels(identifier: Identifier, data: Path, by_language: bool) -> None:
    def run(texts: Iterable[Row], key: str = "lang") -> Results:
        return [(identifier.identify(row["text"]), row[key]) for row in texts]

    core, wide = run(load(data, "langid/test")), run(load(data, "langid/wide_test"))
    strangers = run(row for row in load(data, "langid/strangers") if row["lang"] not in LANGUAGES)
    web = run((row for row in load(data, "web/text/hplt_rated") if row["lang_correct"]), "crawl_lang")
    scores = f1_by_language(core)
    show("macro-F1, 54 languages", mean(scores.values()))
    show("macro-F1, Malay cluster", mean(scores[code] for code in MALAY_CLUSTER))
    show("macro-F1, other languages", mean(f1_by_language(wide).values()))
    show("accuracy, rated web text", accuracy(web))
    for name in ("crawl_ind", "crawl_zsm", "folktales_id", "ntrex_news"):
        show(f"accuracy, {name}", accuracy(run(load(data, f"web/text/{name}"))))
    show("unknown languages answered und", mean(guess.language == "und" for guess, _ in strangers))
    show("unknown languages taken for Southeast Asian", mean(g.language in SOUTHEAST_ASIAN for g, _ in strangers))
    show("sentences answered und", mean(guess.language == "und" for guess, _ in core + wide))
    show("sentences given a second language", mean(len(guess.shares) > 1 for guess, _ in core + wide))
    show("rated web texts given a second language", mean(len(guess.shares) > 1 for guess, _ in web))
    low: dict[str, list[bool]] = defaultdict(list)
    for guess, want in core + wide + web:
        if merged(guess.language) == merged(want):
            low[guess.language].append(guess.score < THRESHOLD)
    show("right answers under the threshold", mean(flag for flags in low.values() for flag in flags))
    print(
        "over 5% of them:", ", ".join(f"{code} {mean(flags):.2f}" for code, flags in low.items() if mean(flags) > 0.05)
    )
    if by_language:
        for results in (core, wide):
            print(", ".join(f"{code} {score:.3f}" for code, score in f1_by_language(results).items()))


def measure_close(identifier: Identifier, data: Path) -> None:
    """The languages that `langid` lacks, and how often their neighbours are taken for them."""
    texts: dict[str, list[str]] = defaultdict(list)
    for row in stories(data, held_out=True):
        texts[f"{row['lang']}, held-out texts"].append(row["text"])
        texts[f"{row['lang']}, their sentences"] += [s for s in re.split(r"[.!?。！？\n]", row["text"]) if _is_long(s)]
    turns = re.findall(r"^\*\w+:(.*(?:\n\t.*)*)", (data / "talk/native/hkcancor.cha").read_text("utf-8"), re.M)
    texts["yue, HKCanCor utterances"] = [turn for spaced in turns if _is_long(turn := "".join(spaced.split()))]
    for row in load(data, "locale/test"):
        if row["lang"] == "zho":
            texts[f"zho, sentences from {'/'.join(row['regions'])}"].append(row["text"])
    for name, own in sorted(texts.items()):
        answers = Counter(identifier.identify(text).language for text in own)
        print(f"{name} ({len(own)}):", ", ".join(f"{code} {n / len(own):.3f}" for code, n in answers.most_common(4)))


def _is_long(sentence: str) -> bool:
    return len(sentence.encode()) >= 40


def measure_losses(identifier: Identifier, data: Path) -> None:
    """Noisy text in known languages, none of it trained on, which should not be answered `und`."""
    talks = [*load(data, "dialogues/published_test"), *load(data, "talk/in_text_test")]
    posts = [*load(data, "talk/forum_posts_test"), *load(data, "dialogues/forum_posts_test")]
    sets = {
        "web pages": [row["text"] for row in load(data, "customs/web_test")],
        "conversations": ["\n".join(turn["text"] for turn in row["turns"]) for row in talks if row["turns"]],
        "single turns": [turn["text"] for row in talks for turn in row["turns"][:4] if _is_long(turn["text"])],
        "forum posts": [turn["text"] for row in posts for turn in row["turns"] if _is_long(turn["text"])],
    }
    for name, texts in sets.items():
        show(f"{name} answered und ({len(texts)})", mean(identifier.identify(text).language == "und" for text in texts))


@contextmanager
def hidden(identifier: Identifier, language: str) -> Iterator[None]:
    """Makes a naive Bayes model lack a language, by giving its labels a prior that nothing overcomes."""
    model, scorer = identifier.model, identifier.scorer
    priors = np.where([merged(code) == language for code in model.codes], np.float32(-20), scorer.weights.priors)
    identifier.scorer = WordScorer(model.labels, scorer.weights._replace(priors=priors))
    yield
    identifier.scorer = scorer


def measure_hidden(identifier: Identifier, data: Path) -> None:
    """Hides each language in turn, and identifies its test sentences, alone and five at a time."""
    sentences: dict[tuple[str, str], list[str]] = defaultdict(list)
    for row in load(data, "langid/test") + load(data, "langid/wide_test"):
        if merged(row["lang"]) == row["lang"] != "yue":
            sentences[row["lang"], row["script"]].append(row["text"])
    rejected: dict[str, list[bool]] = defaultdict(list)
    for (language, script), own in sentences.items():
        if identifier.scorer.labels_per_script[script] < 2:
            continue
        kinds = {"sentences": own[:10], "paragraphs": [" ".join(own[at : at + 5]) for at in range(0, 25, 5)]}
        with hidden(identifier, language):
            for kind, texts in kinds.items():
                name = f"{kind}, {'Latin script' if script == 'Latn' else 'other scripts'}"
                rejected[name] += [identifier.identify(text).language == "und" for text in texts if text]
    for name, flags in sorted(rejected.items()):
        show(f"hidden languages answered und: {name}", mean(flags))


def measure_mixing(identifier: Identifier, data: Path) -> None:
    """Interleaves runs of two to six words from two languages, into texts of about 40 words."""
    words: dict[str, list[str]] = defaultdict(list)
    for row in load(data, "langid/test"):
        words[row["lang"]] += row["text"].split()
    rng = random.Random(0)
    for main, minor in MIXED:
        errors = []
        for _ in range(200):
            runs = []
            for code in [main, main, minor] * 3:
                start = rng.randrange(len(words[code]) - 6)
                runs.append((code, " ".join(words[code][start : start + rng.randint(2, 6)])))
            truth = sum(len(run) for code, run in runs if code == minor) / sum(len(run) for _, run in runs)
            shares = dict(identifier.identify(" ".join(run for _, run in runs)).shares)
            if shares.keys() == {main, minor}:
                errors.append(abs(shares[minor] - truth))
        print(f"{main} with {minor}: both found in {len(errors) / 200:.2f}, share off by {mean(errors or [0]):.2f}")


def main() -> None:
    parser = argparse.ArgumentParser(description="Measure language identification.")
    parser.add_argument("--data", type=Path, required=True, help="the folder that holds langid/ and web/")
    parser.add_argument("--model", help="a fastText file, a folder or hf://OWNER/REPO; by default the embedded one")
    parser.add_argument("--by-language", action="store_true", help="also print each language's F1")
    arguments = parser.parse_args()
    identifier = Identifier(locate(arguments.model))
    print(model_version(arguments.model))
    measure_labels(identifier, arguments.data, arguments.by_language)
    measure_close(identifier, arguments.data)
    measure_losses(identifier, arguments.data)
    if arguments.model is None:
        measure_hidden(identifier, arguments.data)
    measure_mixing(identifier, arguments.data)


if __name__ == "__main__":
    main()
