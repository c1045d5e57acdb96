"""The kernels of extraction against plain Python twins, on seeded tag soup."""

import random
import re
from collections import Counter
from itertools import accumulate

import numpy as np
import pytest

from folkways.udfs.extract.html import lexbor, names, noise, parsing, vocabulary
from folkways.udfs.extract.html.display import Display, without_wraps
from folkways.udfs.extract.html.dom import Dom
from folkways.udfs.extract.html.names import Role
from folkways.udfs.extract.html.outline import Outline
from folkways.udfs.extract.html.parsing import parse
from folkways.udfs.extract.html.traits import BLOCKS, EMBEDDING_TAGS, HEADINGS, NON_TEXT_TAGS, read_traits
from folkways.udfs.extract.html.vocabulary import marks_of

TAGS = "div p li h2 pre aside footer article span b a del noscript svg script template button amp-img x-y".split()  # noqa: SIM905
NAMES = (
    *("post", "body", "post-body", "postBody", "entry-content", "sidebar", "has-sidebar", "md:sidebar", "tag-list"),
    *("comments", "lead", "share", "teaser-text", "elementor-widget", "sr-only", "block", "é", "ad\xa0x", "x" * 295),
)
ATTRIBUTES = (
    *("", "", "", "hidden", "href=x", "href", "role=search", "itemprop=articleBody", "style=display:flex"),
    "style=display:block",
)
TEXTS = (
    *(
        " ",
        "\n  ",
        "\xa0",
        "\u3000\u2003",
        "\x1c",
        "é",
        "中\n文",
        "ข้าว",
        "𠀀",
        " dua  kata ",
        "<br>",
        "<!--x-->",
        "<img>",
    ),
    *("A sentence that is long enough to count as prose, with a clause or two after it. " * n for n in (1, 1, 4)),
    "<div><h2><a href=x>The linked headline of a teaser</a></h2><p>And its line</div>",
)


def soup(rng, depth=0):
    if depth > 4 or rng.random() < 0.15 * depth:
        return rng.choice(TEXTS)
    tag, classes = rng.choice(TAGS[:4] if rng.random() < 0.5 else TAGS), rng.sample(NAMES, rng.choice([0, 0, 1, 2, 3]))
    name = f"id={rng.choice(NAMES)}" if rng.random() < 0.2 else ""
    inside = "".join(soup(rng, depth + 1) for _ in range(rng.randrange(5)))
    return f"<{tag} class='{' '.join(classes)}' {name} {rng.choice(ATTRIBUTES)}>{inside}</{tag}>"


@pytest.fixture(scope="module")
def trees():
    rng = random.Random(0)
    return [parse("<body>" + soup(rng) + soup(rng)) for _ in range(150)]


@pytest.mark.parametrize("room", [3, lexbor.ROOM])
def test_the_arrays_hold_what_the_tree_holds(trees, room, monkeypatch):
    monkeypatch.setattr(lexbor, "ROOM", room)
    for tree in trees[:40]:
        dom, nodes = Dom(tree), list(tree.root.traverse(include_text=True))
        numbers = {node.mem_id: number for number, node in enumerate(nodes)}
        assert dom.tagged("p", "a") == dom.select("p, a")
        assert dom.having("href") == dom.select("[href]")
        assert dom.links == dom.select("a[href]")
        assert dom.hrefs.split("\0")[1:-1] == [link.attributes.get("href") or "" for link in tree.css("a")]
        assert dom.values(range(len(nodes)), "id", "class") == [
            node.attributes.get(key) or "" for node in nodes for key in ("id", "class")
        ]
        for number, node in enumerate(nodes):
            assert (dom.tag(number), dom.parents[number]) == (node.tag, numbers.get(node.parent.mem_id, -1))
            assert dom.attributes(number) == {key: value or "" for key, value in node.attributes.items()}
            assert dom.count(number, dom.links) == len(dom.within(number, dom.links))
            assert dom.get(number, "id") == (node.attributes.get("id") or "")
            if node.is_element_node:
                assert ("".join(dom.texts(number)), dom.size(number)) == (node.text(), len(node.text(strip=True)))


def test_broken_utf8_stays_within_the_arrays():
    rng = random.Random(0)
    for _ in range(200):
        text = bytes(rng.choices(b"a \x80\xa0\xc2\xe2\xe3\xf0\xff", k=rng.randrange(8)))
        outline = Outline(parse(b"<p>satu<b>" + text + b"</b><p>dua<p>" + text))
        assert outline.lines[0].text.startswith("satu")
        assert outline.lines[1].text == "dua"


