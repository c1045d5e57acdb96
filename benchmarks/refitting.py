"""Refits the heads with published labels instead of verdicts: `python -m benchmarks.refitting --data DIR`."""

import argparse
import random
from collections.abc import Iterator
from pathlib import Path

from folkways.conf.scoring import ScoreSettings
from folkways.jobs.train.features import encode
from folkways.jobs.train.job import learn
from folkways.review.training_examples import TrainingExample
from folkways.udfs.mining.norms.paragraphs import NEARBY
from folkways.udfs.mining.norms.wording import wording_of
from folkways.udfs.scoring.heads import load_heads
from training.data import language_of, rows


def labelled(data: Path) -> Iterator[TrainingExample]:
    """The sentences of the test articles. An article and its translations count as one site."""
    for number, article in enumerate(rows(data / "norms" / "documents_test.jsonl.gz")):
        language, texts = language_of(article), [each["text"] for each in article["sentences"]]
        page = {"language": language, "customs_signal": wording_of(article["text"], language).signal}
        page["site"] = f"{article['source']}/{article['group']}"
        for index, sentence in enumerate(article["sentences"]):
            before, after = texts[max(index - NEARBY, 0) : index], texts[index + 1 : index + 1 + NEARBY]
            item = page | {"text": texts[index], "before": before[-1] if before else None}
            item |= {"nearby": before + after, "headings": ()}
            yield TrainingExample("norm", item | {"item_id": f"{number}:{index}"}, "norm", float(sentence["is_norm"]))


def main() -> None:
    """Prints the comparison over all languages, and the same with the labels shuffled."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, required=True)
    examples, heads = list(labelled(parser.parse_args().data)), load_heads(None)
    features = encode([example.item for example in examples], ScoreSettings(), heads)
    print(learn(heads, examples, features)[1][0])
    shares = random.Random(0).sample([example.share for example in examples], len(examples))
    print(learn(heads, [each._replace(share=s) for each, s in zip(examples, shares, strict=True)], features)[1][0])


if __name__ == "__main__":
    main()
