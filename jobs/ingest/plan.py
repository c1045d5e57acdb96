"""Which files the lake knows, and which of them are to be read."""

import json
import logging
from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from functools import cache
from typing import NamedTuple
from urllib.parse import unquote

from folkways.conf.inputs import InputSpec
from folkways.conf.settings import Reading
from folkways.errors import FolkwaysError, InputError, UsageError
from folkways.jobs.failures import without_secrets
from folkways.jobs.run import Run
from folkways.lake.ledger import Ledger
from folkways.lake.store import MANIFEST, Lake
from folkways.lake.system_tables import BATCHES, SOURCES
from folkways.sources import SourceFile, Storage, Unreachable, discover
from folkways.sources.hosts import bind
from folkways.sources.known_files import as_it_is, is_within
from folkways.sources.locations import with_password, without_query
from folkways.sources.readers import readers_version
from folkways.udfs.batches import Row
from folkways.udfs.extract.source_columns import INPUT_STATEMENTS

UNREAD = "ingest-unread"
"""The ledger entry with the bytes that each file of a batch lost to damage, by the fingerprint of its URI."""
PARTITION = "partition"
"""The key under which a Delta file's partition values are kept among its input's options."""
DECLARATIONS = set(INPUT_STATEMENTS)
CORRECTED = "with corrected declarations"
RETRIED = "to be tried with new readers"
UNKNOWN_FORMATS = {"archive", "unsupported_file"}
"""The reasons for which a whole file is skipped, and a new reader might open it."""
log = logging.getLogger("folkways")


class Input(NamedTuple):
    """A file, and how to read it."""

    file: SourceFile
    spec: InputSpec

    def row(self, batch: int) -> Row:
        """Its row of `batches`."""
        options = self.spec.model_dump_json(exclude={"path", "base_url"}, exclude_defaults=True)
        file = self.file
        if file.partition:
            options = json.dumps(json.loads(options) | {PARTITION: file.partition})
        return {"source_uri": file.uri, "size": file.size, "version": file.version, "batch": batch, "input": options}

    @property
    def declarations(self) -> Row:
        """What its input declares, such as a licence."""
        return {name: getattr(self.spec, name) for name in INPUT_STATEMENTS}

    @property
    def declared(self) -> str:
        """The declarations as JSON."""
        return json.dumps(self.declarations)


class Plan:
    """The batch that each known file belongs to, which is the latest one that it was assigned to."""

    def __init__(self, lake: Lake) -> None:
        rows = sorted(lake.rows(BATCHES) if lake.exists() else [], key=lambda row: row["batch"])
        self.assigned = {row["source_uri"]: row for row in rows}
        self._assignments = {(row["source_uri"], row["batch"]): row for row in rows}
        self.readings = sorted(lake.rows(SOURCES) if rows else [], key=lambda row: row["batch"])
        """The rows of `sources`. A file that has been read again has two, until its old rows are removed."""
        self.sources = {row["source_uri"]: row for row in self.readings}
        self.last_batch: int = rows[-1]["batch"] if rows else 0

    def input(self, uri: str, batch: int | None = None) -> Input:
        """A known file, as it was assigned to a batch; by default to its latest."""
        row = self._assignments[uri, batch] if batch else self.assigned[uri]
        spec, partition = _options(row["input"])
        return Input(SourceFile(uri, row["size"], row["version"], partition), spec)

    def to_read(self, batch: int, inputs: Sequence[InputSpec]) -> list[Input]:
        """A batch's files, with the logins that a command's inputs give."""
        return [with_login(self.input(uri), inputs) for uri in self.batches().get(batch, [])]

    def batches(self) -> dict[int, list[str]]:
        """Each batch's files."""
        files = defaultdict(list)
        for uri, row in sorted(self.assigned.items()):
            files[row["batch"]].append(uri)
        return dict(sorted(files.items()))

    def pending(self) -> list[str]:
        """Files that are assigned to a batch, and have not been read for it."""
        return [uri for uri, row in self.assigned.items() if self.sources.get(uri, {}).get("batch") != row["batch"]]

    def read_before(self, batch: int) -> dict[str, Row]:
        """Each file's last row of `sources` from an earlier batch."""
        return {row["source_uri"]: row for row in self.readings if row["batch"] < batch}

    def replaced(self, finished: Collection[int]) -> list[Row]:
        """The `sources` rows of files that a later, finished batch has read again."""
        last = {row["source_uri"]: row["batch"] for row in self.readings if row["batch"] in finished}
        return [row for row in self.readings if row["batch"] < last.get(row["source_uri"], 0)]