def plain_walk(tree):
    """Each element's tag and counts, each line's text, share of links and block, and the embedded tags."""
    dom = Dom(tree)
    by_number = read_traits(dom)[2]
    displays = {node.mem_id: by_number.get(n) for n, node in enumerate(tree.root.traverse(include_text=True))}
    elements, lines, embedded, line, sizes = [], [], [], [], []

    def end_line(block, verbatim):
        if line:
            text = "".join(piece for piece, _, _ in line)
            rows = (" ".join(row.split()) for row in (text.split("\n") if verbatim else [without_wraps(text)]))
            share = sum(size for _, size, linked in line if linked) / sum(size for _, size, _ in line)
            lines.append(("\n".join(filter(None, rows)), share, block))
            line.clear()

    def visit(node, block, in_link, verbatim, in_row):
        if node.tag == "-text":
            size = len(node.text_content.strip())
            parts_links = not size and not verbatim and node.next is not None and node.next.tag == "a"
            if size or line:
                line.append((" " if parts_links else node.text_content, size, in_link))
            return sizes.append((size, in_link))
        is_read = node.tag not in NON_TEXT_TAGS and node.first_child is not None
        display = displays[node.mem_id] if is_read else None
        is_block = node.tag in BLOCKS or display in (Display.BLOCK, Display.ROW)
        if display is Display.HIDDEN and not is_block and not node.css_first("p, div, li, td, [itemprop]"):
            is_read = not line and (in_link or node.css_first("a[href]"))
        if is_block:
            end_line(block, verbatim)
        if not is_read:
            return embedded.extend([(node.tag, len(lines))] * (node.tag in EMBEDDING_TAGS))
        line.extend([(" ", 0, False)] * bool(line and in_row and not is_block))
        index, first, before = len(elements), len(lines), len(sizes)
        elements.append(None)
        in_link = in_link or (node.tag == "a" and "href" in node.attributes and not is_block)
        block, verbatim = index if is_block else block, verbatim or node.tag == "pre"
        for child in node.iter(include_text=True):
            visit(child, block, in_link, verbatim, display is Display.ROW)
        if is_block:
            end_line(block, verbatim)
        counts = sum(size for size, _ in sizes[before:]), sum(size for size, linked in sizes[before:] if linked)
        elements[index] = (node.tag, len(elements), first, len(lines), *counts)

    visit(tree.body, 0, False, False, False)
    return elements, lines, embedded


def test_the_outline_is_that_of_a_plain_walk(trees):
    for tree in trees:
        outline, (elements, lines, embedded) = Outline(tree), plain_walk(tree)
        assert [(e.tag, e.end, e.first, e.last, e.chars, e.linked) for e in outline.elements[::-1]] == elements[::-1]
        assert [(line.text, line.link_share, line.block) for line in outline.lines] == lines
        assert [(outline.dom.tag(node), line) for node, _, line in outline.embedded] == embedded
        assert all(e.parent is outline.elements[e.parent.index] and e.parent.contains(e) for e in outline.elements[1:])


def plain_marks(text):
    words = re.sub(
        "[^a-z]", "-", re.sub("(?<=[a-z])(?=[A-Z])", "-", f"-{text}-").encode("ascii", "replace").decode().lower()
    )
    return sum(1 << place for place, listed in enumerate(vocabulary._patterns) if any(p in words for p in listed))


def test_a_text_is_marked_by_each_vocabulary_that_has_one_of_its_words():
    rng = random.Random(0)
    words = [pattern.strip("-") for listed in vocabulary._patterns for pattern in sorted(listed)]
    for _ in range(500):
        parts = (rng.choice([str, str.title, str.upper])(word) for word in rng.choices(words, k=rng.randrange(4)))
        text = rng.choice(["", "", "-", "__", " ", "é", "2"]).join(parts)
        assert marks_of(text) == plain_marks(text)


def plain_role(element):
    if element.get("itemprop") == "articleBody":
        return Role.CONTENT
    if element.hidden or element.get("role") in names.BOILERPLATE_ARIA_ROLES:
        return Role.BOILERPLATE
    return max(names.TAGS.get(element.tag, 0), names._role_of_names(names.names_of(element.dom, element.node)))


def test_an_element_has_the_marks_and_the_role_of_its_names(trees):
    for tree in trees[:60]:
        for element in Outline(tree).elements:
            assert element.marks & ~vocabulary.CUT == marks_of(names.names_of(element.dom, element.node))
            assert element.role == plain_role(element)


def plain_bearers(element, outline):
    for child in outline.inside(element):
        if child.parent is element:
            yield from [child] * bool(child.chars and child.role)
            unlinked = child.chars - child.linked
            if not ((unlinked < 100 and child.role == Role.BOILERPLATE) or (not unlinked and child.chars < 1000)):
                yield from plain_bearers(child, outline)


