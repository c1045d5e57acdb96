"""Validates an entry from a reviewer's file, and turns it into a verdict."""

import re
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import replace

from folkways.review.answers import answer_key, known_answers
from folkways.review.cards import Card, script_of
from folkways.review.entries import Entry
from folkways.review.forms import NO_LONGER, QUESTIONS, SOME, choices_for, corrections_of, form_of, is_accepted
from folkways.review.resaving import is_damaged, same_text
from folkways.review.typed import stored_text
from folkways.udfs.batches import Row
from folkways.udfs.text.masking import mask
from folkways.udfs.text.normal_forms import normalize

OF_ITEM = ("item_id", "kind", "doc_id", "language", "culture", "text_hash", "topic")
"""What a verdict records about its item."""
CARRIED = ("queue", "subject", *OF_ITEM)
MAX_NAME, MAX_JUSTIFICATION = 100, 5000
RESAVE = "If the file lost characters in saving, save it as .xlsx, .ods or CSV UTF-8."
_QUALIFIED = dict.fromkeys(map(answer_key, (SOME, "true for some", "some of us", "some")), (True, "some"))
_QUALIFIED |= dict.fromkeys(map(answer_key, (NO_LONGER, "no_longer", "no longer true")), (False, "no_longer"))


class Unusable(Exception):
    """An entry is not a valid verdict. The message says why, and how to fix it."""


def signed(entries: Sequence[Entry], reviewer: str | None, community: str | None) -> list[Entry]:
    """Fills in each entry's pseudonym and community, which a reviewer needs to give only once in a file.

    `reviewer` and `community` are the defaults for a file that gives none.
    """
    names: dict[str, set[str]] = defaultdict(set)
    for entry in entries:
        names[entry.author] |= {pseudonym_of(entry.cells.get("pseudonym", ""))} - {""}
    if reviewer and len(unnamed := [author for author, given in names.items() if not given]) == 1:
        names[unnamed[0]].add(pseudonym_of(reviewer))
    owners = [pseudonym_of(entry.cells.get("pseudonym", "")) or _only(names[entry.author]) for entry in entries]
    communities = {owner: stated for owner, entry in zip(owners, entries, strict=True) if (stated := _community(entry))}
    signatures = (
        {"pseudonym": owner, "your_community": _community(entry) or communities.get(owner) or _tidy(community or "")}
        for owner, entry in zip(owners, entries, strict=True)
    )
    return [replace(entry, cells=entry.cells | signature) for entry, signature in zip(entries, signatures, strict=True)]


def reviewer_of(entry: Entry) -> str:
    """The pseudonym of a signed entry, or raises `Unusable`."""
    return _checked(entry.cells["pseudonym"], "pseudonym", "--reviewer")


def verdict_of(entry: Entry, drawn: Row, communities: Mapping[str, str], topic: str | None, contributes: bool) -> Row:
    """Builds the row of `reviews` for an entry, or raises `Unusable`.

    `drawn` is the item's row of `queues`. `communities` maps each known reviewer to the community they last gave.
    `topic` is the one that the entry gives a norm, and `contributes` says whether it corrects or adds anything else.
    The other questions may be blank after a no or a flag, and all of them may be if the entry only corrects.
    """
    form = form_of(drawn["kind"], drawn["subject"])
    answers, qualifier = _answers(entry, form)
    offensive = "offensive" in corrections_of(form) and _is_flagged(entry)
    better_topic = None if topic == drawn["topic"] else topic
    may_be_blank = offensive or False in answers.values() or not answers and (contributes or better_topic)
    answers |= {"right_topic": False} if better_topic else {}
    if not may_be_blank and (blank := [question for question in QUESTIONS[form] if question not in answers]):
        raise Unusable(f"`{blank[0]}` has no answer. {_remedy(blank[0])}")
    answers = {question: answers.get(question) for question in QUESTIONS[form]}
    justification = normalize("NFC", entry.cells.get("justification", ""))
    if len(justification) > MAX_JUSTIFICATION:
        raise Unusable(f"Its justification is over {MAX_JUSTIFICATION:,} characters. Shorten it.")
    reviewer = reviewer_of(entry)
    stated = entry.cells["your_community"] or communities.get(reviewer, "")
    return {name: drawn[name] for name in CARRIED} | {
        "answers": [{"question": question, "answer": answer} for question, answer in answers.items()],
        "accepted": not offensive and is_accepted(answers),
        "qualifier": qualifier,
        "offensive": offensive,
        "better_topic": better_topic,
        "justification": stored_text(justification),
        "reviewer": reviewer,
        "community": _checked(stated, "your_community", "--community"),
    }


