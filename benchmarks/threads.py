"""Accuracy of thread extraction: `python -m benchmarks.threads --data DIR`."""

import argparse
import html
import re
import zlib
from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from itertools import pairwise
from pathlib import Path
from statistics import mean
from urllib.parse import urlsplit

from benchmarks.gold import overlap, trigrams
from folkways.udfs.batches import Row
from folkways.udfs.extract.html import extract
from folkways.udfs.extract.html.head import Head
from folkways.udfs.extract.html.outline import Outline
from folkways.udfs.extract.html.parsing import parse
from folkways.udfs.extract.html.threads.finder import find_draft
from folkways.udfs.extract.html.threads.posts import read_posts
from folkways.udfs.extract.html.title import find_title
from folkways.udfs.extract.page import Post
from training.data import rows

NAMES = re.compile(r"""(\s(?:class|id)=)("[^"]*"|'[^']*')""")


def plain(turn: Row) -> str:
    return html.unescape(re.sub(r"<[^>]+>", " ", turn["text"]))


def is_same_post(post: Counter[str], gold: Counter[str]) -> bool:
    """Gold posts keep their quotations and signatures, so a post may be as little as 18% of one."""
    return overlap(post, gold) >= 0.7 or (post & gold).total() >= 0.9 * post.total() >= 0.18 * gold.total()


def post_f1(page: Row, posts: list[str]) -> float:
    golds = dict.fromkeys(map(plain, page["turns"]))
    unmatched, distinct = [trigrams(gold) for gold in golds], dict.fromkeys(posts)
    for post in map(trigrams, distinct):
        best = max(unmatched, key=lambda gold: overlap(post, gold), default=None)
        if best is not None and is_same_post(post, best):
            unmatched.remove(best)
    return 2 * (len(golds) - len(unmatched)) / (len(golds) + len(distinct))


def speaker_changes(page: Row, posts: Sequence[Post]) -> list[bool]:
    """For each two adjacent gold posts, whether both are found, with speakers that differ only if theirs do."""
    found = [(trigrams(post.text), post.speaker) for post in posts]
    golds = [(trigrams(plain(turn)), turn["speaker"]) for turn in page["turns"] if turn["speaker"]]
    pairs = [(next((got for post, got in found if is_same_post(post, gold)), None), want) for gold, want in golds]
    return [bool(a and b) and (a == b) == (first == second) for (a, first), (b, second) in pairwise(pairs)]


def all_methods(page: Row) -> Sequence[Post]:
    thread = extract(page["html"], page["url"], {}).thread
    return thread.posts if thread else ()


def structure_alone(page: Row) -> Sequence[Post]:
    """The posts as they would be found if the site's software were unknown."""
    tree = parse(page["html"])
    outline = Outline(tree)
    head = Head(outline.dom, page["url"], {})
    title = find_title(head, outline)[0] or ""
    draft = find_draft(head, outline, title, use_engines=False)
    return read_posts(draft, title) if draft else ()


def hashed_names(page: Row) -> Sequence[Post]:
    """The posts as they would be found if the site's classes and ids also meant nothing."""

    def hashed(word: re.Match[str]) -> str:
        return "".join(chr(ord("g") + int(digit)) for digit in str(zlib.crc32(word[0].encode())))

    source = NAMES.sub(lambda names: names[1] + re.sub(r"[^\s\d\"']+", hashed, names[2]), page["html"])
    return structure_alone(page | {"html": source})


def report(pages: list[Row], method: Callable[[Row], Sequence[Post]], by_site: bool) -> None:
    scores: dict[str, list[float]] = defaultdict(list)
    changes: dict[str, list[bool]] = defaultdict(list)
    for page in pages:
        posts, site = method(page), page.get("group") or urlsplit(page["url"]).netloc
        scores[site].append(post_f1(page, [post.text for post in posts]))
        changes[site] += speaker_changes(page, posts)
    shares = {site: mean(flags) for site, flags in changes.items() if flags}
    f1 = mean(map(mean, scores.values()))
    print(f"  {method.__name__}: post F1 {f1:.3f}, changes of speaker {mean(shares.values()):.3f}")
    for site, values in scores.items() if by_site else ():
        print(f"    {site}: {len(values)} pages, {mean(values):.2f}, {shares.get(site, float('nan')):.2f}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, required=True)
    data = parser.parse_args().data
    for name in ("dialogues", "talk"):
        pages = rows(data / name / "forum_posts_test.jsonl.gz")
        pages = [page for page in pages if len({turn["speaker"] for turn in page["turns"]}) > 1]
        print(f"{name}: {len(pages)} pages, averaged by site")
        for method in (all_methods, structure_alone, hashed_names):
            report(pages, method, by_site=name == "talk" and method is all_methods)
    folder = data / "dialogues"
    for name in ("forum_pages_train", "forum_pages_test"):
        results = [(page, extract(page["html"], page["url"], {})) for page in rows(folder / f"{name}.jsonl.gz")]
        threads = sum(result.thread is not None for _, result in results)
        text = mean(overlap(trigrams(result.text), trigrams(page["main_content"])) for page, result in results)
        print(f"{name}: a thread on {threads} of {len(results)} pages, trigram F1 of the text {text:.3f}")


if __name__ == "__main__":
    main()
