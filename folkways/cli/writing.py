"""The commands that change a lake. They import the jobs only when called, so that `--help` is quick."""

import json
import shlex
import sys
from collections.abc import Callable, Sequence
from typing import Annotated, Any

from typer import BadParameter, Option

from folkways.cli.options import (
    AsJson,
    Assignments,
    Config,
    DryRun,
    Inputs,
    JobName,
    LakeUri,
    Languages,
    Line,
    Reingest,
)
from folkways.cli.working import given_settings, working

JOB_HELP = {
    JobName.ingest: "Read new files into `documents`.",
    JobName.tag: "Compute new and changed signals from stored text.",
    JobName.mine: "Find dialogues and norm candidates, after running `tag` if it has work.",
    JobName.dedupe: "Cluster exact and near copies.",
    JobName.decontaminate: "Find items that contain a benchmark's question.",
    JobName.score: "Score items with the encoder.",
    JobName.decide: "Apply the policy to every item.",
    JobName.group: "Group the kept norms that say the same thing.",
    JobName.release: "Run the gates and publish a release.",
}


def run(
    lake: LakeUri,
    inputs: Inputs = None,
    languages: Languages = None,
    line: Line = None,
    config: Config = None,
    assignments: Assignments = None,
    until: Annotated[JobName, Option(help="The last job to run.")] = JobName.release,
    reingest: Reingest = False,
    dry_run: DryRun = False,
    as_json: AsJson = False,
) -> None:
    """Run every job, each on what it has not done yet."""
    names = list(JobName)[: list(JobName).index(until) + 1]
    given = given_settings(config, assignments, languages, inputs, line=line)
    _run_jobs("run", names, lake, given, reingest, dry_run, as_json)


def one_job(job: JobName) -> Callable[..., None]:
    """The command that runs a single job."""

    def command(
        lake: LakeUri,
        inputs: Inputs = None,
        languages: Languages = None,
        line: Line = None,
        config: Config = None,
        assignments: Assignments = None,
        reingest: Reingest = False,
        dry_run: DryRun = False,
        as_json: AsJson = False,
    ) -> None:
        given = given_settings(config, assignments, languages, inputs, line=line)
        _run_jobs(job.value, [job], lake, given, reingest and job == JobName.ingest, dry_run, as_json)

    return command


def transcribe(
    lake: LakeUri,
    inputs: Inputs = None,
    config: Config = None,
    assignments: Assignments = None,
    as_json: AsJson = False,
) -> None:
    """Screen and transcribe recordings, with no JVM. `ingest` does this itself for what is missing."""
    from folkways.cli.summary import show_recordings, summarise
    from folkways.jobs import pipeline

    work = None
    try:
        with working(lake, given_settings(config, assignments, inputs=inputs), "transcribe", creating=True) as work:
            pipeline.transcribe(work)
    except Exception as error:
        if as_json:
            print(json.dumps(summarise(work, error)))
        raise
    if as_json:
        print(json.dumps(summarise(work)))
    else:
        show_recordings(work.lake)
        print(f"Next: folkways run --lake {shlex.quote(work.lake.root)}")


def demo(lake: LakeUri = "demo-lake", config: Config = None, assignments: Assignments = None) -> None:
    """Run every job on a small model-written crawl, and show what was mined."""
    from folkways.cli.summary import show_finds
    from folkways.conf.loading import given_line
    from folkways.jobs.engines.jars import cache_home
    from folkways.lake.store import Lake
    from folkways.sample import write_sample

    sample = cache_home() / "sample"
    write_sample(sample)
    given = given_settings(config, assignments, inputs=[str(sample)], defaults={"release": {"held_out": 0.2}})
    _run_jobs("demo", list(JobName), lake, given)
    show_finds(Lake(lake), given_line(given))


