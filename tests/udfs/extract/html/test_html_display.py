"""Inline markup that changes what a reader sees, in an article and in a post."""

import pytest

from folkways.udfs.extract.html import extract

LEAD = "Tea is poured for the eldest first, and nobody drinks before the host has raised a cup and said a few words."
AWAY = "a long advertisement that nobody who opens the page can see "
HIDING = [
    "display: none",
    "FONT-SIZE: 0px !important",
    "font: 0/0 a",
    "opacity:0",
    "color:transparent",
    "color: rgba(0, 0, 0, 0)",
    "position:absolute;left:-9999px",
    "display:inline-block;width:0;overflow:hidden",
    "text-decoration: line-through red",
]
CASES = [
    ("Some 10<sup>4</sup> came, or 10<sup>-2</sup> of all.", "Some 10⁴ came, or 10⁻² of all."),
    ('Since 1901<span style="vertical-align:super">7</span> it is 2<sup>2n</sup>.', "Since 1901⁷ it is 2^2n."),
    ('Bow first.<sup><a href="#a">a</a></sup> Then sit.<a href="#b"><sup>12</sup></a>', "Bow first.[a] Then sit.¹²"),
    ('On <a href="/d">the 3<sup>rd</sup></a> day bring H<sub>2</sub>O too.', "On the 3rd day bring H2O too."),
    ("Add 1<sup>1</sup>/<sub>2</sub> cups.", "Add 1¹/₂ cups."),
    ("Do <s>come late</s> <strike>or</strike> <del>run</del> <ins>be on time</ins>.", "Do be on time."),
    *((f'Please <span style="{style}">{AWAY}</span>sit down.', "Please sit down.") for style in HIDING),
    (f'<span class="d-none">{AWAY}</span>Please <b hidden>never </b>sit down.', "Please sit down."),
    ('Please <span style="font-size:0.9em;opacity:0.5">sit</span> down.', "Please sit down."),
    ('Please <span style="opacity:0;transition:all 1s">sit</span> down.', "Please sit down."),
    ('<span style="font-size:0"><span style="font-size:14px">Please sit.</span></span>', "Please sit."),
    ('Wash first<span style="display: block">Then eat</span>Rest last', "Wash first\nThen eat\nRest last"),
    ('<span style="display:flex"><span>Wash first</span><span>Then eat</span></span>', "Wash first Then eat"),
    ('<span style="display:block;float:left">W</span>ash first.', "Wash first."),
    ("晚辈不\n  <b>可以</b>先动筷子， \r\n要等长辈。 好", "晚辈不可以先动筷子，要等长辈。 好"),
    ("เด็กไม่\nควรวิ่ง \nในวัด", "เด็กไม่ควรวิ่ง ในวัด"),
    ('这篇文章的标签是<a href="/a">春节</a>\n<a href="/b">礼仪</a>', "这篇文章的标签是春节 礼仪"),
    ("어른이 먼저\n드신다", "어른이 먼저 드신다"),
]


@pytest.mark.parametrize(("html", "shown"), CASES)
def test_an_article_reads_as_it_is_shown(html, shown):
    page = extract(f"<article><p>{LEAD}</p><p>{html}</p><p>{LEAD} Again.</p></article>", None, {})
    assert page.text == f"{LEAD}\n{shown}\n{LEAD} Again."


@pytest.mark.parametrize(("html", "shown"), CASES)
def test_a_post_reads_as_it_is_shown(html, shown):
    posts = (
        f'<div itemscope itemtype="https://schema.org/Comment"><div itemprop="author">{name}</div>'
        f'<div itemprop="text">{text}</div></div>'
        for name, text in (('<a href="/u/1"><s>mira_k</s></a>', LEAD), ("tomas77", html))
    )
    first, second = extract("".join(posts), None, {}).thread.posts
    assert (first.speaker, second.text) == ("speaker_1", shown)


def test_a_struck_tag_that_is_never_closed_loses_no_article():
    assert extract(f"<s><div><p>{LEAD}</p><p>{LEAD} Again.</p></div>", None, {}).text == f"{LEAD}\n{LEAD} Again."
