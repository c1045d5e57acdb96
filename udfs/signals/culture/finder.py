"""Finds the names of places, peoples and faiths in a text, and rejects ordinary words and personal names."""

import re
from collections import Counter
from collections.abc import Iterator
from operator import itemgetter
from typing import NamedTuple

from folkways.udfs.signals.culture.names import (
    DOUBTFUL,
    NOT_A_PLACE,
    OBSCURE,
    SURE,
    UNCHECKED,
    Entry,
    Vocabulary,
    metropolises,
    shared_names,
    vocabulary,
)
from folkways.udfs.signals.places.archive import standard_of
from folkways.udfs.text.characters import continues_word, is_unspaced

REACH = 24
"""Characters of context read on each side of a name."""
WORD_AFTER = re.compile(r" ([^\W\d_]+)")
RECURRING = 4
_PLACE = itemgetter(0, 1)
LOCAL_KINDS = ("city", "district")


Verdict = int
REJECTED, NEEDS_SUPPORT, PLAIN, CUED = range(4)
"""How strongly the context confirms a name. `NEEDS_SUPPORT` counts only if a sure name of the same place occurs too."""
Judged = tuple[Verdict, int, int, Entry]


class Mention(NamedTuple):
    """A name at `text[start:end]`, and the culture or community that it stands for."""

    start: int
    end: int
    culture: str | None
    community: str | None
    name: str
    kind: str


def _candidates(text: str, words: Vocabulary) -> Iterator[tuple[int, int, Entry]]:
    """The non-overlapping names in the text.

    The first and longest match wins, and on a tie the language's own name wins over a shared one.
    """
    hits = [(start, -end, words.entries[label]) for start, end, label, _ in words.lexicon.find(text)]
    endings = words.context.endings
    for start, end, entry in shared_names()[0].find(text):
        if not _goes_on(text, end) or endings and text[end : end + REACH].split(None, 1)[0].rstrip(".,;:!?") in endings:
            hits.append((start, -end, entry))
    hits.sort(key=_PLACE)
    reached = 0
    for start, negated_end, entry in hits:
        if start >= reached:
            reached = -negated_end
            # Extend the match to the end of its word, to cover a suffix.
            while _goes_on(text, reached) and reached < REACH - negated_end:
                reached += 1
            if entry is not NOT_A_PLACE:
                yield start, reached, entry


def _goes_on(text: str, end: int) -> bool:
    return end < len(text) and continues_word(text[end]) and continues_word(text[end - 1])


def _judge_unspaced(text: str, start: int, end: int, is_doubtful: bool, words: Vocabulary) -> Verdict:
    context = words.context
    if text[max(0, start - REACH) : start].rstrip(" ").endswith(context.cues) or text.startswith(
        context.cues_after, end
    ):
        return CUED
    return NEEDS_SUPPORT if is_doubtful else PLAIN


def _judge(text: str, start: int, end: int, entry: Entry, words: Vocabulary) -> Verdict:
    """Judges from the words on each side whether a match really names a place or a people."""
    written = text[start:end]
    is_ordinary = entry.name.lower() in words.ordinary
    is_doubtful = is_ordinary or entry.doubt >= DOUBTFUL
    if not written.isascii() and is_unspaced(written[0]):
        # In scripts without spaces a short name often occurs inside other words, so support is not enough for it.
        verdict = _judge_unspaced(text, start, end, is_doubtful, words)
        return REJECTED if verdict == NEEDS_SUPPORT and len(written) < 5 else verdict
    before = text[max(0, start - REACH) : start].rpartition("\n")[2].rsplit(None, 2)[-2:] or [""]
    previous = before[-1]
    if (word := previous.lower()) in words.titles:
        return REJECTED
    cued = word in words.cues or " ".join(before).lower() in words.cues
    if entry.doubt == SURE and not is_ordinary and not written.islower() and (cued or not words.cues_after):
        return CUED if cued else PLAIN  # Most names end here, with no need for the word after them.
    following = match[1] if (match := WORD_AFTER.match(text, end, end + REACH)) else ""
    cued = cued or following.lower() in words.cues_after
    if written.islower() and (is_doubtful or not entry.name.islower()):
        return CUED if cued and not is_ordinary and entry.kind != "city" else REJECTED
    # A smaller city is widely known by name only in its own country's languages.
    if entry.doubt == OBSCURE and (entry.culture or "")[:2] not in words.homes:
        return NEEDS_SUPPORT if cued or not words.cues else REJECTED
    # "From Batu" may mean "of stone". A well-known city of such a name is marked `DOUBTFUL`, or is very large.
    is_minor = entry.kind == "city" and entry.doubt in (UNCHECKED, OBSCURE) and entry.name not in metropolises()
    if cued and is_ordinary and is_minor:
        return NEEDS_SUPPORT
    if cued and not (is_doubtful and following.istitle()):
        return CUED
    if entry.doubt == SURE and not is_ordinary:
        return PLAIN
    opens_sentence = not previous[-1:].isalnum() and not previous.endswith(",")
    follows_name = previous.istitle() and previous.isalpha() and len(before) > 1 and before[0][-1] not in ".!?"
    if follows_name or following.istitle() or is_ordinary and (opens_sentence or not written[0].isupper()):
        return REJECTED
    return NEEDS_SUPPORT if is_doubtful else PLAIN


def _personal_names(judged: list[Judged], words: Vocabulary) -> set[Entry]:
    """Place names that are probably people's names here, because they recur with few cues such as `in` before them."""
    local = [
        (verdict, entry) for verdict, _, _, entry in judged if entry.kind in LOCAL_KINDS or entry.doubt >= DOUBTFUL
    ]
    if len(local) < RECURRING or not words.cues:
        return set()
    counts = Counter(entry for _, entry in local)
    cued = Counter(entry for verdict, entry in local if verdict == CUED)
    bare = (entry for entry, count in counts.items() if count >= RECURRING * (1 + 2 * cued[entry]))
    return {entry for entry in bare if entry.name[0].isupper() and entry.name not in metropolises()}


def is_aside(text: str, mention: Mention, language: str) -> bool:
    """Whether a foreign country is named in passing, as in "unlike France" and "zaman Belanda"."""
    if not mention.culture or "-" in mention.culture:
        return False
    words = vocabulary(standard_of(language))
    if not words.asides or mention.culture in words.homes and len(words.homes) == 1:
        return False
    return not words.asides.isdisjoint(text[max(0, mention.start - REACH) : mention.start].lower().split()[-2:])


def mentions(text: str, language: str) -> list[Mention]:
    """The places, peoples and faiths that the text names, in order."""
    words = vocabulary(standard_of(language))
    judged = [
        (verdict, start, end, entry)
        for start, end, entry in _candidates(text, words)
        if (verdict := _judge(text, start, end, entry, words)) != REJECTED
    ]
    if not judged:
        return []
    personal_names = _personal_names(judged, words)
    sure = {entry for verdict, _, _, entry in judged if verdict != NEEDS_SUPPORT} - personal_names
    supported = {entry.culture for entry in sure if entry.culture}
    return [
        Mention(start, end, entry.culture, entry.community, entry.name, entry.kind)
        for _, start, end, entry in judged
        if entry in sure or entry.culture in supported
    ]
