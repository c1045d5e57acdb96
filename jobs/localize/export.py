"""Writes a plan's dialogues in the layout that came in."""

import gzip
import json
from collections import defaultdict
from collections.abc import Mapping

from folkways import __version__
from folkways.compose.frame.parts import Audience
from folkways.compose.localization.composed import Composed
from folkways.compose.localization.files import JSON_FILE
from folkways.compose.localization.finished import GENERATED, Finished, Selection
from folkways.errors import UsageError
from folkways.exports.destination import Destination
from folkways.exports.records import messages_of, text_of
from folkways.jobs.export.folder import destination_of, record_export
from folkways.jobs.run import Run
from folkways.lake.briefs import BRIEFS
from folkways.lake.conditions import literal
from folkways.lake.contributions import CONTRIBUTIONS
from folkways.udfs.batches import Row
from folkways.udfs.contributions import MODEL
from folkways.udfs.extract.page import FORMS, SYNTHETIC
from folkways.udfs.text.masking.outgoing import outgoing
from folkways.udfs.text.masking.urls import public_name


def export_plan(run: Run, plan: str, to: str, stage: int) -> Row:
    """Returns the manifest, without its files. The lock is held throughout, so nothing is forgotten meanwhile."""
    destination, selection = destination_of(run, to), Selection(run.lake, run.settings, plan)
    with run.locked(), run.job("localize", reads=(BRIEFS, CONTRIBUTIONS)):
        if not (dialogues := list(selection.dialogues(stage))):
            raise UsageError(" ".join([f"{plan} has no dialogue to export.", *left_out_lines(selection.left_out)]))
        languages = run.lake.select(f"select distinct language from briefs where plan = {literal(plan)}", BRIEFS)
        files = defaultdict(list)
        for one in dialogues:
            folder = f"{one.brief['language']}/" if len(languages) > 1 else ""
            files[folder + one.material["file"]].append(one)
        destination.begin(JSON_FILE.pattern)
        record_export(run, destination, "localized", plan)
        written = [_write(destination, name, own) for name, own in files.items()]
        manifest = {"folkways": __version__, "plan": plan, "stage": stage, "left_out": dict(selection.left_out)}
        manifest["dialogues"] = [{"file": name} | _provenance(one) for name, own in files.items() for one in own]
        run.check_lock()
        destination.finish(manifest, written)
        run.outcomes[-1].status = "done"
        run.count(dialogues=len(dialogues), files=len(files))
    return manifest


def left_out_lines(left_out: Mapping[str, int]) -> list[str]:
    """A sentence for each reason."""
    advice = {GENERATED: " To include those, add --set release.generated=true."}
    return [f"Left out, {reason}: {count:,}.{advice.get(reason, '')}" for reason, count in sorted(left_out.items())]


def _write(destination: Destination, name: str, dialogues: list[Finished]) -> Row:
    records = [_completed(one) if one.material["layout"] == Composed.name else one.record for one in dialogues]
    if dialogues[0].material["is_array"]:
        lines = [json.dumps(records, ensure_ascii=False, indent=2)]
    else:
        lines = [json.dumps(record, ensure_ascii=False) for record in records]
    data = "".join(f"{line}\n" for line in lines).encode()
    fs, path = destination.locate(name)
    fs.pipe_file(path, gzip.compress(data, mtime=0) if name.lower().endswith(".gz") else data)
    return destination.describe(name, len(records))


def _provenance(one: Finished) -> Row:
    """Who wrote a dialogue, and for whom. A model may be named by the path of its file."""
    written = one.contribution or {}
    author = written.get("author")
    if written.get("origin") == SYNTHETIC:
        author = MODEL + public_name(written["author"].removeprefix(MODEL))
    known = {"source_id": one.material["id"], "brief_id": one.brief["brief_id"]} | vars(Audience.of(one.brief))
    known |= {name: written.get(name) for name in ("doc_id", "origin", "review")}
    return known | {"author": author, "draft": one.brief["draft"], "licence": one.material["licence"]}


def _completed(one: Finished) -> Row:
    """A record of our own layout, with what follows from its new turns. Until stage two, its language is unknown."""
    known = _provenance(one) | {"form": FORMS["localization"], "grounds": outgoing(one.brief)["grounds"]}
    known |= {"item_id": known["doc_id"] or known["brief_id"], "region": one.brief["culture"][:2]}
    known |= {} if one.contribution else {"language": "und"}
    metadata = {name: known.get(name, value) for name, value in one.record["metadata"].items()}
    added = (one.contribution or {}).get("contributed_at") or one.brief["composed_at"]
    new = {"id": known["item_id"], "text": text_of("dialogue", metadata), "messages": messages_of(metadata)}
    new |= {"added": added.isoformat().replace("+00:00", "Z"), "metadata": metadata}
    return {name: new.get(name, value) for name, value in one.record.items()}
