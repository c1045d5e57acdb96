"""An opt-out in a later fetch withdraws the earlier copies of its page."""

from datetime import UTC, datetime

import pytest

from folkways.jobs.decide import size
from folkways.jobs.decide.verdicts import decisions
from folkways.jobs.pipeline import preview
from folkways.lake.tables import DOCUMENTS, NORMS, SIGHTINGS
from folkways.udfs.extract.sites import host_of
from folkways.udfs.selection.policy import Judge
from folkways.udfs.selection.takedowns import Takedowns


def fetch(doc_id, url, year, *opt_outs):
    when = year and datetime(year, 1, 1, tzinfo=UTC)
    page = {"doc_id": doc_id, "url": url, "host": host_of(url), "fetched_at": when, "opt_outs": list(opt_outs)}
    return page | {"language": "eng", "text_hash": doc_id, "batch": 1}


@pytest.mark.usefixtures("spark")
def test_a_later_opt_out_withdraws_earlier_copies_with_their_candidates(empty_lake, monkeypatch):
    monkeypatch.setattr(size, "SMALL_LAKE", 0)
    withdrawn = [
        fetch("earlier", "http://www.a.example/caf%C3%A9/", 2022),
        fetch("undated", "https://a.example/café", None),
        fetch("noai", "https://a.example/café", 2023, "noai"),
        fetch("before an undated one", "https://b.example/", 2024),
        fetch("reserved", "https://b.example/", None, "tdm-reservation"),
        fetch("repeated", "https://c.example/", 2022),
    ]
    others = [
        fetch("later", "https://a.example/café", 2024),
        fetch("neighbour", "https://a.example/other", 2022),
        fetch("before a quality flag", "https://d.example/", 2022),
        fetch("no address", None, 2022),
    ]
    flagged = [fetch("filtered", "https://d.example/", 2023, "hplt-filter"), fetch("alone", None, 2023, "noai")]
    empty_lake.write(DOCUMENTS, withdrawn + others + flagged)
    empty_lake.write(SIGHTINGS, [fetch("repeated", None, 2023, "hplt-robotstxt")])
    empty_lake.write(NORMS, [page | {"item_id": f"norm of {page['doc_id']}"} for page in (withdrawn[0], others[0])])

    run = preview(empty_lake, {})
    with run.cleanup:
        frames = run.frames
        decided = decisions(frames, Judge(run.settings, Takedowns()), {}, []).where("reason = 'opt_out'").collect()
    assert {row.item_id for row in decided} == {"norm of earlier", *(page["doc_id"] for page in withdrawn + flagged)}
