"""Interviews, transcripts and plays: runs of labelled lines in which people take turns."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import groupby, pairwise

from folkways.udfs.dialogues.blocks import Block
from folkways.udfs.dialogues.labels import Label, cast_labels, lone_labels, punctuated_labels
from folkways.udfs.dialogues.turns import Dialogue, Turn, turn_at
from folkways.udfs.dialogues.voice import NOT_WORDS, QUESTION, STOPS, UNPUNCTUATED, Voice

MAX_TURN_LINES = 12
MAX_VERSE_LINES = 40
MAX_TURN_CHARS = 5000
HANDLE = re.compile(r"[a-z][\w.-]+|[A-Za-z]\w*(?:_\w*|[a-z]\d{2,})", re.ASCII)
DIRECTION = re.compile(r"[(\[（][^()\[\]（）]{1,400}[)\]）]\.?")


def find_scripts(text: str, lines: list[Block], voice: Voice) -> Iterator[Dialogue]:
    """Labelled dialogues, the surest style first. Those of different styles may overlap."""
    if len(lines) < 3:
        return
    for labels in punctuated_labels(text, lines, voice):
        yield from _dialogues(text, lines, labels, voice, staged=False)
    for read in (lone_labels, cast_labels):
        yield from _dialogues(text, lines, read(text, lines, voice), voice, staged=True)


def _dialogues(text: str, lines: list[Block], labels: list[Label], voice: Voice, staged: bool) -> Iterator[Dialogue]:
    for run in _runs(labels, lines):
        run = _trimmed(run, voice)
        if len(run) < (4 if staged else 3) or 4 * sum(voice.is_field(label.name) for label in run) > len(run):
            continue
        turns = _turns(text, lines, run, voice)
        if not _takes_turns(turns, voice) or not _sounds_spoken(turns, voice, 0.3 if staged else 0.2):
            continue
        inline = run[0].body < lines[run[0].line].end
        if staged and inline and not _is_dense(text, lines, run):
            continue
        start = lines[run[0].line].start
        if not voice.faq.find(text[max(start - 300, 0) : start]):
            yield Dialogue(_form(turns, voice, staged), tuple(turns))


def _runs(labels: list[Label], lines: list[Block]) -> Iterator[list[Label]]:
    run: list[Label] = []
    for label in labels:
        if run:
            between, length = label.line - run[-1].line, lines[label.line].start - lines[run[-1].line].end
            is_verse = between <= MAX_VERSE_LINES and length <= 60 * between
            if length > MAX_TURN_CHARS or (between > MAX_TURN_LINES and not is_verse):
                yield run
                run = []
        run.append(label)
    yield run


def _trimmed(run: list[Label], voice: Voice) -> list[Label]:
    """The run less the headline, byline and credits around it, which also have colons."""
    counts = Counter(label.name for label in run)

    def belongs(label: Label, neighbour: Label) -> bool:
        close = abs(label.line - neighbour.line) <= 2 and label.line > 0 or abs(label.line - neighbour.line) == 1
        return not voice.is_field(label.name) and (counts[label.name] > 1 or close)

    first, last = 0, len(run) - 1
    while first < last and not belongs(run[first], run[first + 1]):
        first += 1
    while first < last and not belongs(run[last], run[last - 1]):
        last -= 1
    return run[first : last + 1]


def _turns(text: str, lines: list[Block], run: list[Label], voice: Voice) -> list[Turn]:
    """A turn runs from its label to the next one, less stage directions and headings on lines of their own."""
    turns = []
    stops = [label.line for label in run[1:]] + [_last_stop(text, lines, run)]
    for label, stop in zip(run, stops, strict=True):
        last = stop - 1
        while last > label.line and (DIRECTION.fullmatch(text, *lines[last]) or text[lines[last].start] == "#"):
            last -= 1
        turn = turn_at(text, label.body, lines[last].end, label.name or None)
        if turn.text and not voice.is_field(label.name):
            turns.append(turn)
    return turns


def _last_stop(text: str, lines: list[Block], run: list[Label]) -> int:
    """The line after the last turn, which no label marks: the page may go on with anything."""
    label = run[-1]
    stop = min(label.line + 1 + (label.body >= lines[label.line].end), len(lines))
    longest = max(after.line - before.line for before, after in pairwise(run))
    while stop < min(len(lines), label.line + longest + 2) and longest > 1:
        unfinished = text[lines[stop - 1].end - 1] not in STOPS + '"”»)」' and not UNPUNCTUATED.match(text, label.body)
        if not unfinished or text.count("\n", lines[stop - 1].end, lines[stop].start) > 1:
            break
        stop += 1
    return stop


def _takes_turns(turns: list[Turn], voice: Voice) -> bool:
    """Whether speakers come back after others spoke. The labels of a glossary or a spec sheet never do."""
    names = [(turn.speaker or "").casefold() for turn in turns]
    names = [name.rstrip("0123456789") if voice.is_role(name) and len(name) < 4 else name for name in names]
    floors = Counter(name for name, _ in groupby(names))
    counts = Counter(names)
    if len(floors) < 2 or 2 * sum(count for count in counts.values() if count > 1) < len(names):
        return False
    return max(floors.values()) > 1 or (len(floors) <= 4 and len(turns) >= 6)


def _sounds_spoken(turns: list[Turn], voice: Voice, least: float) -> bool:
    """Whether the turns are people's words rather than values, and enough of them are personal."""
    sample = [turn.text[:600] for turn in turns[:200]]
    words = "".join(sample)
    if len(NOT_WORDS.findall(words)) > 0.08 * len(words) or len(set(sample)) < 0.6 * len(sample):
        return False
    return sum(map(voice.is_personal, sample)) >= least * len(sample)


def _is_dense(text: str, lines: list[Block], run: list[Label]) -> bool:
    """Whether nearly every block has a label, as in a play and not in an article that repeats its openings."""
    spanned = lines[run[0].line : run[-1].line + 1]
    marked = sum(label.name.isupper() or text[lines[label.line].start + len(label.name)] == "." for label in run)
    if 2 * marked >= len(run):
        return len(run) >= 0.5 * len(spanned) or len(run) >= 8
    return len(run) >= max(0.8 * len(spanned), 6) and len({label.name for label in run}) <= 0.5 * len(run)


def _is_handle(name: str, voice: Voice) -> bool:
    return bool(HANDLE.fullmatch(name)) and not voice.is_role(name)


def _form(turns: list[Turn], voice: Voice, staged: bool) -> str:
    counts = Counter(turn.speaker for turn in turns)
    if not staged and 2 * sum(n for name, n in counts.items() if name and _is_handle(name, voice)) >= len(turns):
        return "chat"
    asked = Counter(turn.speaker for turn in turns if QUESTION.search(turn.text[-200:]))
    asker, questions = asked.most_common(1)[0] if asked else (None, 0)
    one_asks = questions >= max(2, 0.6 * counts[asker], 0.75 * asked.total())
    has_roles = 3 * sum(n for name, n in counts.items() if name is None or voice.is_role(name)) >= len(turns)
    if len(counts) <= 3 and (has_roles and counts.keys() != {"A", "B"} or one_asks and not staged):
        return "interview"
    directed = 4 * sum(bool(DIRECTION.match(turn.text)) for turn in turns) >= len(turns)
    return "play" if staged or directed else "transcript"
