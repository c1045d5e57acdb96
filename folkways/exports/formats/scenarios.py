"""Scenario kits: for each culture, the situations of a release's dialogues, and the verified norms that apply."""

import logging
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, groupby
from operator import itemgetter

import orjson

from folkways.conf.settings import Settings
from folkways.errors import UsageError
from folkways.exports.destination import SPLIT_FOLDER, Destination, in_split
from folkways.exports.formats.base import Export, Format
from folkways.exports.kit_rows import KitRows
from folkways.lake.store import Lake
from folkways.udfs.annotation.retrieval import country_of, places_of
from folkways.udfs.annotation.templates import named_slots, template
from folkways.udfs.batches import Row

log = logging.getLogger("folkways")


class Scenarios(Format):
    """One folder of JSON Lines files for each culture. It needs no Spark."""

    name = "scenarios"
    files = rf"{SPLIT_FOLDER}scenarios/[^/]+/(scenarios|values|norms)\.jsonl"

    def check_options(self) -> None:
        """A kit covers a culture's dialogues and norms in every language."""
        super().check_options()
        if self.options.kinds or self.options.languages:
            raise UsageError("--format scenarios writes one kit for each culture, so drop --kind and --languages.")

    def write(self, export: Export) -> tuple[Row, list[Row]]:
        """Writes the kits. It adds no fields to the manifest."""
        subset = export.subset
        return {}, write_scenarios(
            export.lake, subset.name, subset.splits, export.destination, export.settings, subset.consent.withdrawn
        )


def write_scenarios(
    lake: Lake,
    release: str,
    splits: Sequence[str],
    destination: Destination,
    settings: Settings,
    withdrawn: frozenset[str] = frozenset(),
) -> list[Row]:
    """Writes each split's kits, and returns the files' entries. A scenario has the norms of its split and of train."""
    readers = {split: KitRows(lake, release, [split], settings, withdrawn) for split in splits}
    norms = {
        split: {row["item_id"]: _norm(row, labels) for row, labels in rows.verified_norms()}
        for split, rows in readers.items()
    }
    files, tally = [], Counter[str]()
    cultures = {split: {place for norm in own.values() for place in places_of(norm)} for split, own in norms.items()}
    for split, rows in readers.items():
        usable = norms.get("train", {}) | norms[split]
        scenarios = (_scenario(row, labels, usable) for row, labels in rows.dialogues())
        for culture, group in groupby(scenarios, itemgetter("culture")):
            values: dict[tuple[str, str, str], list[Row]] = defaultdict(list)
            files += _write(destination, split, culture, "scenarios", _collecting_values(group, values, tally))
            files += _write(destination, split, culture, "values", _values(values))
            cultures[split].add(culture)
    reasons = sum((rows.left_out for rows in readers.values()), Counter[str]())
    left_out = ", ".join(f"{count:,} {why}" for why, count in reasons.items())
    if not files:
        raise UsageError(
            f"The release {release} has no usable annotated dialogue in {', '.join(splits)}"
            f"{f' ({left_out})' if left_out else ''}. Run `folkways annotate`, or choose another release or split."
        )
    for split in splits:
        for culture in sorted(cultures[split]):
            own = (norm for norm in norms[split].values() if places_of(norm) & {culture, country_of(culture)})
            files += _write(destination, split, culture, "norms", own)
    if left_out:
        log.warning("Dialogues left out of the kits: %s.", left_out)
    if not any(norms.values()):
        log.warning("The kits have no norms, since none in these splits is verified. Review some, and release again.")
    elif not tally["with norms"]:
        log.warning(
            "No verified norm applies to any scenario. If the norms were verified after the dialogues were annotated, "
            "run `folkways annotate --redo all`."
        )
    return files


def _norm(row: Row, labels: Row | None) -> Row:
    annotation = labels and {"gloss": labels["gloss"], "frame": labels["frame"], **_labeller(labels)}
    texts = {"text": row["text"], "statement": _statement(labels) if labels and labels["statement"] else None}
    own = {name: row[name] for name in ("topic", "occasion", "provinces")}
    return _about(row) | texts | own | {"annotation": annotation, "source": _source(row)}


def _statement(labels: Row) -> Row:
    writer = {"written_by": labels["labelled_by"], "model": labels["model"], "review": labels["review"]}
    return {"text": labels["statement"], "evidence": labels["statement_evidence"], **writer}


def _scenario(row: Row, labels: Row, norms: dict[str, Row]) -> Row:
    slots, turns = named_slots(labels["slots"]), labels["turn_labels"]
    shown = ("turn", "label", "intent", "emotion", "evidence", "justification")
    return _about(row) | {
        "scenario": labels["scenario"],
        "template": template(labels["scenario"], slots),
        "slots": slots,
        "roles": [role | {"template": template(role["role"], slots)} for role in labels["roles"]],
        "norms": [
            norms[norm] | {"turns": [{name: turn[name] for name in shown} for turn in turns if turn["norm"] == norm]}
            for norm in labels["norms"]
            if norm in norms
        ],
        "annotation": _labeller(labels),
        "source": _source(row),
    }


def _about(row: Row) -> Row:
    place = {"culture": row["kit"], "culture_from": "text" if row["culture"] else "region"}
    return {name: row[name] for name in ("item_id", "split", "language", "locale", "community", "review")} | place


def _labeller(labels: Row) -> Row:
    return {name: labels[name] for name in ("labelled_by", "model", "review")}


def _source(row: Row) -> Row:
    return {name: row[name] for name in ("release", "item_id", "doc_id", "url", "licence", "credit", "origin")}


def _collecting_values(
    scenarios: Iterable[Row], values: dict[tuple[str, str, str], list[Row]], tally: Counter[str]
) -> Iterator[Row]:
    """Passes the scenarios through, adding their slots to `values` and counting those with norms in `tally`."""
    for scenario in scenarios:
        tally["with norms"] += bool(scenario["norms"])
        source = scenario["source"] | scenario["annotation"] | {"split": scenario["split"]}
        for slot in scenario["slots"]:
            values[slot["slot"], scenario["language"], slot["value"]].append(source)
        yield scenario


def _values(values: dict[tuple[str, str, str], list[Row]]) -> Iterator[Row]:
    for key in sorted(values, key=lambda key: (key[0], -len(values[key]), key)):
        yield dict(zip(("slot", "language", "value"), key, strict=True)) | {"sources": values[key]}


def _write(destination: Destination, split: str, culture: str, part: str, rows: Iterator[Row]) -> list[Row]:
    if (first := next(rows, None)) is None:
        return []
    name, count = in_split(split, f"scenarios/{culture}/{part}.jsonl"), 0
    with destination.create(name) as file:
        for row in chain([first], rows):
            file.write(orjson.dumps(row, option=orjson.OPT_APPEND_NEWLINE))
            count += 1
    return [destination.describe(name, count)]
