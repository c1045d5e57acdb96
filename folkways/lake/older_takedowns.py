"""The migration step that brings the takedowns of format 1 up to date."""

from datetime import UTC, datetime
from uuid import uuid4

from folkways.lake.ledger import Ledger
from folkways.lake.lock import Check
from folkways.lake.lookup import has_text
from folkways.lake.releases import read_takedowns
from folkways.lake.store import Lake
from folkways.lake.system_tables import TAKEDOWNS
from folkways.lake.tables import DOCUMENTS
from folkways.udfs.selection.takedowns import Takedowns, clean_url, route_of

ERASED_ROUTES = "select doc_id, url, host from documents where withheld = 'takedown' and url like '%#%'"


def reopen_takedowns(lake: Lake, check_lock: Check) -> None:
    """Records the routes that were erased, and makes `forget` due if it has more to do.

    Format 1 stored an address without its `#/` route, matched it only as it was spelt, and derived none from an id.
    """
    takedowns, run_id = read_takedowns(lake), str(uuid4())
    if takedowns.urls:
        routes = {
            clean_url(page["url"]): page["doc_id"]
            for page in lake.select(ERASED_ROUTES, DOCUMENTS)
            if route_of(page["url"]) and takedowns.covers("", page["url"].partition("#")[0], page["host"])
        }
        shared = {"scope": "url", "at": datetime.now(UTC), "run_id": run_id}
        check_lock()
        new = sorted(routes.keys() - takedowns.urls)
        lake.write(TAKEDOWNS, [shared | {"value": url, "derived_from": routes[url]} for url in new])
    ledger = Ledger(lake)
    if (entry := ledger.done("forget")) and (
        takedowns.ids or takedowns.urls and has_text(lake, Takedowns(urls=takedowns.urls))
    ):
        check_lock()
        ledger.record("started", run_id, entry.work)
