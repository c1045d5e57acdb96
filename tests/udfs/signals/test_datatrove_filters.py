"""datatrove's own filters, run as signals."""

import random
import socket
from pathlib import Path

import pytest
from datatrove.data import Document
from datatrove.pipeline.filters import GopherRepetitionFilter, LambdaFilter

from folkways.jobs.tag.plug_ins import PlugIn, find_plug_ins
from folkways.lake.tables import DOCUMENTS
from folkways.udfs.batches import assemble
from folkways.udfs.signals.datatrove_filters import AnyScriptTokenizer, KeywordStuffing, as_signal
from tests.driving import prose

KEEP = (False, None)


def verdicts(signal, *rows):
    batch = assemble(DOCUMENTS.schema, [{"doc_id": str(n), "text": prose(n)} | row for n, row in enumerate(rows)])
    return list(zip(*(column.to_pylist() for column in signal.compute(batch, Path()).values()), strict=True))


def datatrove(name, **options):
    return PlugIn("check", f"datatrove.pipeline.filters:{name}", options).load()


def test_keyword_stuffing_is_dropped_by_default_but_not_a_ruled_line_or_a_short_text():
    [default] = find_plug_ins({}, [])
    stuffed = ", ".join(f"jasa pindahan {word}" for word in prose(1, "ind").split())
    thai = "ฟังเพลงออนไลน์ใหม่ " * 3 + " ".join(f"ฟังเพลงออนไลน์ใหม่ {n}" for n in range(30))
    found = verdicts(
        default.load(),
        {"text": stuffed},
        {"text": thai},
        {"text": prose(1) + "\n" + "-" * 300},
        {"text": "Selamat pagi semua"},
    )
    assert [dropped for dropped, _ in found] == [True, True, False, False] and found[0][1] == "top_2_gram"


@pytest.mark.parametrize(
    ("name", "options", "text", "reason"),
    [
        ("C4QualityFilter", {}, "Lorem ipsum dolor sit amet.", "lorem_ipsum"),
        ("FineWebQualityFilter", {}, "Home\nAbout\nContact", "line_punct_ratio"),
        ("GopherQualityFilter", {}, "Too short.", "gopher_short_doc"),
        ("RegexFilter", {"regex_exp": "casino"}, "An online casino.", None),
    ],
)
def test_a_filter_runs_without_spacy(name, options, text, reason):
    assert verdicts(datatrove(name, **options), {"text": text}, {}) == [(True, reason), KEEP]


def test_a_filter_object_sees_the_metadata():
    signal = as_signal("check", LambdaFilter(lambda document: document.metadata["language"] == "jav"), "1")
    assert verdicts(signal, {"language": "jav"}, {"language": "ind"}) == [KEEP, (True, None)]


def test_the_url_filter_stays_offline_and_keeps_a_page_without_an_address(monkeypatch):
    looked_up = []
    monkeypatch.setattr(socket, "getaddrinfo", lambda *address, **_: looked_up.append(address) or [])
    signal = datatrove("URLFilter", use_integrated_lists=False, extra_domains=["bad.co.id"])
    found = verdicts(signal, {"url": "https://www.bad.co.id/a"}, {"url": "https://good.co.id/"}, {})
    assert found == [(True, "domain"), KEEP, KEEP] and not looked_up


def test_a_filters_options_are_part_of_its_version():
    versions = [datatrove("RegexFilter", regex_exp=pattern).version for pattern in "aab"]
    assert versions[0] == versions[1] != versions[2]
    assert (
        PlugIn("check", "datatrove.pipeline.filters:RegexFilter", {"regex_exp": "a"}, 2).load().version != versions[0]
    )


def test_words_are_found_in_scripts_with_and_without_spaces():
    words = AnyScriptTokenizer().word_tokenize("नमस्ते, café --- 客人脱鞋。มารยาทดี")
    assert words == ["नमस्ते", ",", "café", "---", "客人", "脱鞋", "。", "มารย", "าทดี"]


def test_the_shortcut_for_keyword_stuffing_changes_no_verdict():
    rng, step, verdicts = random.Random(22), KeywordStuffing(), set()
    for _ in range(300):
        phrase = " ".join(rng.choices(["a", "murah", "便宜", "ราคาถูก", "!"], k=rng.randint(1, 4)))
        share = rng.random() / 4
        text = " ".join(phrase if rng.random() < share else f"word{rng.randrange(999)}" for _ in range(150))
        assert (verdict := step.filter(Document(text, ""))) == GopherRepetitionFilter.filter(step, Document(text, ""))
        verdicts.add(verdict)
    assert True in verdicts and len(verdicts) > 2
