"""Reads reviewers' files, and picks out the verdicts and contributions that are new to the lake."""

from collections import defaultdict
from collections.abc import Collection
from dataclasses import dataclass, field
from datetime import UTC, datetime
from pathlib import Path

from folkways.errors import InputError
from folkways.lake.conditions import among
from folkways.lake.reviews import QUEUES, REVIEWS
from folkways.lake.store import Lake
from folkways.review.annotated import annotation_cards
from folkways.review.answers import answer_key, known_answers
from folkways.review.cards import Card, load_cards
from folkways.review.contribution_changes import ContributionChanges
from folkways.review.corrections import added_beside, added_in_row, correction_in, topic_in
from folkways.review.entries import REF, Entry
from folkways.review.files import read_entries
from folkways.review.forms import ASKED, CORRECTING
from folkways.review.resaving import same_text
from folkways.review.verdicts import Unusable, check_shown, reviewer_of, signed, verdict_of
from folkways.udfs.batches import Row

_SUPERSEDED = "Its reviewer has since changed this verdict, so it is ignored. To restore it, reword the justification."
_TAKEN_BACK = "What it contributes has since been replaced or forgotten, so it is ignored. To restore it, reword it."
_STAYS = "Its reviewer's earlier correction stays. To take that back, also change an answer or the justification."
_UNKNOWN_REF = "Its `ref` is in no queue of this lake. Restore it, or check --lake."
_NO_REF = "It has answers and no `ref`. Restore that or, if the row adds a norm, leave its questions blank."
Drawn = dict[tuple[str, str], tuple[Row, Card | None]]


@dataclass
class Receipt:
    """The result of importing one file."""

    path: Path
    new: list[Row] = field(default_factory=list)
    revised: int = 0
    """How many of the new verdicts replace an earlier one by the same reviewer."""
    known: int = 0
    contributed: int = 0
    """How many corrections and added norms are new."""
    unanswered: int = 0
    unusable: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)

    @property
    def is_useful(self) -> bool:
        """Whether the file had a usable verdict or contribution, new or not."""
        return bool(self.new or self.known or self.contributed)

    @property
    def failed(self) -> bool:
        """Whether the file had errors and nothing usable."""
        return bool(self.unusable) and not self.is_useful