def check_shown(entry: Entry, card: Card) -> None:
    """Raises `Unusable` unless the entry shows this card. A dialogue's turns may be without their numbers."""
    for name in ("text", "labels"):
        if (cell := entry.cells.get(name)) and name in card.shown:
            forms = [card.shown[name], *([script_of(card.turns)] if card.turns else [])]
            if not any(same_text(shown, cell) for shown in forms):
                reword = " A rewording goes in `better_text`." if (card.kind, card.subject) == ("norm", "item") else ""
                raise Unusable(
                    f"Its `{name}` is not the item's. Restore it, and check that sorting has not mixed the rows."
                    + reword
                )


def _answers(entry: Entry, form: str) -> tuple[dict[str, bool | None], str | None]:
    """The questions that have an answer, and the qualifier."""
    answers: dict[str, bool | None] = {}
    qualifier = None
    for question in filter(entry.cells.get, QUESTIONS[form]):
        if question == "true_for_you" and (qualified := _QUALIFIED.get(answer_key(entry.cells[question]))):
            answers[question], qualifier = qualified
        else:
            answers[question] = _answer(entry, question)
    return answers, qualifier


def _answer(entry: Entry, name: str) -> bool | None:
    if answer_key(cell := entry.cells[name]) not in known_answers():
        resave = RESAVE if is_damaged(cell) or not cell.isascii() else ""
        raise Unusable(f"`{name}` is {cell[:30]!r}. {_remedy(name)} {resave}".strip())
    return known_answers()[answer_key(cell)]


def _is_flagged(entry: Entry) -> bool:
    return bool(entry.cells.get("offensive", "").strip("-–—") and _answer(entry, "offensive"))


def _remedy(name: str) -> str:
    *others, last = choices_for(name)
    return f"Write {', '.join(others)} or {last}."


def valid_pseudonym(name: str) -> str:
    """A pseudonym as the lake keeps it. Raises `Unusable` if it can't be one."""
    return _checked(pseudonym_of(name), "pseudonym", "--reviewer")


def valid_community(name: str) -> str:
    """A reviewer's community as the lake keeps it. Raises `Unusable` if it can't be one."""
    return _checked(_tidy_community(name), "your_community", "--community")


def _checked(name: str, column: str, option: str) -> str:
    if not name:
        raise Unusable(f"It has no `{column}`. Fill that in, or import one reviewer's file with {option}.")
    if re.search(r"\S@\S", name) or mask(name)[1]:
        raise Unusable(f"Its `{column}` holds an email address or other personal data. Replace it.")
    if is_damaged(name) or len(name) > MAX_NAME:
        raise Unusable(f"Its `{column}` has a question mark, or over {MAX_NAME} characters. {RESAVE}")
    return name


def _tidy(name: str) -> str:
    return "".join(filter(str.isprintable, " ".join(normalize("NFKC", name).split())))


def _tidy_community(name: str) -> str:
    return _tidy(name).rstrip(".。")


def pseudonym_of(name: str) -> str:
    """A name as the lake stores it."""
    return _tidy(name).lower()


def _community(entry: Entry) -> str:
    return _tidy_community(entry.cells.get("your_community", ""))


def _only(names: set[str]) -> str:
    return next(iter(names)) if len(names) == 1 else ""
