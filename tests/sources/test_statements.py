"""From a record's own licence, flags and address to its row of `documents`."""

import json

import pytest

from folkways.conf.inputs import InputSpec
from folkways.conf.settings import IngestSettings
from folkways.jobs.ingest.worker import Reader
from folkways.sources.items import SourceFile, whole
from folkways.udfs.selection.takedowns import Takedowns
from tests.driving import prose

NC = "CC-BY-NC-4.0"
TURNS = [{"speaker": "A", "text": prose(1)}, {"speaker": "B", "text": prose(2)}]


@pytest.fixture
def ingest(tmp_path):
    def row(fields, **spec):
        path = tmp_path / "records.jsonl"
        path.write_text(json.dumps(fields if "turns" in fields else {"text": prose(1)} | fields) + "\n")
        task = [(whole(SourceFile(path.as_uri(), path.stat().st_size, "1")), InputSpec(path=str(path), **spec))]
        batches = Reader(IngestSettings(), None, Takedowns(), {}).batches(task)
        [found] = [row for batch in batches for row in batch.to_pylist() if row["role"] == "document"]
        return found

    return row


@pytest.mark.parametrize("content", [{}, {"turns": TURNS}])
@pytest.mark.parametrize(
    ("fields", "licence"),
    [
        ({"license": NC}, NC),
        ({"Licence": f" {NC}"}, NC),
        ({"metadata": {"license": NC}}, NC),
        ({"license": None, "meta": json.dumps({"licence": NC})}, NC),
        ({"license": {"url": "https://licence.example/", "name": NC}}, NC),
        ({"license": ["MIT", NC]}, f"MIT AND {NC}"),
        ({"license": "Ask li@mail.example"}, "Ask <EMAIL>"),
        ({"license": ""}, "CC-BY-4.0"),
        ({"license": "N/A"}, "CC-BY-4.0"),
        ({}, "CC-BY-4.0"),
    ],
)
def test_a_records_licence_wins_over_its_inputs(ingest, content, fields, licence):
    assert ingest(content | fields, licence="CC-BY-4.0")["licence"] == licence


@pytest.mark.parametrize(
    ("fields", "preset", "opt_outs"),
    [
        ({"robotstxt": "allowed", "filter": "keep"}, "hplt", []),
        ({"robotstxt": "disallowed", "filter": "keep"}, "auto", ["hplt-robotstxt"]),
        ({"metadata": {"robotstxt": "disallowed"}}, "datatrove", ["hplt-robotstxt"]),
        ({"filter": "adult_ut1"}, "auto", ["hplt-filter"]),
        ({"filter": "new_rule"}, "hplt", ["hplt-filter"]),
        ({"filter": None}, "hplt", []),
        ({"filter": "sepia"}, "auto", []),
    ],
)
def test_hplts_flags_are_opt_outs(ingest, fields, preset, opt_outs):
    assert ingest(fields, preset=preset)["opt_outs"] == opt_outs


@pytest.mark.parametrize("preset", ["dolma", "auto"])
def test_dolmas_warc_url_is_the_url_and_no_part_of_the_id(ingest, preset):
    row = ingest({"id": "a", "metadata": {"warc_url": "https://www.dolma.example/a"}}, preset=preset)
    assert (row["url"], row["host"]) == ("https://www.dolma.example/a", "www.dolma.example")
    assert row["doc_id"] == ingest({"id": "a"}, preset=preset)["doc_id"]
    both = {"metadata": {"warc_url": "https://dolma.example/a", "url": "https://own.example/"}}
    assert ingest(both, preset=preset)["url"] == "https://own.example/"


@pytest.mark.parametrize("content", [{}, {"turns": TURNS}])
@pytest.mark.parametrize(
    ("fields", "origin"),
    [
        ({"origin": "machine-translated"}, "translated"),
        ({"metadata": {"origin": "synthetic"}}, "synthetic"),
        ({"is_translated": True}, "translated"),
        ({"Translated": "TRUE"}, "translated"),
        ({"meta": json.dumps({"translated_from": "en"})}, "translated"),
        ({"language": "cmn_Hani", "original_language": "en"}, "translated"),
        ({"web-register": {"MT": 0.8, "NA": 0.3}}, "translated"),
        ({"web-register": {"MT": 0.1, "NA": 0.9}}, "native"),
        ({"language": "cmn_Hani", "original_language": "zh"}, "native"),
        ({"original_language": "en"}, "native"),
        ({"is_translated": False, "translator": "N/A", "origin": "Java"}, "native"),
        ({"translation": "The same text in English."}, "native"),
    ],
)
def test_a_records_origin_wins_over_its_inputs(ingest, content, fields, origin):
    assert ingest(content | fields, origin="native")["origin"] == origin


def test_hplts_xml_copy_is_not_stored(ingest):
    copy = {"xml": f'<doc fingerprint="1"><main><p>{prose(1)}</p></main></doc>', "collection": "wide"}
    assert json.loads(ingest(copy)["metadata"]) == {"collection": "wide"}
    assert json.loads(ingest({"metadata": copy})["metadata"]) == {"metadata": {"collection": "wide"}}
    assert ingest(copy)["doc_id"] == ingest({})["doc_id"]
    assert json.loads(ingest({"xml": "a.xml"})["metadata"]) == {"xml": "a.xml"}


@pytest.mark.parametrize(("stated", "language"), [("cmn_Hani", "zho"), ("ekk_Latn", "est"), ("fas_Arab", "pes")])
def test_a_record_may_name_its_language_as_fineweb2_does(ingest, stated, language):
    turns = [{"speaker": "A", "text": "Ok?"}, {"speaker": "B", "text": "Ok."}]
    assert ingest({"turns": turns, "language": stated})["language"] == language