class Intake:
    """Reads files one after another, remembering their verdicts so that repeats are recognised. It writes nothing."""

    def __init__(self, lake: Lake, reviewer: str | None = None, community: str | None = None) -> None:
        self._lake, self._signature, self._now = lake, (reviewer, community), datetime.now(UTC)
        self._history: dict[tuple[str, str, str], list[Row]] = defaultdict(list)
        self._communities: dict[str, str] = {}
        self._sequence = 0
        self.contributions = ContributionChanges(lake)
        self._on_site = {row["author"] for row in self.contributions.stored if row["answer_id"]}
        for row in sorted(lake.rows(REVIEWS), key=lambda row: row["sequence"] or 0):
            self._remember(row)

    def read(self, path: Path) -> Receipt:
        """Reads one file. An unusable row is reported, and does not affect the others."""
        receipt = Receipt(path)
        try:
            entries = read_entries(path)
        except InputError as error:
            return Receipt(path, unusable=[str(error)])
        answered = [entry for entry in entries if _is_answered(entry)]
        receipt.unanswered = len(entries) - len(answered)
        # Unanswered rows are included here, because the pseudonym may have been written in one.
        authors = {entry.author for entry in answered}
        entries = signed([entry for entry in entries if entry.author in authors], *self._signature)
        drawn = self._look_up(answered)
        queue = next(filter(None, (_ref(entry)[0] for entry in entries)), "")
        has_blank_rows = not all(entry.cells.get("ref") for entry in answered)
        sent = self._lake.rows(QUEUES, f"sent and {among('queue', [queue])}") if has_blank_rows else []
        added: list[tuple[Entry, Row]] = []
        for entry in filter(_is_answered, entries):
            try:
                if entry.fault:
                    raise Unusable(entry.fault)
                norm = self._judged(entry, drawn, receipt) if entry.cells.get("ref") else self._added(entry, sent)
            except Unusable as error:
                receipt.unusable.append(f"{entry.place}: {error}")
            else:
                added += [(entry, norm)] if norm else []
        in_file = {norm["doc_id"] for _, norm in added}
        for entry, norm in added:
            if not self._contribute(norm, entry, receipt, in_file) and not entry.cells.get("ref"):
                receipt.known += 1
        return receipt

    def _judged(self, entry: Entry, drawn: Drawn, receipt: Receipt) -> Row | None:
        """Takes an item's verdict and correction, both or neither. Returns the norm that the entry adds, if any."""
        if _ref(entry) not in drawn:
            raise Unusable(_UNKNOWN_REF)
        row, card = drawn[_ref(entry)]
        if card is None:
            raise Unusable("Its item has since been forgotten, changed or annotated again. Export a new queue.")
        check_shown(entry, card)
        author, queue = self._author(entry), {"queue": row["queue"]}
        corrected, norm = correction_in(entry, card, author), added_beside(entry, card, author)
        topic = topic_in(entry, "better_topic") if (card.kind, card.subject) == ("norm", "item") else None
        is_new = self._add(verdict_of(entry, row, self._communities, topic, bool(corrected or norm)), entry, receipt)
        earlier = self.contributions.standing(row["queue"], author, row["item_id"])
        if corrected:
            self._contribute(corrected | queue, entry, receipt)
        elif earlier and is_new:
            self.contributions.withdraw(earlier)
        elif earlier:  # This may be the file as it was before the correction.
            receipt.notes.append(f"{entry.place}: {_STAYS}")
        return norm | queue if norm else None

    def _added(self, entry: Entry, sent: list[Row]) -> Row | None:
        """The norm in a row that has no `ref`. `sent` has the rows of its file's queue."""
        if any(entry.cells.get(name) for name in ASKED):
            raise Unusable(_NO_REF)
        if not (norms := [row for row in sent if (row["kind"], row["subject"]) == ("norm", "item")]):
            raise Unusable("It has no `ref`. Restore that, or add the norm below the rows of a sheet of norms.")
        if "natural" in entry.cells or not (norm := added_in_row(entry, self._author(entry), norms)):
            raise Unusable("It has no `ref`, and adds no norm. Write one under `text` in a sheet of norms.")
        return norm | {"queue": norms[0]["queue"]}

    def _author(self, entry: Entry) -> str:
        if (reviewer := reviewer_of(entry)) in self._on_site:
            raise Unusable(
                f"The pseudonym {reviewer!r} is in use on the review site. If this is that person, they should answer "
                "there. If not, give the file another pseudonym."
            )
        return reviewer

    def _contribute(self, row: Row, entry: Entry, receipt: Receipt, in_file: Collection[str] = ()) -> bool:
        if self.contributions.is_gone(row):
            receipt.notes.append(f"{entry.place}: {_TAKEN_BACK}")
        is_new = self.contributions.add(row, in_file)
        receipt.contributed += is_new
        return is_new

    def _look_up(self, entries: list[Entry]) -> Drawn:
        """By (queue, item id): the row of `queues`, and its card unless the item has changed or is gone."""
        rows = self._lake.rows(QUEUES, f"sent and {among('item_id', (_ref(entry)[1] for entry in entries))}")
        items = load_cards(self._lake, {row["item_id"] for row in rows if row["subject"] == "item"})
        labelled = annotation_cards(self._lake, {row["item_id"] for row in rows if row["subject"] != "item"})
        cards = {(card.item_id, card.text_hash): card for card in (*items.values(), *labelled)}
        return {(row["queue"], row["item_id"]): (row, cards.get((row["item_id"], row["text_hash"]))) for row in rows}

    def _add(self, verdict: Row, entry: Entry, receipt: Receipt) -> bool:
        """Adds a verdict to the receipt as new or as known, and returns whether it is new.

        The same answers in a later queue count as a new verdict, which is how a stale item is confirmed again.
        """
        dated = entry.at if entry.at and entry.at <= self._now else None
        earlier = self._history[verdict["queue"], verdict["item_id"], verdict["reviewer"]]
        latest = max(earlier, key=lambda row: (row["reviewed_at"], row["sequence"]), default=None)
        if latest and any(_alike(row, verdict) for row in earlier):
            superseded = _said(latest) != _said(verdict)
            if not (superseded and dated and dated > latest["reviewed_at"]):
                receipt.known += 1
                if superseded and not dated:
                    receipt.notes.append(f"{entry.place}: {_SUPERSEDED}")
                return False
        receipt.revised += latest is not None
        receipt.new.append(verdict | {"sequence": self._sequence + 1, "reviewed_at": dated or self._now})
        self._remember(receipt.new[-1])
        return True

    def _remember(self, row: Row) -> None:
        self._history[row["queue"], row["item_id"], row["reviewer"]].append(row)
        self._communities[row["reviewer"]] = row["community"]
        self._sequence = row["sequence"] or 0
        if row.get("answer_id"):
            self._on_site.add(row["reviewer"])


def _is_answered(entry: Entry) -> bool:
    """Whether a reviewer wrote in it, or damaged it. In a row without a `ref`, they may have written the `text`."""
    own = () if entry.cells.get("ref") else ("text",)
    if entry.fault or any(entry.cells.get(name) for name in (*ASKED, "justification", *own)):
        return True
    corrections = (answer_key(entry.cells.get(name, "").strip("-–—")) for name in CORRECTING)
    # A column that is filled down with no is not an answer.
    return any(key and known_answers().get(key, True) for key in corrections)


def _ref(entry: Entry) -> tuple[str, str]:
    match = REF.search(entry.cells.get("ref", "").lower())
    return (match[1], match[2]) if match else ("", "")


def _said(verdict: Row) -> tuple[object, ...]:
    return verdict["answers"], verdict["qualifier"], bool(verdict["offensive"]), verdict["better_topic"]


def _alike(one: Row, other: Row) -> bool:
    """Whether two verdicts are the same, allowing for encoding damage to either justification."""
    first, second = one["justification"] or "", other["justification"] or ""
    return _said(one) == _said(other) and (same_text(first, second) or same_text(second, first))
