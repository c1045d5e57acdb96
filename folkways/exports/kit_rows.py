"""Reads a release's dialogues and norms for the scenario kits, each with its best annotation."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby
from operator import itemgetter

from folkways.conf.settings import Settings
from folkways.lake.annotations import ANNOTATIONS, annotation_hash
from folkways.lake.conditions import among, literal
from folkways.lake.store import Lake
from folkways.lake.tables import CURATED
from folkways.review.status import latest_verdicts, review_status
from folkways.udfs.batches import Row
from folkways.udfs.text.masking.names import Cast
from folkways.udfs.text.masking.outgoing import outgoing

COLUMNS = "release split item_id doc_id url licence credit origin language locale culture community review"
KIT = "coalesce(culture, region)"
# The value becomes a folder's name, and an input dataset may have supplied it, so only ISO 3166 codes are accepted.
HAS_KIT = f"{KIT} ~ '^[A-Z]{{2}}(-[A-Z0-9]{{1,3}})?$'"
PREFERENCE = ("verified", "stale", "unreviewed", "contested")
"""The review statuses of usable annotations, best first."""


class KitRows:
    """An item's `kit` is its culture or, if it has none, its region. An item with neither is left out."""

    def __init__(
        self, lake: Lake, release: str, splits: Sequence[str], settings: Settings, withdrawn: frozenset[str]
    ) -> None:
        self.lake, self.model, self.withdrawn = lake, settings.annotate.model, withdrawn
        self.scope = f"release = {literal(release)} and {among('split', splits)}"
        verdicts = latest_verdicts(lake, "annotation")
        self._review_statuses = {shown: review_status(given, settings.review) for shown, given in verdicts.items()}
        self.left_out = Counter[str]()
        """The number of dialogues left out for each reason. It is complete once `dialogues` is exhausted."""

    def verified_norms(self) -> Iterator[tuple[Row, Row | None]]:
        """The norms that were verified when the release was published, each with its annotation or None."""
        for row, annotations in self._annotated("norm", "text topic occasion provinces", "review = 'verified'"):
            labels = self._best(annotations)
            yield outgoing(row), labels and outgoing(labels)

    def dialogues(self) -> Iterator[tuple[Row, Row]]:
        """The dialogues that have a usable annotation, each with that annotation, sorted by kit."""
        without_kit = self.lake.count(CURATED["dialogue"], f"{self.scope} and (({HAS_KIT}) is not true)")
        self.left_out["of no known culture"] = without_kit
        for row, annotations in self._annotated("dialogue", "method labels", "true"):
            if labels := self._best(annotations):
                yield outgoing(row), outgoing(_with_pseudonyms(labels, row) if row["method"] == "supplied" else labels)
            elif annotations:
                self.left_out["whose annotation reviewers rejected"] += 1
            else:
                self.left_out[f"not annotated{f' by {self.model}' if self.model else ''}"] += 1

    def _annotated(self, kind: str, more: str, condition: str) -> Iterator[tuple[Row, list[Row]]]:
        columns = f"{COLUMNS} {more}".split()
        items = f"select {', '.join(columns)}, {KIT} as kit from {CURATED[kind].name}"
        chosen = f"model = {literal(self.model)}" if self.model else "true"
        query = f"""
            select items.*, {", ".join(f"labels.{name} as a_{name}" for name in ANNOTATIONS.schema.names)}
            from ({items} where {self.scope} and {HAS_KIT} and {condition}) as items
            left join (select * from annotations where kind = '{kind}' and failure is null and {chosen}) as labels
            on items.item_id = labels.item_id order by kit, items.item_id, a_annotated_at desc, a_model"""
        joined = (row for batch in self.lake.stream(query, CURATED[kind], ANNOTATIONS) for row in batch.to_pylist())
        for _, group in groupby((row for row in joined if row["doc_id"] not in self.withdrawn), itemgetter("item_id")):
            rows = list(group)
            yield (
                rows[0],
                [{name: row[f"a_{name}"] for name in ANNOTATIONS.schema.names} for row in rows if row["a_item_id"]],
            )

    def _best(self, newest_first: list[Row]) -> Row | None:
        judged = (
            row | {"review": self._review_statuses.get(annotation_hash(row), "unreviewed")} for row in newest_first
        )
        usable = (row for row in judged if row["review"] in PREFERENCE)
        return min(usable, key=lambda row: PREFERENCE.index(row["review"]), default=None)


def _with_pseudonyms(annotation: Row, dialogue: Row) -> Row:
    """The model may have read the dialogue before its names were replaced."""
    cast = Cast((role["speaker"] for role in annotation["roles"]), dialogue["labels"] or ())
    return annotation | {name: cast.fields(annotation[name]) for name in ("scenario", "slots", "roles", "turn_labels")}
