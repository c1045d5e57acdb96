"""Reads a record's statements from what `documents` keeps of its fields, without its file."""

import json
from collections import defaultdict

from folkways.conf.inputs import InputSpec
from folkways.sources.routes import Row
from folkways.sources.statements import stated_by
from folkways.udfs.extract.page import Stated


def stated_by_stored(document: Row, spec: InputSpec) -> Stated | None:
    """What a row's `metadata` and `labels` state. None if they state nothing."""
    try:
        return stated_by(_unflattened(document["labels"] or []) | json.loads(document["metadata"] or "{}"), spec)
    except RecursionError:
        return None


def _unflattened(labels: list[Row]) -> Row:
    """A dataset's record has its fields as labels: an object's under dotted names, and a list's under one name."""
    values = defaultdict(list)
    for label in labels:
        if label["turn"] is None:
            values[label["name"]].append(label["value"])
    objects: dict[str, Row] = defaultdict(dict)
    for name, listed in values.items():
        parent, _, key = name.rpartition(".")
        objects[parent][key] = listed if len(listed) > 1 else listed[0]
    top = objects.pop("", {})
    return objects | top