def finished_batches(ledger: Ledger) -> set[int]:
    """The batches that have been read, including those whose old rows are being removed."""
    return {*ledger.of("ingest", "done"), *ledger.of("ingest", "retiring")}


def corrected(known: Input, declarations: Row) -> Input:
    """The file with these declarations. The others stay as they are."""
    return known._replace(spec=known.spec.model_copy(update=declarations))


def with_login(known: Input, inputs: Sequence[InputSpec]) -> Input:
    """The file with the user and password that an input gives for its host, since the lake stores neither."""
    uri = known.file.uri
    if not (giving := [spec for spec in inputs if with_password(uri, spec) != uri]):
        return known
    own = next((spec for spec in giving if is_within(uri, spec.path)), giving[0])
    return known._replace(spec=known.spec.model_copy(update={"path": own.path, "base_url": own.base_url}))


@cache
def _options(stored: str) -> tuple[InputSpec, Row]:
    options = json.loads(stored)
    partition = options.pop(PARTITION, {})
    return InputSpec(path="-", **options), partition  # The file's own URI stands in for the path.


def bound_storage(run: Run, *others: str) -> Storage:
    """`storage`, bound to hosts. The lake's files count too, since the options may be meant for one of them."""
    settings = run.settings
    named = [place for spec in settings.inputs for place in (spec.path, spec.base_url or "")]
    named += [benchmark.path for benchmark in settings.policy.benchmarks]
    known = Plan(run.lake).assigned if settings.storage else {}
    return bind(settings.storage, [*named, *known, *others])


def find_inputs(run: Run, plan: Plan) -> dict[str, Input]:
    """The files that the inputs match. A file that two inputs match belongs to the first."""
    found: dict[str, Input] = {}
    storage, manifest = bound_storage(run), run.lake.path(MANIFEST)
    for number, spec in enumerate(run.settings.inputs):
        files = _discover(spec, run, storage)
        own = {file.uri for file in files} - found.keys()
        if own or not files:
            files += _gone_but_corrected(plan, spec, own, run.settings.inputs[:number], storage)
        if not files:
            raise InputError(
                f"No file matches the input {without_secrets(spec.path)!r}. Check the path, and quote a glob."
            )
        if any(unquote(file.uri).removeprefix("file://") == manifest for file in files):
            raise UsageError(f"The input {spec.path!r} is the lake itself. Name the crawl's files, or one table.")
        for file in files:
            found.setdefault(file.uri, Input(file, spec))
    return found


def _discover(spec: InputSpec, run: Run, storage: Storage) -> list[SourceFile]:
    try:
        return discover(spec, storage, run.settings.ingest.limits)
    except Unreachable as error:
        raise FolkwaysError(f"An input could not be listed: {error}. Nothing was read; run again.") from error


