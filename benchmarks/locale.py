"""Measures region and culture against labelled sets: `python -m benchmarks.locale --data DIR`."""

import argparse
import gzip
import json
import time
from collections import defaultdict
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

from fastwarc.warc import ArchiveIterator
from resiliparse.parse.encoding import bytes_to_str, detect_encoding

from folkways.udfs.culture import about
from folkways.udfs.html import extract
from folkways.udfs.language import Identifier
from folkways.udfs.page import Markup, Page
from folkways.udfs.region import locate

PLURICENTRIC = ("ara", "eng", "fra", "por", "spa", "zho")
DOCUMENT_BYTES = 3000
Outcome = tuple[str, str | None, list[str]]
"""A group, the answer, and the answers that are right."""


def read(path: Path) -> list[dict[str, Any]]:
    with gzip.open(path, "rt", encoding="utf-8") if path.suffix == ".gz" else path.open(encoding="utf-8") as lines:
        return [json.loads(line) for line in lines]


def varieties(data: Path, identifier: Identifier) -> Iterator[Outcome]:
    for row in read(data / "locale/test.jsonl.gz"):
        if row["lang"] in PLURICENTRIC:
            guess = identifier.identify(row["text"])
            yield row["lang"], locate(row["text"], guess.language, guess.script, None, Markup()).region, row["regions"]


def extracted(data: Path) -> Iterator[tuple[str, Page, str | None]]:
    """Each gold page's URL, its extraction, and its publisher's country where that is known."""
    countries = {row["url"]: row["country"] for row in read(data / "web/gold.jsonl")}
    for path in sorted(data.glob("web/*.warc.gz")):
        with path.open("rb") as file:
            for record in ArchiveIterator(file):
                if (url := record.headers.get("WARC-Target-URI")) and url in countries and record.is_http:
                    body = record.reader.read()
                    yield url, extract(bytes_to_str(body, detect_encoding(body) or "utf-8"), url, {}), countries[url]


def publishers(pages: list[tuple[str, Page, str | None]], identifier: Identifier, hide_url: bool) -> Iterator[Outcome]:
    for url, page, country in pages:
        if country:
            guess = identifier.identify(page.text)
            region = locate(page.text, guess.language, guess.script, None if hide_url else url, page.markup)
            yield guess.language, region.region, [country]


def provinces(data: Path, identifier: Identifier) -> Iterator[Outcome]:
    for row in read(data / "web/text/folktales_id.jsonl.gz"):
        if row["regions"]:
            culture = about(row["text"], identifier.identify(row["text"]).language).culture
            yield "", culture if culture and "-" in culture else None, row["regions"]


def subjects(data: Path, identifier: Identifier) -> Iterator[Outcome]:
    for row in read(data / "norms/documents_train.jsonl.gz") + read(data / "norms/documents_test.jsonl.gz"):
        if row["culture"]:
            culture = about(row["text"], identifier.identify(row["text"]).language).culture
            yield "", culture and culture[:2], [row["culture"]]


def report(name: str, outcomes: Iterator[Outcome]) -> None:
    groups: dict[str, list[bool | None]] = defaultdict(list)
    for group, answer, right in outcomes:
        for key in {"", group}:
            groups[key].append(answer in right if answer else None)
    for group, verdicts in sorted(groups.items()):
        answered = [verdict for verdict in verdicts if verdict is not None]
        precision = f"{sum(answered) / len(answered):.3f}" if answered else "    -"
        print(f"{name} {group}".ljust(34), f"{len(verdicts):5}  {precision}  {len(answered) / len(verdicts):.3f}")


def speed(pages: list[tuple[str, Page, str | None]], identifier: Identifier) -> None:
    """CPU time on the pages that are long enough, cut to `DOCUMENT_BYTES`."""
    cut = [(url, page.markup, page.text.encode()[:DOCUMENT_BYTES]) for url, page, _ in pages]
    texts = [(url, markup, body.decode(errors="ignore")) for url, markup, body in cut if len(body) == DOCUMENT_BYTES]
    cases = [(text, identifier.identify(text).language, url, markup) for url, markup, text in texts]
    calls: dict[str, Callable[[str, str, str, Markup], object]] = {
        "locate": lambda text, language, url, markup: locate(text, language, None, url, markup),
        "locate, without the URL": lambda text, language, _, markup: locate(text, language, None, None, markup),
        "about": lambda text, language, *_: about(text, language),
    }
    for name, call in calls.items():
        rounds = []
        for _ in range(5):
            start = time.process_time()
            for case in cases:
                call(*case)
            rounds.append(time.process_time() - start)
        print(f"{name}: {1000 * sorted(rounds)[2] / len(cases):.2f} CPU ms a document")


def main(data: Path) -> None:
    identifier, pages = Identifier(), list(extracted(data))
    print("set".ljust(34), "texts  precision, coverage")
    report("region of pages", publishers(pages, identifier, hide_url=False))
    report("region of pages, without the URL", publishers(pages, identifier, hide_url=True))
    report("region of sentences", varieties(data, identifier))
    report("province of folktales", provinces(data, identifier))
    report("country of articles on customs", subjects(data, identifier))
    speed(pages, identifier)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, required=True, help="the folder of the evaluation data")
    main(parser.parse_args().data)
