"""The `attributes` job. It holds the lake's lock throughout, since it reads tables that a run or `forget` rewrites."""

import json
import logging
import re
from collections.abc import Mapping
from datetime import UTC, datetime
from itertools import groupby
from math import ceil
from operator import itemgetter

import pyarrow as pa

from folkways import __version__
from folkways.errors import InputError, UsageError
from folkways.exports.attributes.formats import FORMATS
from folkways.exports.attributes.paths import common_root, mirrored, place_of, typed_root
from folkways.jobs.attributes.writing import Writer
from folkways.jobs.decide.job import Decide
from folkways.jobs.export.folder import destination_of, record_export
from folkways.jobs.ingest.job import Ingest
from folkways.jobs.ingest.plan import Plan, with_login
from folkways.jobs.pipeline import is_decided
from folkways.jobs.rules import require_files
from folkways.jobs.run import Run
from folkways.lake.tables import DECISIONS, DOCUMENTS, QUARANTINE, SIGHTINGS
from folkways.sources.layout import hint_of
from folkways.sources.locations import file_name
from folkways.sources.rereading import NOT_ROWS, ROW_FORMATS
from folkways.udfs.batches import Row

ENTRIES = pa.schema([("entry", pa.string())])
log = logging.getLogger("folkways")


def write_attributes(run: Run, to: str, format: str, root: str | None = None) -> list[Row]:
    """Writes a file of attributes for each input file, and then the manifest. Returns the files' entries."""
    destination, plan, name_for = destination_of(run, to), Plan(run.lake), FORMATS[format].name_for
    _require_decisions(run)
    root = root and typed_root(root)
    uris, left_out = _chosen(plan, root)
    root = root or common_root(uris, format == "dolma")
    paths = mirrored(uris, root, name_for)
    destination.begin("|".join(re.escape(name_for(path)) for path in paths.values()))
    with run.job("attributes", reads=(DOCUMENTS, DECISIONS, SIGHTINGS, QUARANTINE)):
        run.outcomes[-1].status, now = "done", datetime.now(UTC)
        record_export(run, destination, "attributes")
        entries = _write(run, plan, paths, Writer(format, destination, run.settings.ingest.limits))
        if failed := [entry for entry in entries if "error" in entry]:
            others = f" In all, {len(failed):,} files failed." if len(failed) > 1 else ""
            raise InputError(f"{root}{failed[0]['input']} {failed[0]['error']}{others}")
        left_out |= {root + entry["input"]: entry["left_out"] for entry in entries if "left_out" in entry}
        if not (files := [entry for entry in entries if "path" in entry]):
            raise _nothing_to_tag(left_out)
        if left_out:
            log.warning("%s The manifest lists every such file, %d in all.", _first(left_out), len(left_out))
        about = {"attributes": format, "folkways": __version__, "created": now.isoformat(), "run_id": run.id}
        run.check_lock()
        destination.finish(about | {"root": root, "left_out": left_out}, files)
        run.count(rows=sum(file["rows"] for file in files), files=len(files))
    return files


def _require_decisions(run: Run) -> None:
    require_files(run.settings, ["policy.blocklist"])
    if not (Ingest(run).is_settled() and is_decided(run)) or Decide(run).due():
        raise UsageError(
            "The lake's decisions are missing, or older than its inputs, takedowns or settings. "
            "Run `folkways run --until decide` with the same settings."
        )


def _chosen(plan: Plan, root: str | None) -> tuple[list[str], dict[str, str]]:
    """The files to tag, and why each other file that may have had documents is left out."""
    uris, left_out, pending = [], {}, set(plan.pending())
    for uri in sorted(uri for uri in plan.assigned if place_of(uri).startswith(root or "")):
        hint, source = hint_of(file_name(uri)), plan.sources.get(uri, {})
        if uri in pending or source["status"] == "failed":
            left_out[place_of(uri)] = "`ingest` could not read it"
        elif source["status"] == "skipped":
            if hint in ROW_FORMATS and "empty_file" in json.loads(source["ignored_reasons"]):
                uris.append(uri)  # Dolma's mixer needs a file even for an empty shard.
        elif hint in (*ROW_FORMATS, None):
            uris.append(uri)
        else:
            left_out[place_of(uri)] = NOT_ROWS
    if not uris and not left_out:
        raise UsageError(f"The lake has no documents from {root or 'files'}. Its table `sources` lists what it read.")
    if not uris:
        raise _nothing_to_tag(left_out)
    return uris, left_out


def _first(left_out: Mapping[str, str]) -> str:
    return "{} is left out because {}.".format(*min(left_out.items()))


def _nothing_to_tag(left_out: Mapping[str, str]) -> InputError:
    return InputError(f"No file can be tagged in place. {_first(left_out)} Use `folkways export` for such files.")


def _write(run: Run, plan: Plan, paths: Mapping[str, str], writer: Writer) -> list[Row]:
    """Sorts the lake's rows by file and place. One task writes all of a file, however `ingest` split it."""
    from folkways.jobs.attributes.tags import PLACE, stored_rows
    from folkways.jobs.engines.frames import Batches, map_arrow

    frames, inputs = run.frames, {uri: with_login(plan.input(uri), run.settings.inputs) for uri in paths}
    files = frames.small([(uri,) for uri in paths], "source_uri string")
    stored = stored_rows(frames, run.settings.policy).join(files, "source_uri", "left_semi")
    rows = stored.unionByName(files, allowMissingColumns=True)  # A row with no offset stands for an empty file too.
    size = sum(given.file.size for given in inputs.values())
    tasks = min(len(paths), frames.cores + ceil(size / run.settings.reading.task_bytes))

    def write(batches: Batches) -> Batches:
        for uri, own in groupby((row for batch in batches for row in batch.to_pylist()), itemgetter("source_uri")):
            entry = writer.entry(inputs[uri], paths[uri], (row for row in own if row["source_offset"] is not None))
            yield pa.record_batch([[json.dumps(entry)]], ENTRIES)

    written = map_arrow(rows.repartition(tasks, "source_uri").sortWithinPartitions(*PLACE), write, ENTRIES)
    return sorted((json.loads(row.entry) for row in written.collect()), key=itemgetter("input"))
