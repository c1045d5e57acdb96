"""An edited pack makes a batch due only if mining one of its languages reads that pack."""

import subprocess
import sys

import pytest

from folkways.conf.pack import load_pack
from folkways.jobs.mine import Mine
from folkways.jobs.pipeline import preview
from folkways.lake.ledger import Ledger, Work
from folkways.lake.system_tables import TALLIES
from folkways.udfs.mining import packs

LANGUAGES = ("ind", "jav", "arb", "arz", "bew", "nld")


@pytest.fixture
def edit(monkeypatch):
    def clear():
        packs._fingerprint_of.cache_clear()
        packs._borrowed_fingerprint.cache_clear()

    def edit(code, field):
        edited = load_pack(code).model_copy(update={field: ("edited",)})
        monkeypatch.setattr(packs, "load_pack", lambda language: edited if language == code else load_pack(language))
        clear()

    yield edit
    clear()


@pytest.mark.parametrize(
    ("code", "field", "affected"),
    [
        ("jav", "negations", {"jav"}),
        ("ind", "negations", {"ind", "bew"}),
        ("arb", "not_places", {"arb", "arz"}),
        ("jav", "customs", {"jav", "arz", "bew", "nld"}),
        ("jav", "spam", set()),
    ],
)
def test_an_edit_affects_the_languages_that_read_it(edit, code, field, affected):
    before = {language: packs.packs_fingerprint([language]) for language in LANGUAGES}
    edit(code, field)
    assert {language for language in LANGUAGES if packs.packs_fingerprint([language]) != before[language]} == affected


def test_only_batches_with_such_a_language_fall_due(empty_lake, edit):
    def tally(*pairs):
        rows = [{"job": "ingest", "batch": batch, "language": language, "items": 1} for batch, language in pairs]
        empty_lake.write(TALLIES, rows, replacing="batch > 0")

    def due():
        return [work.batch for work, _ in Mine(preview(empty_lake, {})).due()]

    tally((1, "ind"), (1, "tha"), (2, "ind"), (2, "jav"))
    Ledger(empty_lake).record("done", "run", Work("ingest", 1), Work("ingest", 2))
    Ledger(empty_lake).record("done", "run", *Mine(preview(empty_lake, {})).work())
    tally((1, "ind"), (2, "ind"), (2, "jav"))
    assert due() == []
    edit("jav", "negations")
    assert due() == [2]


def test_mining_a_page_reads_no_other_pack():
    script = """
from folkways.conf.pack import load_pack
from folkways.udfs.mining.dialogues import find_dialogues
from folkways.udfs.mining.norms import find_norms
from folkways.udfs.signals.culture.subject import About
text = 'Di Bali, tamu tidak boleh duduk di pintu.\\n"Kamu mau ke mana?" tanya Ibu.\\n"Ke pasar!" jawab Ani.'
assert find_norms(text, "ind", About(None, None, ())) and find_dialogues(text, "ind")
print(load_pack.cache_info().currsize)
"""
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "1\n"