def forget(
    lake: LakeUri,
    hosts: Annotated[list[str] | None, Option("--host", help="A host, with its subdomains. Repeatable.")] = None,
    urls: Annotated[list[str] | None, Option("--url", help="An address, in any spelling. Repeatable.")] = None,
    ids: Annotated[
        list[str] | None,
        Option(
            "--id", help="An item's or a recording's id. A mined item's whole page or recording is erased. Repeatable."
        ),
    ] = None,
    config: Config = None,
    assignments: Assignments = None,
) -> None:
    """Erase pages from every table and release, and keep them out."""
    from folkways.errors import InputError
    from folkways.jobs.forget.job import Forget
    from folkways.jobs.pipeline import execute

    given = {"host": hosts, "url": urls, "id": ids}
    if not (requests := [(scope, value) for scope, values in given.items() for value in values or ()]):
        raise BadParameter("give at least one --host, --url or --id")
    with working(lake, given_settings(config, assignments), "forget") as work:
        job = Forget(work)
        unmatched = job.request(requests)
        execute(job)
    if matched := [value for scope, value in dict.fromkeys(requests) if (scope, value) not in unmatched]:
        amounts = [f"{count:,} {what}" for what, count in work.outcomes[-1].counts.items() if count]
        counts = " and ".join(filter(None, (", ".join(amounts[:-1]), *amounts[-1:])))
        erased = f"Erased {counts}." if counts else "The pages were already erased."
        print(f"{erased} Later runs will keep {', '.join(matched)} out.")
    if unmatched:
        listed = "".join(f"\n  --{scope} {value}" for scope, value in unmatched)
        raise InputError(
            f"Nothing in the lake or its releases matches:{listed}\n"
            "Check the spelling. The takedown is recorded all the same, and applies to future crawls."
        )


def maintain(
    lake: LakeUri,
    keep: Annotated[
        int | None, Option(min=1, help="Prune all but this many latest releases of each line; by default none.")
    ] = None,
    retain_hours: Annotated[
        int, Option(min=0, help="Keep unused files for this many hours, as a running query may still need them.")
    ] = 24,
    config: Config = None,
    assignments: Assignments = None,
) -> None:
    """Compact and vacuum the tables, and prune old releases."""
    from folkways.jobs import maintain as job

    with working(lake, given_settings(config, assignments), "maintain") as work:
        job.maintain(work, keep, retain_hours)


def migrate(lake: LakeUri) -> None:
    """Upgrade a lake to the current format. Any command that writes does this first."""
    from folkways.lake import migrations
    from folkways.lake.lock import hold
    from folkways.lake.store import FORMAT, Lake

    found = Lake(lake).require()
    with hold(found, "migrate") as check_lock:
        steps = migrations.migrate(found, check_lock)
    for step in steps:
        print(f"Step {step.number}: {step.description}")
    print(f"The lake {'now has' if steps else 'already has'} format {FORMAT}.")


def fetch(
    s3: Annotated[bool, Option("--s3", help="Also fetch the jars for a lake on S3.")] = False,
    speech: Annotated[bool, Option("--speech", help="Also fetch the model that transcribes recordings.")] = False,
    config: Config = None,
    assignments: Assignments = None,
) -> None:
    """Download the jars and the models now, rather than on first use."""
    from folkways.conf.loading import build_settings
    from folkways.jobs.fetch import prepare

    prepare(build_settings(given_settings(config, assignments)), s3, speech)


def _run_jobs(
    command: str,
    names: Sequence[str],
    uri: str,
    given: Any,
    reingest: bool = False,
    dry_run: bool = False,
    as_json: bool = False,
) -> None:
    from folkways.cli.summary import rule_notes, show_forecast, show_summary, summarise
    from folkways.errors import GateRefusal
    from folkways.jobs.pipeline import forecast, preview, run_jobs
    from folkways.lake.store import Lake

    all_rules = command in ("run", "demo")
    if dry_run:
        previewed = preview(Lake(uri), given, reingest)
        plans = forecast(previewed, names)
        for note in rule_notes(previewed, list(JobName) if all_rules else names):
            print(note, file=sys.stderr if as_json else sys.stdout)
        print(json.dumps(plans)) if as_json else show_forecast(plans)
        return
    work = None
    try:
        with working(uri, given, command, reingest, creating="ingest" in names) as work:
            run_jobs(work, names, all_rules)
    except Exception as error:
        if as_json:
            print(json.dumps(summarise(work, error)))
        elif work and isinstance(error, GateRefusal):
            show_summary(work)  # The counts by language often show why a release was refused.
        raise
    print(json.dumps(summarise(work))) if as_json else show_summary(work)
