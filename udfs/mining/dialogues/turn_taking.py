"""Measures of how a dialogue's speakers take turns. Most need no language pack."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import groupby, pairwise
from math import log1p
from statistics import fmean, median

from folkways.udfs.mining.dialogues.speech_cues import NOT_WORDS, QUESTION, speech_cues_of
from folkways.udfs.mining.dialogues.turns import Dialogue, Turn
from folkways.udfs.text.characters import letters

MOST_TURNS, TURN_CHARS = 60, 400
"""How much of a dialogue is measured."""
TINY_TURN, BRIEF_CONTEXT, LONG_CONTEXT = 12, 60, 150
"""In letters."""


def measures_of(dialogue: Dialogue, language: str) -> dict[str, float]:
    """The measures of a dialogue of two or more turns, by name. Each is a flag, a share or the log of a count."""
    turns = dialogue.turns[:MOST_TURNS]
    form = {"thread": dialogue.form in ("forum", "qa", "comments")}
    return form | _sizes(turns) | _speakers(turns) | _responses(turns) | _wording(turns, language)


def _share(flags: Iterable[object]) -> float:
    truths = list(map(bool, flags))
    return sum(truths) / len(truths)


def _sizes(turns: Sequence[Turn]) -> dict[str, float]:
    sizes = sorted(letters(turn.text) for turn in turns)
    contexts = [letters(turn.context or "") for turn in turns[1:]]
    return {
        "turns": log1p(len(turns)),
        "letters": log1p(sum(sizes)),
        "usual_turn": log1p(median(sizes)),
        "second_longest_turn": log1p(sizes[-2]),
        "longest_turn_share": sizes[-1] / max(sum(sizes), 1),
        "tiny_turns": _share(size < TINY_TURN for size in sizes),
        "context_share": sum(contexts) / max(sum(contexts) + sum(sizes), 1),
        "interrupted": _share(size > LONG_CONTEXT for size in contexts),
        "has_opening": bool(turns[0].context),
    }


def _speakers(turns: Sequence[Turn]) -> dict[str, float]:
    speakers = [turn.speaker for turn in turns]
    counts = Counter(filter(None, speakers))
    returns = sum(bool(speaker) for speaker, _ in groupby(speakers)) - len(counts)
    return {
        "known": _share(speakers),
        "tagged": _share(turn.speaker_from == "tag" for turn in turns),
        "speakers": log1p(len(counts)),
        "several_speakers": len(counts) > 1,
        "one_speaker": len(counts) == 1,
        "goes_on": _share(first and first == second for first, second in pairwise(speakers)),
        "returns": returns / len(turns),
        "speak_once": sum(count == 1 for count in counts.values()) / len(turns),
    }


def _responses(turns: Sequence[Turn]) -> dict[str, float]:
    """A response follows what may be another speaker's turn, with hardly any narration between them."""
    pairs = list(pairwise(turns))
    responds = [
        (not turn.speaker or turn.speaker != before.speaker) and letters(turn.context or "") < BRIEF_CONTEXT
        for before, turn in pairs
    ]
    responses = [pair for pair, flag in zip(pairs, responds, strict=True) if flag]
    certain = sum(bool(before.speaker and turn.speaker) for before, turn in responses)
    answers = sum(bool(QUESTION.search(before.text) and not QUESTION.search(turn.text)) for before, turn in responses)
    return {
        "responses": len(responses) / len(pairs),
        "response_count": log1p(len(responses)),
        "certain_responses": certain / len(pairs),
        "has_certain_response": certain > 0,
        "answers": answers / len(pairs),
        "has_answer": answers > 0,
        "longest_run": log1p(max(sum(run) for _, run in groupby(responds))),
        "replies_in_depth": _share(turn.reply_to for turn in turns[1:]),  # A reply to the first post does not count.
    }


def _wording(turns: Sequence[Turn], language: str) -> dict[str, float]:
    cues, texts = speech_cues_of(language), [turn.text[:TURN_CHARS].casefold() for turn in turns]
    grams = [{text[at : at + 4] for at in range(len(text) - 3)} for text in texts]
    return {
        "addresses": _share(map(cues.address.find, texts)),
        "echoes": fmean(
            len(first & second) / max(min(len(first), len(second)), 1) for first, second in pairwise(grams)
        ),
        "repeats": 1 - len(set(texts)) / len(texts),
        "values": _share(len(NOT_WORDS.findall(text)) > 0.1 * len(text) for text in texts),
    }
