"""Picks each post's author: the element in the same place in every post whose text varies as names do."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Mapping
from itertools import takewhile

from folkways.udfs.extract.html.elements import Element
from folkways.udfs.extract.html.outline import Outline
from folkways.udfs.extract.html.template_terms import find_template_terms
from folkways.udfs.extract.html.threads.bylines import is_anonymous, is_date
from folkways.udfs.extract.html.threads.layout import DIGITS, Kind, kind_of, rank_of
from folkways.udfs.extract.html.traits import HEADINGS

MAX_PLAIN_NAME = 24
TOKEN = re.compile(r"[^\s:：,]+")
BEFORE_DATE = re.compile(r"(?:#?\d+\S? )?([^\W\d].{0,30}?)[ (|·-]+\d{2,4}[-/.年]\d")
STRESSED = HEADINGS | {"a", "b", "strong", "cite"}
Name = tuple[Element, str]
"""The element that shows an author, and the author's name."""
Column = dict[int, Element]
"""The first element of one kind in each frame that has one, keyed by the frame's index."""


def marked_authors(
    outline: Outline, frames: list[list[Element]], marked: Mapping[Element, int], may_be_one: bool
) -> list[Name | None]:
    """Each frame's author among the elements that are marked up as names. Empty if too few frames have one."""
    columns: dict[Kind, Column] = defaultdict(dict)
    for number, frame in enumerate(frames):
        for element in frame:
            if element in marked:
                columns[kind_of(element)].setdefault(number, element)
    named = [(column, names) for column in columns.values() if (names := _names(outline, column))]
    named.sort(key=lambda pair: -sum(4 + marked[element] for element in pair[0].values()))
    # The same word in every post is a label, such as `Profile`, unless one member wrote them all.
    varied = [(column, names) for column, names in named if len(names) > 1]
    if len(varied) > 1 and _is_core(*varied[1], *varied[0]):
        varied[:2] = varied[1], varied[0]
    rare = [column for column, _ in named if len(column) == 1]
    ranked = [column for column, _ in varied or named[:may_be_one]]
    return _first_of(outline, ranked + rare, len(frames)) if ranked else []


def plain_authors(outline: Outline, frames: list[list[Element]]) -> list[Name | None]:
    """Each frame's author among its short elements, for a page that does not mark names."""
    columns: dict[tuple[Kind, Kind, int], Column] = defaultdict(dict)
    for number, frame in enumerate(frames):
        for element in frame:
            if 0 < element.chars <= MAX_PLAIN_NAME and element.end == element.index + 1 and element.parent:
                text = outline.text(element)
                if any(map(str.isalpha, text)) and ":" not in text.rstrip(":") and not is_date(text):
                    rank = 0 if element.classes else rank_of(outline, element)
                    columns[kind_of(element), kind_of(element.parent), rank].setdefault(number, element)
    scored = []
    for column in columns.values():
        names = _names(outline, column)
        if names:
            first = next(iter(column.values()))
            is_stressed = first.tag in STRESSED or first.parent is not None and first.parent.tag in STRESSED
            # Counters and the numbers of posts differ only in their digits.
            variety = len({DIGITS.sub("", name) for name in names})
            if variety > 2 or variety == len(names) > 1 or any(is_anonymous(DIGITS.sub("", n)) for n in names):
                is_dated = is_date(outline.lines[min(first.first, len(outline.lines) - 1)].text)
                scored.append(((1 + 0.2 * is_stressed + 0.2 * is_dated) * (len(column) + 0.1 * variety), column))
    scored.sort(key=lambda pair: -pair[0])
    return _first_of(outline, [column for _, column in scored], len(frames))


def written_authors(outline: Outline, frames: list[list[Element]]) -> list[Name | None]:
    """Each frame's author, where the name is plain text in a line such as `Posted by Ani on 12 May`."""
    return _bare_names(outline, frames, _after_by)


def dated_authors(outline: Outline, frames: list[list[Element]]) -> list[Name | None]:
    """Each frame's author, where the name is plain text before the date, as in `#3 Ani 2021-05-12`."""
    return _bare_names(outline, frames, _before_date)


def _bare_names(
    outline: Outline, frames: list[list[Element]], words_in: Callable[[str], list[str]]
) -> list[Name | None]:
    def byline(frame: list[Element]) -> tuple[Element, list[str]] | None:
        for element in frame:
            if 0 < element.chars < 120 and element.last <= element.first + 1:
                text = outline.text(element)
                if is_date(text) and (words := words_in(text)):
                    return element, words
        return None

    if not any(map(byline, frames[:3])):
        return []
    found = list(map(byline, frames))
    uses = Counter(word for entry in found if entry for word in set(entry[1][1:]))

    def name(words: list[str]) -> str:
        # The name ends at the date, or at a word that every byline has.
        rest = takewhile(lambda word: word[0].isalpha() and uses[word] < 0.8 * len(frames), words[1:3])
        return " ".join([words[0], *rest])

    named = [entry and (entry[0], name(entry[1])) for entry in found]
    is_regular = sum(map(bool, named)) >= 0.8 * len(frames) and len({entry[1] for entry in named if entry}) > 1
    return named if is_regular else []


def _after_by(text: str) -> list[str]:
    for hit in find_template_terms(text):
        if hit.label == "bylines" and (words := TOKEN.findall(text, hit.end)) and not words[0][0].isdigit():
            return words
    return []


def _before_date(text: str) -> list[str]:
    match = BEFORE_DATE.match(text)
    return TOKEN.findall(match[1]) if match and not is_date(match[1]) else []


def are_names(outline: Outline, bodies: list[Element], authors: list[str | None]) -> bool:
    """Whether the supposed posts look more like names than their authors do: short, and stressed or repeated."""
    if any(body.chars > MAX_PLAIN_NAME for body in bodies):
        return False
    stressed = sum(any(e.tag in STRESSED and e.chars == body.chars for e in outline.inside(body)) for body in bodies)
    return 2 * stressed > len(bodies) or len(set(map(outline.text, bodies))) < len(set(authors))


def _names(outline: Outline, column: Column) -> set[str]:
    """The column's different texts, or none if most are dates or numbers."""
    texts = [outline.text(element) for element in column.values()]
    sample = texts[:10]
    wrong = sum(not any(map(str.isalpha, text)) or is_date(text) for text in sample)
    return set() if wrong > 0.6 * len(sample) else set(texts)


def _is_core(inner: Column, inner_names: set[str], outer: Column, outer_names: set[str]) -> bool:
    """Whether `inner` holds the bare names, and `outer` adds badges to them."""
    held = sum(number in inner and element.contains(inner[number]) for number, element in outer.items())
    return held >= 0.9 * len(outer) and len(inner_names) >= 0.6 * len(outer_names)


def _first_of(outline: Outline, ranked: list[Column], count: int) -> list[Name | None]:
    if not ranked or len(ranked[0]) < max(2, 0.4 * count):
        return []
    found = [next((column[number] for column in ranked if number in column), None) for number in range(count)]
    names = [(element, outline.text(element).partition("\n")[0]) if element else None for element in found]
    return names if sum(map(bool, found)) >= 0.6 * count else []
