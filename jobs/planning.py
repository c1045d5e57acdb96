"""How `compose` and `localize` store a plan that they draw without the lake's lock."""

from collections.abc import Callable

from folkways.compose.plans import store_plan
from folkways.jobs.run import Run
from folkways.lake.briefs import BRIEFS
from folkways.lake.conditions import literal
from folkways.lake.frame import FRAME
from folkways.udfs.batches import Row


def draw_and_store(run: Run, draw: Callable[[Run], list[Row]]) -> tuple[str, int]:
    """Returns the plan and the number of its new briefs. It draws again, under the lock, if their sources changed."""
    before = _sources(run)
    briefs = draw(run)
    with run.locked():
        if _sources(run) != before:
            briefs = draw(run)
        run.check_lock()
        plan = store_plan(run.lake, briefs, run.id)
        added = run.lake.count(BRIEFS, f"run_id = {literal(run.id)}")
    if added:
        run.outcomes[-1].status = "done"
        run.count(briefs=added)
    return plan, added


def _sources(run: Run) -> object:
    """A value that changes with a takedown, or when a part leaves the frame because its author withdraws it."""
    return run.takedowns, [run.lake.delta(table).version() for table in FRAME.values()]
