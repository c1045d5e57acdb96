"""Malformed, huge and deeply nested pages."""

import json
import random

import pytest

from folkways.udfs.extract.html import TooComplex, extract, parsing

COSTLY = {
    "blocks": "<div>" * 100_000,
    "few blocks": "<div>" * 1100 + "x",
    "closed": "<span>" * 100_000 + "x" + "</span>" * 100_000,
    "list items": "<li><dd>" * 10_000,
    "misnested": "<span><div></span>" * 10_000,
    "reopened": "<p>" + "".join(f"<b id={n}>" for n in range(600)) + "<p>x" * 1000,
    "attributes": "<p " + " ".join(f"a{n}" for n in range(10_000)) + ">x",
    "names": "".join("<p " + " ".join(f"a{n}_{m}" for m in range(500)) + ">" for n in range(300)),
    "merged attributes": "".join(f"<body a{n}>" for n in range(10_000)),
}
FRAGMENTS = (
    *("<div>", "</div>", "<p>", "</p>", "<li>", "<ul>", "<table>", "<td>", "<pre>", "<br>", "<h1>", "</h1>", "</a>"),
    *("<blockquote>", "<nav>", "<svg>", "<!--", "-->"),
    *(
        "<iframe/>",
        "<a href>",
        "<p class id style>",
        "<meta name content>",
        "<link rel=alternate hreflang=id href=//[>",
    ),
    *("<div class=post><a class=username>Ani</a><div class=postbody><div class=content>", "<li class=comment>"),
    *("<div class=k><a href=/u/1>Ani</a> 2 May 2020<div class=t>", "<div class=k><a href=/u/2>İ*</a> 10:15<p>"),
    *("<b class=fn>@</b>", "<div class=comment-body>", "<div class=sidebar>", "<article>", "<frameset>"),
    '<script type="application/ld+json">{"@type":[1,null],"author":{},"articleBody":"\\ud800","comment":[{}]}</script>',
    *("a sentence that is long enough to be taken for prose", "ข้าว", " ", "\n", "\0", "\ud800", "&#0;", "@Ani", "<"),
)


@pytest.mark.parametrize("html", COSTLY.values(), ids=COSTLY)
def test_costly_pages_are_refused(html):
    with pytest.raises(TooComplex):
        extract(html, None, {})


def test_nesting_within_the_limit_is_read():
    assert extract("<div>" * 1000 + "Dalam.", None, {}).text == "Dalam."


@pytest.mark.parametrize("row", ["<p>baris", "<li><a href=x>baris</a> ini dan itu", "<tr><td><font size=2>baris"])
def test_omitted_end_tags_are_not_nesting(row):
    html = "<table>" * row.startswith("<tr") + row * 8100
    assert extract(html, None, {}).text.count("baris") > 8000


def test_a_page_is_read_up_to_the_limit_of_tags(monkeypatch):
    monkeypatch.setattr(parsing, "MAX_TAGS", 100)
    assert extract("".join(f"<p>{n}" for n in range(9000)), None, {}).text.split() == [str(n) for n in range(100)]


def test_many_values_of_attributes_are_not_many_names():
    html = "".join("<p " + " ".join(f"a{m}='v {n}_{m}'" for m in range(200)) + ">x" for n in range(400))
    assert len(html) > parsing.FEW_TAG_BYTES
    assert extract(html, None, {}).text.startswith("x")


def test_one_long_line_is_kept():
    assert len(extract("<p>" + "kata " * 400_000, None, {}).text) == 1_999_999


def test_random_tag_soup_gives_clean_lines_and_a_valid_thread():
    rng, threads = random.Random(0), 0
    for _ in range(600):
        html = "".join(rng.choices(FRAGMENTS, k=rng.randrange(80)))
        page = extract(html, rng.choice([None, "http://[", "https://a.example/forum/1"]), {})
        assert b"\0" not in page.text.encode()
        assert not page.text or all(line and line == " ".join(line.split()) for line in page.text.split("\n"))
        if page.thread:
            threads += 1
            assert len(page.thread.posts) > 1
            for number, post in enumerate(page.thread.posts):
                assert post.text and (post.reply_to is None or 0 <= post.reply_to < number)
                assert page.thread.form == "comments" or post.text in page.text
    assert threads > 10


def test_a_long_tag_with_an_inline_image_is_accepted():
    html = f'<p>Sebelum.<img src="data:image/png;base64,{"QU/J" * 30_000}"><script/><p>Sesudah.'
    assert extract(html, None, {}).text == "Sebelum.\nSesudah."


def forum(layout, count, words=8):
    return "".join(layout.format(n=n, text=f"pesan nomor {n} " + "kata " * words) for n in range(count))


ENGINE = "<div class=post><a class=username>Ani{n}</a><div class=postbody><div class=content>{text}</div></div></div>"
REPEATED = "<div class=k><a href=/u/{n} class=author>Ani{n}</a> <i>2 May 2020</i><div class=t>{text}</div></div>"


@pytest.mark.parametrize("layout", [ENGINE, REPEATED], ids=["engine", "repeated"])
@pytest.mark.parametrize(
    ("count", "words", "caps"), [(2000, 8, ()), (2001, 8, ("posts",)), (3, 21_000, ("post_text",))]
)
def test_a_thread_that_is_cut_is_marked(layout, count, words, caps):
    assert extract(forum(layout, count, words), "https://a.example/forum/1", {}).truncated == caps


@pytest.mark.parametrize(("count", "caps"), [(2000, ()), (2001, ("posts",))])
def test_a_thread_in_json_ld_that_is_cut_is_marked(count, caps):
    thread = {"@type": "Article", "comment": [{"author": f"Ani{n}", "text": f"pesan {n}"} for n in range(count)]}
    assert extract(f'<script type="application/ld+json">{json.dumps(thread)}</script>', None, {}).truncated == caps


def test_a_page_that_is_cut_is_marked(monkeypatch):
    assert extract("<p>kata" * 9000, None, {}).truncated == ()
    monkeypatch.setattr(parsing, "MAX_TAGS", 100)
    assert extract("<p>kata" * 9000, None, {}).truncated == ("tags",)
