"""Finds threads by the markup of known forum and comment software ("engines"), and by schema.org microdata."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path

import yaml

from folkways.udfs.extract.html.elements import Element
from folkways.udfs.extract.html.outline import Outline
from folkways.udfs.extract.html.threads.draft import MAX_POSTS, Draft, DraftPost
from folkways.udfs.extract.html.threads.replies import is_quote
from folkways.udfs.extract.html.threads.trimming import trim
from folkways.udfs.extract.html.vocabulary import CUT, Vocabulary


@dataclass(frozen=True, slots=True)
class Engine:
    """CSS selectors for the parts of a post, as `engines.yaml` explains."""

    signs: list[str]
    post: str
    body: str
    author: str
    form: str = "forum"
    opening: str = ""
    opener: str = ""
    skip: str = ""


POST_KINDS = ("DiscussionForumPosting", "Question", "Answer", "Comment", "UserComments")
MICRODATA = Engine(
    signs=[],
    post=", ".join(f"[itemtype$='/{kind}']" for kind in POST_KINDS),
    body="[itemprop=text], [itemprop=commentText], [itemprop=articleBody]",
    author="[itemprop=author] [itemprop=name], [itemprop=creator] [itemprop=name]"
    " | [itemprop=author], [itemprop=creator]",
)


def _load() -> tuple[Engine, ...]:
    loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
    entries = yaml.load(Path(__file__).with_name("engines.yaml").read_text("utf-8"), loader)
    return tuple(Engine(**entry) for entry in entries.values())


ENGINES = _load()
SIGNS = Vocabulary(" ".join(sign for engine in ENGINES for sign in engine.signs))


def engine_drafts(outline: Outline) -> Iterator[Draft]:
    """One draft for each engine whose identifying classes are on the page and whose selectors find posts."""
    likely = outline.table["node"][outline.table["marks"] & (SIGNS.bit | CUT) > 0]
    classes = set(" ".join(outline.dom.values(likely, "class")).split())
    for engine in ENGINES if classes else ():
        if not classes.isdisjoint(engine.signs) and (draft := _read(outline, engine)):
            yield draft


def microdata_drafts(outline: Outline) -> Iterator[Draft]:
    """The thread that the page marks up with schema.org types."""
    types = {node: outline.dom.get(node, "itemtype").rpartition("/")[2] for node in outline.dom.having("itemtype")}
    if kinds := {types[post.node] for post in outline.of_nodes(n for n, kind in types.items() if kind in POST_KINDS)}:
        form = "qa" if "Question" in kinds else "forum" if "DiscussionForumPosting" in kinds else "comments"
        if draft := _read(outline, replace(MICRODATA, form=form)):
            yield draft


def _read(outline: Outline, engine: Engine) -> Draft | None:
    found = outline.select(engine.post)
    boxes = found[:MAX_POSTS]
    if not boxes:
        return None
    bodies = _first_in_each(outline, boxes, engine.body)
    authors = _first_in_each(outline, boxes, engine.author)
    # If few posts have an author, the page is a FAQ or was made by a different engine.
    if not bodies or len(authors) < len(bodies) / 3:
        return None
    posts: list[DraftPost] = []
    numbers: dict[Element, int] = {}
    for box, body in sorted(bodies.items(), key=lambda pair: pair[1].index):
        name = outline.text(authors[box]).partition("\n")[0] if box in authors else None
        parent = next((numbers[outer] for outer in box.ancestors() if outer in numbers), None)
        # A forum's opening post may enclose the whole thread, which does not make every post a reply to it.
        if parent == 0 and engine.form == "forum" and posts[0].box.get("itemtype"):
            parent = None
        numbers[box] = len(posts)
        posts.append(DraftPost(outline, body, box, name, parent, byline=authors.get(box)))
    trim([post for post in posts if post.holds_byline])
    if len(found) > MAX_POSTS:
        posts[-1].truncated += ("posts",)
    draft = Draft(engine.form, posts)
    if engine.opening and (opening := _opening(outline, engine, posts[0].box)):
        draft.open_with(opening)
    if engine.skip:
        skipped = set(outline.select(engine.skip))
        for post in posts:
            post.skipped = tuple(element for element in outline.inside(post.body) if element in skipped)
    return draft


def _opening(outline: Outline, engine: Engine, first_reply: Element) -> DraftPost | None:
    body, byline = (
        next((e for e in outline.select(selector) if e.chars and e.index < first_reply.index), None)
        for selector in (engine.opening, engine.opener)
    )
    if body is None or byline is None:
        return DraftPost(outline, body, body, None) if body else None
    box = next((outer for outer in (body, *body.ancestors()) if outer.contains(byline)), body)
    return DraftPost(outline, body, box, outline.text(byline).partition("\n")[0], byline=byline)


def _first_in_each(outline: Outline, boxes: list[Element], selectors: str) -> dict[Element, Element]:
    members = set(boxes)
    found: dict[Element, Element] = {}
    for selector in selectors.split(" | "):
        for element in outline.select(selector):
            if not element.chars:
                continue
            for outer in element.ancestors():
                if outer in members:
                    found.setdefault(outer, element)
                if outer in members or is_quote(outer) and outer.tag != "blockquote":
                    break
        if len(found) == len(boxes):
            break
    return found
