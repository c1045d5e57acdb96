"""Interviews, transcripts and plays: runs of labelled lines in which people take turns."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise

from folkways.udfs.mining.dialogues.blocks import OPENINGS, Block
from folkways.udfs.mining.dialogues.exchange import is_exchange, is_sentence
from folkways.udfs.mining.dialogues.interviews import unlabelled_interview, with_questions
from folkways.udfs.mining.dialogues.labels import (
    bare_labels,
    punctuated_labels,
    record_labels,
    split_run_ins,
    standalone_labels,
)
from folkways.udfs.mining.dialogues.play_labels import play_labels
from folkways.udfs.mining.dialogues.quotes import QuoteReader
from folkways.udfs.mining.dialogues.script_cues import addresses_officer, is_formal, is_spoken
from folkways.udfs.mining.dialogues.speakers import FEWEST_PLAY_LABELS, Label, fields_of, is_record
from folkways.udfs.mining.dialogues.speech_cues import QUESTION, SpeechCues
from folkways.udfs.mining.dialogues.speeches import MAX_SPEECH_CHARS, is_staged, turns_of
from folkways.udfs.mining.dialogues.turns import Dialogue, Turn, turn_at

MAX_TURN_LINES = 12
MAX_VERSE_LINES = 40
MAX_TURN_CHARS = 5000
HANDLE = re.compile(r"[a-z][\w.-]+|[A-Za-z]\w*(?:_\w*|[a-z]\d{2,})", re.ASCII)


def find_scripts(text: str, lines: list[Block], cues: SpeechCues) -> Iterator[Dialogue]:
    """Dialogues with speaker labels, the most reliable first. Results from different label styles may overlap."""
    lines = split_run_ins(text, lines)
    if len(lines) < 3:
        return
    styles = [(with_questions(text, lines, labels, cues), False) for labels in punctuated_labels(text, lines, cues)]
    styles += [(record_labels(text, lines, cues), False), (bare_labels(text, lines, cues), False)]
    styles += [(read(text, lines, cues), True) for read in (standalone_labels, play_labels)]
    found = [
        (len(dialogue.turns) * (0.7 if play_style else 1), dialogue)
        for labels, play_style in styles
        if labels
        for dialogue in _dialogues(text, lines, labels, cues, play_style)
    ]
    # A few lines of one style may turn up inside a long script of another.
    yield from (dialogue for _, dialogue in sorted(found, key=lambda pair: -pair[0]))
    yield from _dialogues(text, lines, unlabelled_interview(text, lines, cues), cues, play_style=False)


def _dialogues(
    text: str, lines: list[Block], labels: list[Label], cues: SpeechCues, play_style: bool
) -> Iterator[Dialogue]:
    if len(labels) < 3:
        return
    next_labels = {before.line: after.line for before, after in pairwise(labels)}
    for run in _runs(labels, lines, _is_debate(text, labels)):
        record = len(run) >= 3 and _is_debate(text, run)
        run = _trimmed(text, lines, run, cues, record)
        fields = fields_of(run, cues)
        if len(run) < (FEWEST_PLAY_LABELS if play_style else 3) or 4 * sum(label.name in fields for label in run) > len(
            run
        ):
            continue
        inline = 2 * sum(label.body < lines[label.line].end for label in run) > len(run)
        if play_style and inline and not _is_dense(text, lines, run):
            continue
        staged = not record and is_staged(text, lines, run, play_style)
        turns = turns_of(text, lines[: next_labels.get(run[-1].line)], run, cues, record, staged)
        start = lines[run[0].line].start
        if is_exchange(turns, cues, play_style, record) and not cues.faq.find(text[max(start - 300, 0) : start]):
            form = "transcript" if record and len({label.name for label in run}) > 2 else _form(turns, cues, staged)
            yield Dialogue(form, _unquoted(text, turns, cues))


def _is_debate(text: str, labels: list[Label]) -> bool:
    """Whether the labels are a record's, or are plain names of people who keep addressing the chair."""
    if is_record(labels):
        return True
    if not 2 < len({label.name for label in labels}) < len(labels):
        return False
    openings = [text[label.body : min(label.body + 200, after.body)] for label, after in pairwise(labels[:50])]
    return sum(map(addresses_officer, openings)) >= max(2, len(openings) / 4)


