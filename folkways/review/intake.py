"""Finds the verdicts in reviewers' files that the lake does not have yet."""

from collections import defaultdict
from dataclasses import dataclass, field
from datetime import UTC, datetime
from pathlib import Path

from folkways.errors import InputError
from folkways.lake.conditions import among
from folkways.lake.reviews import QUEUES, REVIEWS
from folkways.lake.store import Lake
from folkways.review.annotated import annotation_cards
from folkways.review.cards import Card, load_cards
from folkways.review.entries import REF, Entry
from folkways.review.files import read_entries
from folkways.review.resaving import same_text
from folkways.review.sheet_reading import ASKED
from folkways.review.verdicts import Unusable, signed, verdict_of
from folkways.udfs.batches import Row

_OVERTAKEN = "It repeats a verdict that its reviewer has changed since. To go back to it, reword the justification."


@dataclass
class Receipt:
    """What became of one file."""

    path: Path
    new: list[Row] = field(default_factory=list)
    revised: int = 0
    """How many of the new verdicts take the place of their reviewer's earlier one."""
    known: int = 0
    unanswered: int = 0
    unusable: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)

    @property
    def failed(self) -> bool:
        """Whether it has faults and nothing else."""
        return bool(self.unusable) and not self.new and not self.known


class Intake:
    """Reads one file after another. It writes nothing, but knows what the earlier files had."""

    def __init__(self, lake: Lake, reviewer: str | None = None, community: str | None = None) -> None:
        self._lake, self._signature, self._now = lake, (reviewer, community), datetime.now(UTC)
        self._history: dict[tuple[str, str, str], list[Row]] = defaultdict(list)
        self._communities: dict[str, str] = {}
        self._sequence = 0
        for row in sorted(lake.rows(REVIEWS), key=lambda row: row["sequence"] or 0):
            self._remember(row)

    def read(self, path: Path) -> Receipt:
        """A row that can't be used costs only itself."""
        receipt = Receipt(path)
        try:
            entries = read_entries(path)
        except InputError as error:
            return Receipt(path, unusable=[str(error)])
        answered = [entry for entry in entries if entry.fault or _is_answered(entry)]
        receipt.unanswered = len(entries) - len(answered)
        # A pseudonym may stand in a row that has no answers.
        authors = {entry.author for entry in answered}
        entries = signed([entry for entry in entries if entry.author in authors], *self._signature)
        drawn = self._look_up(answered)
        for entry in (entry for entry in entries if entry.fault or _is_answered(entry)):
            try:
                if entry.fault:
                    raise Unusable(entry.fault)
                if (found := drawn.get(_ref(entry))) is None:
                    raise Unusable("Its `ref` is in no queue of this lake. Restore it, or check --lake.")
                verdict = verdict_of(entry, *found, self._communities)
            except Unusable as error:
                receipt.unusable.append(f"{entry.place}: {error}")
            else:
                self._file(verdict, entry, receipt)
        return receipt

    def _look_up(self, entries: list[Entry]) -> dict[tuple[str, str], tuple[Row, Card | None]]:
        """By queue and item, the row that was drawn, and what it showed if the lake still has that."""
        rows = self._lake.rows(QUEUES, f"sent and {among('item_id', (_ref(entry)[1] for entry in entries))}")
        items = load_cards(self._lake, {row["item_id"] for row in rows if row["subject"] == "item"})
        labelled = annotation_cards(self._lake, {row["item_id"] for row in rows if row["subject"] != "item"})
        cards = {(card.item_id, card.text_hash): card for card in (*items.values(), *labelled)}
        return {(row["queue"], row["item_id"]): (row, cards.get((row["item_id"], row["text_hash"]))) for row in rows}

    def _file(self, verdict: Row, entry: Entry, receipt: Receipt) -> None:
        """The same answers to a later queue are a new verdict: that is how a stale item is confirmed."""
        dated = entry.at if entry.at and entry.at <= self._now else None
        earlier = self._history[verdict["queue"], verdict["item_id"], verdict["reviewer"]]
        latest = max(earlier, key=lambda row: (row["reviewed_at"], row["sequence"]), default=None)
        if latest and any(_alike(row, verdict) for row in earlier):
            overtaken = latest["answers"] != verdict["answers"]
            if not (overtaken and dated and dated > latest["reviewed_at"]):
                receipt.known += 1
                receipt.notes += [f"{entry.place}: {_OVERTAKEN}"] if overtaken and not dated else []
                return
        receipt.revised += latest is not None
        receipt.new.append(verdict | {"sequence": self._sequence + 1, "reviewed_at": dated or self._now})
        self._remember(receipt.new[-1])

    def _remember(self, row: Row) -> None:
        self._history[row["queue"], row["item_id"], row["reviewer"]].append(row)
        self._communities[row["reviewer"]] = row["community"]
        self._sequence = row["sequence"] or self._sequence


def _is_answered(entry: Entry) -> bool:
    return any(entry.cells.get(name) for name in (*ASKED, "justification"))


def _ref(entry: Entry) -> tuple[str, str]:
    match = REF.search(entry.cells.get("ref", "").lower())
    return (match[1], match[2]) if match else ("", "")


def _alike(one: Row, other: Row) -> bool:
    """Either may be the copy that a code page has damaged."""
    first, second = one["justification"] or "", other["justification"] or ""
    return one["answers"] == other["answers"] and (same_text(first, second) or same_text(second, first))
