"""An edited pack makes `tag` redo only the batches that read it."""

import pytest

from folkways.conf import pack
from folkways.jobs.ingest.job import Ingest
from folkways.jobs.pipeline import preview
from folkways.jobs.tag import fingerprints
from folkways.jobs.tag.job import Tag
from folkways.lake.ledger import Ledger, Work
from folkways.lake.system_tables import TALLIES


@pytest.mark.parametrize(
    ("code", "field", "due"),
    [("jav", "customs", [1]), ("arb", "not_places", [2]), ("eng", "spam", [1, 2]), ("tha", "adult", [1, 2])],
)
def test_only_batches_that_read_the_edit_fall_due(empty_lake, monkeypatch, code, field, due):
    rows = [{"job": "ingest", "batch": batch, "language": one, "items": 1} for batch, one in ((1, "jav"), (2, "arz"))]
    empty_lake.write(TALLIES, rows)
    run = preview(empty_lake, {})
    details = {"signals": Ingest(run).signals} | fingerprints.pack_details(run.settings.ingest)
    Ledger(empty_lake).record("done", "run", Work("ingest", 1, details=details), Work("ingest", 2, details=details))
    packs = {language: pack.load_pack(language) for language in pack.pack_languages()}
    packs[code] = packs[code].model_copy(update={field: ("edited",)})
    for module in (pack, fingerprints):
        monkeypatch.setattr(module, "load_pack", packs.get)
    assert [work.batch for work in Tag(preview(empty_lake, {})).built_in_work()] == due