def plain_teasers(outline):
    cards = []
    for line in outline.lines:
        if line.link_share > 0.9 and line.size > 20 and line.tag in HEADINGS:
            card = outline.elements[line.block]
            for outer in card.ancestors(5):
                if outer.chars > 600 or (outer.chars > 2 * card.chars and card.last - card.first > 1):
                    break
                card = outer
            cards += [card] * (card.parent is not None and card.last - card.first > 1)
    siblings = Counter(card.parent for card in cards)
    return [card for card in cards if siblings[card.parent] > 1]


def plain_noise(outline, bearers, values, heading):
    flagged, totals = set(), [0.0, *accumulate(values)]

    def prose_in(element):
        return totals[element.last] - totals[element.first]

    for e in bearers:
        is_comments = e.role == Role.COMMENTS and e.start not in flagged and not e.contains(heading)
        if is_comments and (totals[e.first] > 150 or prose_in(e) < 0.5 * totals[-1]):
            flagged.update(range(e.start, e.stop))
            values[e.first : e.last] = [0.0] * (e.last - e.first)
    totals = [0.0, *accumulate(values)]
    content = max((e for e in bearers if e.role == Role.CONTENT), key=prose_in, default=None)
    for e in bearers:
        in_sentence = not e.is_block and e.last == e.first and outline.lines[e.first].size > e.chars + 60
        is_phrase = in_sentence and not (e.tag == "noscript" or e.hidden or names.INLINE_BOILERPLATE.matches_element(e))
        if e.role == Role.BOILERPLATE and e.start not in flagged and not is_phrase:
            wraps = (e.contains(heading) and e.chars > 4 * heading.chars) or (content and e.contains(content))
            outranked = content and prose_in(content) > 300 and not content.contains(e)
            is_margin = e.tag in ("footer", "nav", "aside") and prose_in(e) < 1500
            if prose_in(e) / (totals[-1] or 1) < (0.15 if wraps else 1 if is_margin else 0.85 if outranked else 0.5):
                flagged.update(range(e.start, e.stop))
    return flagged.union(*(range(e.start, e.stop) for e in plain_teasers(outline) if prose_in(e) < 0.4 * totals[-1]))


def test_a_teaser_with_many_headlines_is_flagged_once():
    outline = Outline(parse("<h2><a href=x>" + "The linked headline of a teaser<br>" * 50))
    assert noise._teasers(outline.table, outline.line_table) == [1]


def test_noise_and_the_best_element_are_those_of_the_plain_rules(trees):
    rng = random.Random(0)
    for outline in (outline for outline in map(Outline, trees) if outline.lines):
        table, lines, heading = outline.table, outline.line_table, rng.choice(outline.elements)
        bearers, values = noise.role_bearers(table), noise.prose(lines)
        plain_values = [
            0 if line.link_share > 0.6 else max(line.size * (1 - line.link_share) - 30, line.size * 0.1)
            for line in outline.lines
        ]
        expected = list(plain_bearers(outline.elements[0], outline))
        assert bearers.tolist() == [element.index for element in expected]
        flags = np.zeros(len(outline.pieces), np.bool_)
        noise.flag_noise(flags, values, table, lines, bearers, heading.index, names.INLINE_BOILERPLATE.bit)
        assert set(np.flatnonzero(flags)) == plain_noise(outline, expected, plain_values, heading)
        assert values.tolist() == plain_values
        clean = [0 if flags[line.longest] else value for line, value in zip(outline.lines, values, strict=True)]
        costs = [(0.2 if flags[ln.longest] else 0.5 * ln.link_share) * min(ln.size, 150) for ln in outline.lines]
        gains = {
            e.index: sum(clean[e.first : e.last]) - sum(costs[e.first : e.last])
            for e in outline.elements
            if any(clean[e.first : e.last])
        } or {0: 0}
        assert gains[noise.best_element(flags, values, table, lines)[0]] == pytest.approx(max(gains.values()))


def test_the_scan_of_tags_agrees_with_regular_expressions():
    rng = random.Random(0)
    for _ in range(500):
        source = b"".join(
            rng.choices([b"<", b">", b"/", b"/>", b"<b ", b"<div", b"<img ", b"x", b" "], k=rng.randrange(30))
        )
        tags = [at for at in range(len(source) - 2) if source[at] == ord("<")]
        opening = [at for at in tags if source[at + 1] != ord("/")]
        assert parsing._scan(source) == (
            len(tags),
            len(opening),
            max((len(re.match(rb"[^>]*", source[at:])[0]) for at in opening), default=0),
            sum(len(re.match(rb"<[^<>]*", source[at:])[0]) for at in opening),
            [at for at in opening if source.startswith((b"<b ", b"<b/"), at)],
            [at for at in opening if re.match(rb"<(?=b[ /]|di)[^<>]*/>", source[at:])],
        )
