"""Finds names in a text, and tells them from ordinary words and people's names."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from folkways.udfs.culture.archive import standard_of
from folkways.udfs.culture.names import DOUBTFUL, NOT_A_PLACE, SURE, Entry, Vocabulary, shared_names, vocabulary
from folkways.udfs.lexicon import continues_word, fold, is_unspaced

REACH = 24
"""Characters of context read on each side of a name."""
WORD_AFTER = re.compile(r" ([^\W\d_]+)")
REJECTED, SUPPORTED, ACCEPTED = range(3)


class Mention(NamedTuple):
    """A name at `text[start:end]`, and the culture or community that it stands for."""

    start: int
    end: int
    culture: str | None
    community: str | None
    name: str
    kind: str


def _shared_hits(text: str, words: Vocabulary) -> Iterator[tuple[int, int, int, Entry]]:
    matcher, spellings, entries = shared_names()
    for index, start, end in matcher.find_matches_as_indexes(text, overlapping=True):
        if end < len(text) and continues_word(text[end]) and continues_word(text[end - 1]):
            tail = text[end : end + REACH].split(None, 1)[0].rstrip(".,;:!?")
            if tail not in words.context.endings:
                continue
        if not (start and continues_word(text[start - 1]) and continues_word(text[start])):
            yield start, -end, 1, entries[spellings[index]]


def _candidates(text: str, words: Vocabulary) -> Iterator[tuple[int, int, Entry]]:
    """Of overlapping names the first and longest wins, and the language's own before a shared one."""
    hits = [(hit.start, -hit.end, 0, words.entries[hit.label]) for hit in words.lexicon.find(text)]
    reached = 0
    for start, negated_end, _, entry in sorted([*hits, *_shared_hits(text, words)], key=lambda hit: hit[:3]):
        if start >= reached:
            reached = -negated_end
            if entry is not NOT_A_PLACE:
                yield start, reached, entry


def _judge(text: str, start: int, end: int, entry: Entry, words: Vocabulary) -> int:
    """Whether a name counts, does not, or counts if the text names its country in another way."""
    written = text[start:end]
    before = text[max(0, start - REACH) : start]
    is_doubtful = entry.doubt == DOUBTFUL or fold(entry.name) in words.ordinary
    if is_unspaced(written[0]):
        cued = before.rstrip(" ").endswith(words.context.cues) or text.startswith(words.context.cues_after, end)
        return ACCEPTED if cued or not is_doubtful else REJECTED if len(written) < 5 else SUPPORTED
    *earlier, previous = before.rsplit("\n", 1)[-1].split()[-2:] or [""]
    following = match[1] if (match := WORD_AFTER.match(text, end, end + REACH)) else ""
    if fold(previous) in words.titles:
        return REJECTED
    cued = fold(previous) in words.cues or fold(following) in words.cues_after
    if written.islower():
        if entry.name.islower() and not is_doubtful:
            return ACCEPTED
        return ACCEPTED if cued and entry.kind != "city" and fold(entry.name) not in words.ordinary else REJECTED
    if cued or entry.doubt == SURE and not is_doubtful:
        return ACCEPTED
    opens_sentence = not previous[-1:].isalnum() and not previous.endswith(",")
    follows_name = previous.istitle() and previous.isalpha() and bool(earlier) and earlier[0][-1] not in ".!?"
    if follows_name or following.istitle() or is_doubtful and (opens_sentence or not written[0].isupper()):
        return REJECTED
    return SUPPORTED if is_doubtful or not _is_local(entry, words) else ACCEPTED


def _is_local(entry: Entry, words: Vocabulary) -> bool:
    """Small towns are known by name only in their own country's languages."""
    return entry.kind != "city" or not entry.culture or "-" not in entry.culture or entry.culture[:2] in words.homes


def mentions(text: str, language: str) -> list[Mention]:
    """The places, peoples and faiths that the text names, in order."""
    # The matchers refuse lone surrogates.
    text = text if text.isascii() else text.encode("utf-8", "replace").decode()
    words = vocabulary(standard_of(language))
    judged = [(_judge(text, *hit, words), *hit) for hit in _candidates(text, words)]
    named = {entry.culture for verdict, _, _, entry in judged if verdict == ACCEPTED and entry.culture}
    return [
        Mention(start, end, entry.culture, entry.community, entry.name, entry.kind)
        for verdict, start, end, entry in judged
        if verdict == ACCEPTED or verdict == SUPPORTED and entry.culture in named
    ]
