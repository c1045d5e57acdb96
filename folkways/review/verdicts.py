"""Validates an entry from a reviewer's file, and turns it into a verdict."""

import re
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import replace

from folkways.review.answers import ANSWERS, answer_key
from folkways.review.cards import Card
from folkways.review.entries import Entry
from folkways.review.forms import CANNOT, NO, QUESTIONS, YES, form_of
from folkways.review.resaving import is_damaged, same_text
from folkways.udfs.batches import Row
from folkways.udfs.text.masking import mask
from folkways.udfs.text.normal_forms import normalize

CARRIED = ("queue", "item_id", "kind", "subject", "doc_id", "language", "culture", "text_hash", "topic")
MAX_NAME, MAX_JUSTIFICATION = 100, 5000
_RESAVE = "If the file lost characters in saving, save it as .xlsx or as CSV UTF-8."


class Unusable(Exception):
    """An entry is not a valid verdict. The message says why, and how to fix it."""


def signed(entries: Sequence[Entry], reviewer: str | None, community: str | None) -> list[Entry]:
    """Fills in each entry's pseudonym and community, which a reviewer needs to give only once in a file.

    `reviewer` and `community` are the defaults for a file that gives none.
    """
    names: dict[str, set[str]] = defaultdict(set)
    for entry in entries:
        names[entry.author] |= {_pseudonym(entry.cells.get("pseudonym", ""))} - {""}
    if reviewer and len(unnamed := [author for author, given in names.items() if not given]) == 1:
        names[unnamed[0]].add(_pseudonym(reviewer))
    owners = [_pseudonym(entry.cells.get("pseudonym", "")) or _only(names[entry.author]) for entry in entries]
    communities = {owner: stated for owner, entry in zip(owners, entries, strict=True) if (stated := _community(entry))}
    signatures = (
        {"pseudonym": owner, "your_community": _community(entry) or communities.get(owner) or _tidy(community or "")}
        for owner, entry in zip(owners, entries, strict=True)
    )
    return [replace(entry, cells=entry.cells | signature) for entry, signature in zip(entries, signatures, strict=True)]


def verdict_of(entry: Entry, drawn: Row, card: Card | None, communities: Mapping[str, str]) -> Row:
    """Builds the row of `reviews` for an entry, or raises `Unusable`.

    `drawn` is the item's row of `queues`. `communities` maps each known reviewer to the community they last gave.
    """
    if card is None:
        raise Unusable("Its item has since been forgotten, changed or annotated again. Export a new queue.")
    for name in ("text", "labels"):
        if entry.cells.get(name) and name in card.shown and not same_text(card.shown[name], entry.cells[name]):
            raise Unusable(
                f"Its `{name}` is not the item's. Restore it, and check that sorting has not mixed the rows."
            )
    answers = _answers(entry, form_of(drawn["kind"], drawn["subject"]))
    accepted = False if False in answers.values() else None if None in answers.values() else True
    written = entry.cells.get("justification", "").encode("utf-8", "replace").decode()  # Replaces lone surrogates.
    justification = normalize("NFC", written)
    if not justification and set(answers.values()) != {None}:
        raise Unusable("It has no justification. Ask the reviewer for a few words.")
    if len(justification) > MAX_JUSTIFICATION:
        raise Unusable(f"Its justification is over {MAX_JUSTIFICATION:,} characters. Shorten it.")
    reviewer = _checked(entry.cells["pseudonym"], "pseudonym", "--reviewer")
    stated = entry.cells["your_community"] or communities.get(reviewer, "")
    return {name: drawn[name] for name in CARRIED} | {
        "answers": [{"question": question, "answer": answer} for question, answer in answers.items()],
        "accepted": accepted,
        "justification": mask(justification)[0] or None,
        "reviewer": reviewer,
        "community": _checked(stated, "your_community", "--community"),
    }


def _answers(entry: Entry, form: str) -> dict[str, bool | None]:
    """Parses the answers. If any of them is no, the others may be blank."""
    cells = {question: entry.cells.get(question, "") for question in QUESTIONS[form]}
    for question, cell in cells.items():
        if cell and answer_key(cell) not in ANSWERS:
            remedy = _RESAVE if is_damaged(cell) or not cell.isascii() else ""
            raise Unusable(f"`{question}` is {cell[:30]!r}. Write {YES}, {NO} or {CANNOT}. {remedy}".strip())
    answers = {question: ANSWERS.get(answer_key(cell)) for question, cell in cells.items()}
    if (blank := [question for question, cell in cells.items() if not cell]) and False not in answers.values():
        raise Unusable(f"`{blank[0]}` has no answer. Write {YES}, {NO} or {CANNOT}.")
    return answers


def _checked(name: str, column: str, option: str) -> str:
    if not name:
        raise Unusable(f"It has no `{column}`. Fill that in, or import one reviewer's file with {option}.")
    if re.search(r"\S@\S", name) or mask(name)[1]:
        raise Unusable(f"Its `{column}` holds an email address or other personal data. Replace it.")
    if is_damaged(name) or len(name) > MAX_NAME:
        raise Unusable(f"Its `{column}` has a question mark, or over {MAX_NAME} characters. {_RESAVE}")
    return name


def _tidy(name: str) -> str:
    return "".join(filter(str.isprintable, " ".join(normalize("NFKC", name).split())))


def _pseudonym(name: str) -> str:
    return _tidy(name).lower()


def _community(entry: Entry) -> str:
    return _tidy(entry.cells.get("your_community", "")).rstrip(".。")


def _only(names: set[str]) -> str:
    return next(iter(names)) if len(names) == 1 else ""
