"""The `plan` command."""

import sys

from folkways.cli.options import AsJson, Assignments, Config, LakeUri, Languages, Line
from folkways.cli.working import given_settings, working

AMOUNTS = ("available", "wanted", "chosen", "shortfall", "rows")
RULED_JOBS = ("dedupe", "decontaminate", "score", "decide", "group", "release")


def plan(
    lake: LakeUri,
    languages: Languages = None,
    line: Line = None,
    config: Config = None,
    assignments: Assignments = None,
    as_json: AsJson = False,
) -> None:
    """Show the work that a change of rules makes due, and how much of each stratum a release would take."""
    from folkways.cli.display import print_table, to_json
    from folkways.cli.summary import rule_notes
    from folkways.jobs.pipeline import forecast, require_upstream
    from folkways.jobs.release.job import Release

    with working(lake, given_settings(config, assignments, languages, line=line), "plan") as work:
        require_upstream(work, "release", until="decide")
        work.activity = "plan"
        due = {job: reasons for job, reasons in forecast(work, RULED_JOBS).items() if reasons}
        notes = rule_notes(work, RULED_JOBS)
        notes += [f"{job} is due: {'; '.join(reasons)}" for job, reasons in due.items()]
        if "decide" in due:
            notes.append("The strata are those of the last `decide`. Run `folkways decide` to see the new ones.")
        strata = Release(work).plan()
    if notes:
        print(*notes, "", sep="\n", file=sys.stderr if as_json else sys.stdout)
    if as_json:
        print(to_json(strata))
        return
    cells = ([row["kind"], row["stratum"], row["unit"], *(f"{row[name]:,}" for name in AMOUNTS)] for row in strata)
    print_table(("kind", "stratum", "unit", *AMOUNTS), cells)
    if short := sum(row["shortfall"] > 0 for row in strata):
        outcome = "refused" if work.settings.release.on_shortfall == "refuse" else "published with a warning"
        print(f"\nStrata that fall short: {short}. The release would be {outcome}, as release.on_shortfall says.")
