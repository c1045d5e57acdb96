"""Reads the speaker labels of plays, which have only a full stop or capitals to set them apart."""

import re
from collections import Counter

from folkways.udfs.mining.dialogues.blocks import Block
from folkways.udfs.mining.dialogues.speakers import MAX_NAME_WORDS, Label, is_name, opens_sentence
from folkways.udfs.mining.dialogues.speech_cues import SpeechCues

NAME_WITH_STOP = re.compile(r"((?:\w{1,3}\. ){0,2}[^\W\d_][\w'’ -]{0,40}?)(?:\.(?:\s+|$)| (?=\())")
PLAY_OPENING = re.compile(
    r"(?:\d\. )?[^\W\d_][\w'’-]{0,30}+(?=\.| [^a-zß-ÿа-я\d]| [^\s.]{1,20}(?: [^\s.]{1,20})?\.|(?<=[A-ZА-Я]{2}) )"
)
WORD = re.compile(r"(?:\d\. )?[^\W\d_][\w'’-]{0,30} ")
NAME_WITH_DIRECTION = re.compile(r"([^\W\d_][\w'’ -]{2,40}), [^.!?]{1,150}\.(?:\s+|$)")


def play_labels(text: str, lines: list[Block], cues: SpeechCues) -> list[Label]:
    """Names printed as in plays: `Name. Words`, `Name (aside). Words`, `NAME words` and `Name Words`."""
    openings = Counter(opening[0] for line in lines if (opening := PLAY_OPENING.match(text, *line)))
    recurring = [count for opening, count in openings.items() if count > 1 and not opening[0].islower()]
    if sum(recurring) < max(3, min(len(lines) // 3, 8), len(lines) // 12):
        return []
    stopped = {i: match for i, line in enumerate(lines) if (match := NAME_WITH_STOP.match(text, *line))}
    prefixes = [_prefixes(text, line) for line in lines]
    printed = Counter(match[1] for match in stopped.values())
    counts = Counter(prefix for found in prefixes for prefix in found)
    # If a play puts a full stop after the names of frequent speakers, expect one after rare speakers' names too.
    with_stops = 2 * sum(count for count in printed.values() if count > 1) >= sum(
        any(counts[prefix] > 1 for prefix in found) for found in prefixes
    )
    labels = []
    for i, line in enumerate(lines):
        match = stopped.get(i)
        capitals = [prefix for prefix in prefixes[i] if prefix.isupper() and len(prefix) > 2]
        is_printed = match and (printed[match[1]] > 1 or (with_stops and _is_titled(match[1])))
        if (directed := NAME_WITH_DIRECTION.match(text, *line)) and directed[1].isupper():
            name, body = directed[1], directed.end()
        elif match and (match[1].isupper() or (is_printed and not capitals)):
            name, body = match[1], match.end()
        elif name := capitals[-1] if capitals else _bare_name(prefixes[i], counts, printed, with_stops):
            body = line.start + len(name) + 1
        else:
            continue
        if verbs := [hit for hit in cues.verbs.find(name) if hit.start and name[hit.start].islower()]:
            # Old plays print a verb with the name: `Rollus says.`
            name = name[: verbs[0].start].rstrip()
        if not name[0].islower() and is_name(name, cues) and not opens_sentence(name, cues):
            labels.append(Label(i, name, body))
    return labels


def _prefixes(text: str, line: Block) -> list[str]:
    """The runs of words at the start of the line that could be a whole name."""
    prefixes = []
    position = line.start
    for _ in range(MAX_NAME_WORDS - 1):
        if not (word := WORD.match(text, position, line.end)):
            break
        position = word.end()
        prefix = text[line.start : position - 1]
        if prefix.isupper() or not text[position].islower():
            prefixes.append(prefix)
    return prefixes


def _bare_name(prefixes: list[str], counts: Counter[str], printed: Counter[str], with_stops: bool) -> str:
    """Picks a name that has no full stop after it: one seen with a full stop elsewhere, else the commonest prefix."""
    if known := [prefix for prefix in prefixes if printed[prefix] > 1]:
        return known[-1]
    if with_stops or not prefixes:
        return ""
    name = max(prefixes, key=lambda prefix: (counts[prefix], len(prefix) if counts[prefix] > 1 else -len(prefix)))
    return name if counts[name] > 1 or name.istitle() else ""


def _is_titled(name: str) -> bool:
    return name.istitle() or (name[0].isupper() and name.count(" ") <= 2)