def _runs(labels: list[Label], lines: list[Block], record: bool) -> Iterator[list[Label]]:
    """Splits the labels where too much text lies between two of them to be one speech."""
    gaps = [lines[after.line].start - lines[before.line].start for before, after in pairwise(labels)]
    last_turns = {label.name: index for index, label in enumerate(labels)}
    speaks_at_length = 3 * sum(gap > 500 for gap in gaps) >= len(gaps) and 2 * len(last_turns) <= len(labels)
    run, awaited = [labels[0]], 0
    for index, (before, label) in enumerate(pairwise(labels), 1):
        awaited = max(awaited, last_turns[before.name])
        between, length = label.line - before.line, lines[label.line].start - lines[before.line].end
        is_verse = between <= MAX_VERSE_LINES and length <= 60 * between
        is_long = length > MAX_TURN_CHARS or (between > MAX_TURN_LINES and not is_verse)
        goes_on = record or (speaks_at_length and awaited >= index)
        if is_long and not (goes_on and length <= MAX_SPEECH_CHARS):
            yield run
            run = []
        run.append(label)
    yield run


def _trimmed(text: str, lines: list[Block], run: list[Label], cues: SpeechCues, record: bool) -> list[Label]:
    """Trims the labels at either end that are really a headline, byline or credit, since those have colons too."""
    counts, fields = Counter(label.name for label in run), fields_of(run, cues)

    def belongs(label: Label, neighbour: Label) -> bool:
        if label.name in fields:
            return False
        is_inline = label.body < lines[label.line].end
        words = text[label.body : lines[min(label.line + (not is_inline), len(lines) - 1)].end]
        if record:
            # A record opens with a list of those present.
            is_speech = is_sentence(words) or is_spoken(words, cues) or len(words) > 45
            return is_speech or (counts[label.name] > 1 and is_formal(label.name) and label.line > neighbour.line)
        close = abs(label.line - neighbour.line) <= 2 and label.line > 0 or abs(label.line - neighbour.line) == 1
        return counts[label.name] > 1 or close or (len(words) > 100 and is_spoken(words, cues))

    first, last = 0, len(run) - 1
    while first < last and not belongs(run[first], run[first + 1]):
        first += 1
    while first < last and not belongs(run[last], run[last - 1]):
        last -= 1
    return run[first : last + 1]


def _unquoted(text: str, turns: list[Turn], cues: SpeechCues) -> tuple[Turn, ...]:
    """If nearly all turns start with a quotation mark, keeps only their quoted words. The rest is narration."""
    if sum(turn.text[0] in OPENINGS for turn in turns) < 0.8 * len(turns):
        return tuple(turns)
    unquoted = []
    for turn in turns:
        quotes = QuoteReader(turn.text, cues).marked(Block(0, len(turn.text)))
        if quotes and quotes[0].before == 0 and turn.start is not None:
            inner = turn_at(text, turn.start + quotes[0].start, turn.start + quotes[0].end, turn.speaker)
            turn = replace(turn, text=inner.text, start=inner.start, end=inner.end) if inner.text else turn
        unquoted.append(turn)
    return tuple(unquoted)


def _is_dense(text: str, lines: list[Block], run: list[Label]) -> bool:
    """Whether enough lines have a label for this to be a play, rather than an article whose paragraphs start alike."""
    spanned = lines[run[0].line : run[-1].line + 1]
    marked = sum(label.name.isupper() or text[label.body - 2] == "." for label in run)
    # A wrapped line of narrative may start with a name and a full stop, but then the line above ends in mid-sentence.
    unsure = [label for label in run[1:] if not (label.name.isupper() and text[label.body - 2] == ".")]
    if 3 * sum(text[lines[label.line - 1].end - 1].isalpha() for label in unsure) >= len(run):
        return False
    if 3 * marked >= 2 * len(run):
        return len(run) >= 0.5 * len(spanned) or len(run) >= max(8, 0.12 * len(spanned))
    if marked > 1 and len(run) >= max(0.9 * len(spanned), 6):
        return True
    return len(run) >= max(0.8 * len(spanned), 6) and len({label.name for label in run}) <= 0.5 * len(run)


def _is_handle(name: str, cues: SpeechCues) -> bool:
    return bool(HANDLE.fullmatch(name)) and not cues.is_role(name)


def _form(turns: list[Turn], cues: SpeechCues, staged: bool) -> str:
    names = [(turn.speaker or "").casefold() for turn in turns]
    counts = Counter(names)
    if 2 * sum(_is_handle(turn.speaker or "", cues) for turn in turns) >= len(turns):
        return "chat"
    asked = Counter(name for name, turn in zip(names, turns, strict=True) if QUESTION.match(turn.text[-1]))
    asker, questions = asked.most_common(1)[0] if asked else ("", 0)
    one_asks = questions >= max(2, 0.6 * counts[asker], 0.75 * asked.total())
    has_roles = 3 * sum(n for name, n in counts.items() if not name or cues.is_role(name)) >= len(turns)
    if len(counts) <= 3 and (has_roles and counts.keys() != {"a", "b"} or one_asks and not staged):
        return "interview"
    return "play" if staged else "transcript"
