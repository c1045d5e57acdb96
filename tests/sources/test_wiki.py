import bz2
import json

import pytest

from folkways.conf.inputs import InputSpec, Limits
from folkways.conf.settings import IngestSettings
from folkways.udfs.extract.documents import Extractor
from folkways.udfs.identity import content_id
from tests.sources.samples import GERMAN, MALAY, outline

ARTICLES = [
    {"id": "7", "url": "https://wiki.example/wiki?curid=7", "title": "Adat &amp; Adab", "text": f"{MALAY}\n1 &lt; 2"},
    {"id": "8", "url": "https://wiki.example/wiki?curid=8", "title": 'Das "Prost"', "text": GERMAN},
]
DOCS = ['<doc id="{id}" url="{url}" title="{title}">\n{title}\n\n{text}\n\n</doc>\n'.format(**row) for row in ARTICLES]
LINES = "".join(json.dumps(row | {"revid": "1"}) + "\n" for row in ARTICLES)


@pytest.mark.parametrize("content", ["".join(DOCS), "".join(DOCS).replace(" url=", ' revid="1" url='), LINES])
@pytest.mark.parametrize(
    ("name", "save"),
    [
        ("wiki_00", str.encode),
        ("wiki_00.bz2", lambda text: bz2.compress(text.encode())),
        ("wiki.txt", lambda text: text.replace("\n", "\r\n").encode("utf-16")),
        ("wiki_01", lambda text: text.replace("\n", "\r\n").encode("utf-8-sig")),
    ],
)
def test_both_forms_give_the_same_documents(load, content, name, save):
    extractor, spec = Extractor(IngestSettings(), lambda *_: False), InputSpec(path="-")
    rows = [
        extractor.row(r.body, r.media, r.url, r.record_id, {}, spec, None, r.stated) for r in load(name, save(content))
    ]
    assert [(row["title"], row["text"]) for row in rows] == [
        ("Adat & Adab", f"{MALAY}\n1 < 2"),
        ('Das "Prost"', GERMAN),
    ]
    assert [row["doc_id"] for row in rows] == [content_id(row["url"], row["id"], row["text"]) for row in ARTICLES]


def test_a_damaged_article_costs_only_itself(load):
    first, second = DOCS
    content = first.replace("</doc>", "") + second + first.partition("\n")[2] + second + first[:-20]
    assert [what for _, what in outline(load("wiki_00", content.encode()))] == ["truncated", GERMAN] * 2 + ["truncated"]
    long = first.replace(MALAY, f"{MALAY}\n" * 9) + second
    assert outline(load("wiki_00", long.encode(), Limits(record_bytes=300))) == [(1, "too_large"), (17, GERMAN)]


def test_a_text_that_was_forgotten_in_its_escaped_form_stays_forgotten(load):
    extractor = Extractor(IngestSettings(), lambda *_: False, lambda _, text: text == ARTICLES[0]["text"])
    first = load("wiki_00", LINES.encode())[0]
    row = extractor.row(
        first.body, first.media, first.url, first.record_id, {}, InputSpec(path="-"), None, first.stated
    )
    assert row["withheld"] == "takedown"


def test_spaces_at_the_ends_of_lines_do_not_keep_the_title_in_the_text(load):
    [article] = load("wiki_00", DOCS[1].replace("\n", " \n").encode())
    assert article.body.strip() == GERMAN