def _gone_but_corrected(
    plan: Plan, spec: InputSpec, present: set[str], earlier: Sequence[InputSpec], storage: Storage
) -> list[SourceFile]:
    """The deleted files within an input's path, and within no `earlier` input's, whose declarations it changes.

    If the input has files `present`, a file that was declared otherwise than they were came from another input.
    """
    if not (given := _given(spec)):
        return []
    usual = {plan.input(uri).declared for uri in present & plan.assigned.keys()}
    absent = [plan.input(uri) for uri in sorted(plan.assigned.keys() - present)]
    alike = (entry for entry in absent if not present or entry.declared in usual)
    differing = (entry.file for entry in alike if not given.items() <= entry.declarations.items())
    own = (f for f in differing if is_within(f.uri, spec.path) and not any(is_within(f.uri, e.path) for e in earlier))
    return [file for file in own if as_it_is(file, storage) is None]


def _given(spec: InputSpec) -> Row:
    """The declarations that are given explicitly."""
    return spec.model_dump(include=DECLARATIONS & spec.model_fields_set)


def choose(run: Run, plan: Plan) -> dict[str, list[Input]]:
    """The files that need a new batch, by the reason why."""
    found, chosen = find_inputs(run, plan), defaultdict(list)
    for uri, seen in found.items():
        known = plan.input(uri) if uri in plan.assigned else None
        wanted = known and corrected(known, _given(seen.spec))
        if wanted:
            seen = corrected(seen, wanted.declarations)
        if known is None:
            chosen["new"].append(seen)
        elif known.file != seen.file or plan.sources.get(uri, {}).get("version") == "":
            chosen["changed"].append(seen)
        elif run.reingest:
            chosen["to be read again"].append(seen)
        elif known.row(0) != seen.row(0) and plan.sources.get(uri, {}).get("status") == "failed":
            chosen["to be read with other options"].append(seen)
        elif _awaits_reader(run, plan, uri):
            chosen[RETRIED].append(seen)
        elif wanted and wanted.declarations != known.declarations:
            chosen[CORRECTED].append(wanted)
        elif known.row(0) != seen.row(0):
            chosen["kept"].append(seen)
    if kept := chosen.pop("kept", None):
        log.warning("%d files were read with other input options, and stay as they are until --reingest.", len(kept))
    taken = {seen.file.uri for inputs in chosen.values() for seen in inputs}
    for uri in plan.pending():
        if uri not in taken and run.ledger.done("ingest", plan.assigned[uri]["batch"]):
            chosen["pending"].append(plan.input(uri))
            taken.add(uri)
    if run.reingest:
        chosen["to be read again"] += _still_there(run, [plan.input(uri) for uri in plan.assigned if uri not in taken])
    return {reason: inputs for reason, inputs in chosen.items() if inputs}


def _awaits_reader(run: Run, plan: Plan, uri: str) -> bool:
    """Whether the file failed or had an unknown format, under other readers than today's."""
    source = plan.sources.get(uri)
    if not source or source["batch"] != plan.assigned[uri]["batch"] or source["status"] not in ("failed", "skipped"):
        return False
    if source["status"] == "skipped" and UNKNOWN_FORMATS.isdisjoint(json.loads(source["ignored_reasons"])):
        return False
    entry = run.ledger.done("ingest", source["batch"])
    return entry is not None and entry.work.details.get("readers") != readers_version()


def _still_there(run: Run, inputs: list[Input]) -> list[Input]:
    """Leaves out the files that no longer exist."""
    storage = bound_storage(run)
    found = [(known, as_it_is(known.file, storage)) for known in inputs]
    if gone := [known.file.uri for known, file in found if file is None]:
        log.warning("%d files are gone, such as %s. Their rows stay as they are.", len(gone), without_query(gone[0]))
    return [Input(file, known.spec) for known, file in found if file]


def group(inputs: list[Input], reading: Reading) -> Iterator[list[Input]]:
    """Batches of files in the order of their names."""
    batch: list[Input] = []
    size = 0
    for entry in sorted(inputs, key=lambda entry: entry.file.uri):
        if batch and (size + entry.file.size > reading.batch_bytes or len(batch) == reading.batch_files):
            yield batch
            batch, size = [], 0
        batch.append(entry)
        size += entry.file.size
    if batch:
        yield batch
