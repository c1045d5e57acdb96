"""No message shows the query of an input's URL."""

import pytest

from folkways.errors import InputError
from folkways.jobs.failures import without_secrets
from folkways.jobs.ingest.job import Ingest
from folkways.jobs.ingest.plan import Plan
from folkways.jobs.pipeline import preview
from folkways.lake.ledger import Work
from tests.report.lakes import decide, item, write

FILE = "https://files.example/a.jsonl"


@pytest.mark.parametrize("query", ["?X-Amz-Signature=abc&X-Amz-Expires=60", "?abc", "?sig=abc=="])
def test_a_message_keeps_its_punctuation(query):
    url = FILE.replace("://", "://ana:se@cret@") + query
    assert without_secrets(f"No file matches {url!r}. See {url}: why?") == f"No file matches {FILE!r}. See {FILE}: why?"


def test_explain(folkways):
    folkways.lake.create()
    decide(folkways.lake, [row := item("a", source_uri=f"{FILE}?sig=abc", source_offset=3)])
    assert f"{FILE} at 3" in folkways("explain", row["doc_id"]).out


def test_the_message_on_damage(empty_lake):
    file = {"source_uri": f"{FILE}?abc def", "batch": 1, "size": 9, "documents": 0, "repeats": 0, "quarantined": 1}
    for table in ("batches", "sources", "quarantine"):
        write(empty_lake, table, [file], status="failed", ignored_reasons="{}", reason="corrupt", detail="Cut short.")
    run = preview(empty_lake, {})
    run.record("done", Work("ingest", 1))
    with pytest.raises(InputError, match=f"such as {FILE}: Cut short"):
        Ingest(run)._check_damage(Plan(empty_lake))
