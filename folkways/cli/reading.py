"""The commands that only read a lake. They take no lock and start no JVM."""

import json
import sys
from typing import Annotated, Literal

from typer import Argument, Option

from folkways.cli.options import AsJson, Assignments, Config, LakeUri, Line, ReleaseName, Splits
from folkways.cli.working import given_settings


def sql(
    query: Annotated[str, Argument(help="A query in DataFusion's dialect.")],
    lake: LakeUri,
    release: ReleaseName = None,
    line: Line = None,
    splits: Splits = None,
    format: Annotated[Literal["table", "csv", "jsonl"], Option(help="How to print the rows.")] = "table",
) -> None:
    """Query the tables, with `curated_*` at one release."""
    from itertools import islice

    import pyarrow as pa

    from folkways.cli.display import plain, print_csv, print_table, to_json
    from folkways.errors import UsageError
    from folkways.lake.query import run_query
    from folkways.lake.releases import parse_splits
    from folkways.lake.store import Lake

    notice = "The test split is blind, so its pages are left out. `--split test` shows them."
    result = run_query(
        Lake(lake).require(), query, release, parse_splits(splits), lambda: print(notice, file=sys.stderr), line
    )
    header = result.schema.names
    rows = (row for batch in result for row in zip(*(column.to_pylist() for column in batch.columns), strict=True))
    try:
        if format == "jsonl":
            for row in rows:
                print(to_json(dict(zip(header, row, strict=True))))
        elif format == "csv":
            print_csv(header, rows)
        else:
            print_table(header, ([plain(value, 200) for value in row] for row in islice(rows, 1000)))
            if next(rows, None):
                print("These are the first 1,000 rows. Use --format csv or jsonl for all of them.")
    except pa.ArrowException as error:
        raise UsageError(f"The query failed: {error}") from error


def explain(
    id_or_url: Annotated[str, Argument(help="The id of an item, a brief or a part of the frame, or a page's address.")],
    lake: LakeUri,
    splits: Annotated[
        list[str] | None, Option("--split", metavar="SPLIT", help="With test, show a blind test's text too.")
    ] = None,
) -> None:
    """Say where an item came from, and why it was kept or dropped."""
    from folkways.cli.explanation import show_explanation
    from folkways.lake.releases import parse_splits
    from folkways.lake.store import Lake

    show_explanation(Lake(lake).require(), id_or_url, parse_splits(splits))


def status(
    lake: LakeUri,
    line: Annotated[str | None, Option(metavar="NAME", help="Show only this line of releases.")] = None,
    as_json: AsJson = False,
) -> None:
    """Show what is done, pending and failed."""
    from folkways.cli.display import print_table, to_json
    from folkways.conf.release import DEFAULT_LINE
    from folkways.jobs.status import lake_status
    from folkways.lake.store import Lake

    found = lake_status(Lake(lake).require(), line)
    if as_json:
        print(to_json(found))
        return
    print(
        "Files: " + (", ".join(f"{count:,} {state}" for state, count in found["files"].items()) or "none"), end="\n\n"
    )
    rules, lines = found["rules"], []
    if any(row["line"] != DEFAULT_LINE for row in found["lines"]):
        for row in found["lines"]:
            if row["line"] == (line or DEFAULT_LINE):
                rules = {key: value for key, value in rules.items() if key not in row["rules"]}
            lines.append(row | {"rules": "\n".join(f"{key}={to_json(value)}" for key, value in row["rules"].items())})
    for rows in filter(None, (found["jobs"], lines, found["releases"])):
        print_table(list(rows[0]), (list(row.values()) for row in rows))
        print()
    if rules:
        print_table(("rule", "value"), ((key, json.dumps(value)) for key, value in rules.items()))


def calibrate(
    lake: LakeUri,
    tail: Annotated[
        float, Option(min=0.0001, max=0.5, help="The share of documents that each threshold drops.")
    ] = 0.01,
    min_documents: Annotated[int, Option(min=1, help="Leave out languages with fewer documents than this.")] = 200,
    config: Config = None,
    assignments: Assignments = None,
) -> None:
    """Propose quality thresholds for each language, as YAML for a settings file."""
    from folkways.errors import InputError
    from folkways.jobs.pipeline import preview
    from folkways.lake.calibration import propose
    from folkways.lake.store import Lake

    policy = preview(Lake(lake), given_settings(config, assignments)).settings.policy
    if not (languages := propose(Lake(lake).require(), policy, tail, min_documents)):
        raise InputError(f"No language has {min_documents} usable documents. Ingest more, or lower --min-documents.")
    print(f"# Each threshold drops about {tail:.1%} of a language's documents in this lake.\npolicy:\n  by_language:")
    for language, (count, proposals) in languages.items():
        print(f"    {language}:  # {count:,} documents")
        for proposal in proposals:
            print(f"      {proposal.name}: {proposal.proposed:g}  # now {proposal.present:g}")
