"""Turns an item into the fields of the form that corrects it, and those fields into a contribution."""

from flask import g, request

from folkways.review.contributing import TURN_LABEL, TURN_LABELS, correction
from folkways.review.typed import stored_line
from folkways.review.verdicts import MAX_NAME
from folkways.site.reviewer import posted
from folkways.site.reviewer.clipping import NAME_BYTES, NORM_BYTES, TEXT_BYTES, clipped
from folkways.site.translations import gettext
from folkways.udfs.batches import Row

MORE_CHARACTERS = 1000
"""How much longer than a transcript's turn its correction may be."""


def as_corrected(item: Row, review: Row | None, contribution: Row | None) -> Row:
    """The item, with what this reviewer has changed so far."""
    changeable = ("text", "culture", "community") if item["kind"] == "norm" else ("turns", "labels")
    changes = {name: contribution[name] for name in changeable} if contribution else {}
    return item | changes | {"topic": (review or {}).get("better_topic") or item["topic"]}


def fields_of(item: Row, turns: list[Row]) -> Row:
    """The values that the form starts with. For a dialogue, it covers only these turns."""
    if item["kind"] == "norm":
        return {name: item[name] for name in ("culture", "community", "topic")} | {
            "text": clipped(item["text"], NORM_BYTES)
        }
    indexes = [turn["index"] for turn in turns]
    labels = {label["turn"]: label["value"] for label in item.get("labels") or () if _is_turn_label(label)}
    speakers = {f"speaker{index}": clipped(item["turns"][index]["speaker"], NAME_BYTES) for index in indexes}
    fields = speakers | {f"label{index}": labels.get(index, "") for index in indexes}
    # Only a transcript's words can be wrong, and a turn that is shown in part would lose the rest.
    said = {f"words{index}": item["turns"][index]["text"] for index in indexes if item.get("recording_id")}
    return fields | {name: text for name, text in said.items() if clipped(text, TEXT_BYTES) == text}


def corrected(item: Row, so_far: Row, turns: list[Row]) -> tuple[Row | None, str | None]:
    """The contribution and the better topic that the posted form makes of an item. Either may be None."""
    given = fields_of(so_far, turns)
    if item["kind"] == "dialogue":
        return correction(item, g.person["pseudonym"], _dialogue(so_far, given, turns)), None
    changes = posted.norm(given)
    if changes["text"] == given["text"]:
        changes["text"] = so_far["text"]
    better_topic = changes["topic"] if changes["topic"] != item["topic"] else None
    return correction(item, g.person["pseudonym"], changes), better_topic


def _dialogue(so_far: Row, given: Row, shown: list[Row]) -> Row:
    turns, labels = list(so_far["turns"]), list(so_far.get("labels") or ())
    for index in (turn["index"] for turn in shown):
        field = f"speaker{index}"
        if field in request.form and (speaker := posted.text(field, MAX_NAME, given[field])) != given[field]:
            turns[index] = turns[index] | {"speaker": speaker}
        if (field := f"words{index}") in given and field in request.form:
            turns[index] = turns[index] | {"text": _words(field, given[field])}
        field = f"label{index}"
        if (value := request.form.get(field, given[field])) == given[field]:
            continue
        if value and value not in TURN_LABELS:
            raise posted.Mistake(field, gettext("Choose from the list."))
        labels = [label for label in labels if (label["turn"], label["name"]) != (index, TURN_LABEL)]
        labels += [{"turn": index, "name": TURN_LABEL, "value": value}] if value else []
    return {"turns": turns, "labels": labels}


def _words(field: str, given: str) -> str:
    """A turn cannot be emptied, since a correction takes each turn's times from its parent."""
    if (typed := posted.text(field, len(given) + MORE_CHARACTERS, given)) == given:
        return given
    if not (words := stored_line(typed)):
        raise posted.Mistake(field, gettext("Write what is said."))
    return words


def _is_turn_label(label: Row) -> bool:
    return label["name"] == TURN_LABEL and label["value"] in TURN_LABELS
