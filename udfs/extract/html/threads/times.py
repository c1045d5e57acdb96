"""Reads the time of each post, where the page states it for machines."""

import re
from collections import Counter
from datetime import UTC, datetime

from folkways.udfs.extract.html.dom import Dom
from folkways.udfs.extract.html.outline import Outline
from folkways.udfs.extract.html.threads.draft import DraftPost
from folkways.udfs.extract.html.vocabulary import Vocabulary

ATTRIBUTES = (
    *("datetime", "data-datetime", "data-time", "data-timestamp", "data-utime", "data-utc", "data-epoch"),
    *("data-created", "data-date", "created-timestamp", "unixtime"),
)
PROPERTIES = ("dateCreated", "datePublished")
OTHER_TIMES = Vocabulary("seen since", "edit modif updat join regist quote")
EPOCH = re.compile(r"(\d{9,10})(?:\d{3}|\.\d+)?", re.ASCII)
ISO = re.compile(r"\d{4}-\d\d-\d\d(?:[T ]\d\d:\d\d[\d:.]*(?: ?(?:Z|[+-]\d\d:?\d\d))?)?", re.ASCII)
YEARS = range(1980, 2100)
MAX_CLIMB = 16


def parse_time(text: str) -> datetime | None:
    """An ISO 8601 time, or seconds or milliseconds since 1970, in UTC. A time with no zone is taken as UTC."""
    text = text.strip()
    try:
        if epoch := EPOCH.fullmatch(text):
            time = datetime.fromtimestamp(int(epoch[1]), UTC)
        elif iso := ISO.match(text):
            time = datetime.fromisoformat(iso[0][:11] + iso[0][11:].replace(" ", ""))
        else:
            return None
    except ValueError:
        return None
    return time.replace(tzinfo=time.tzinfo or UTC).astimezone(UTC) if time.year in YEARS else None


def add_times(posts: list[DraftPost], outline: Outline) -> None:
    """Gives each post the first time in its box that is not that of an edit, a quotation or the author's joining."""
    # Posts that are only runs of lines share the element around them, which tells nothing about any one.
    uses = Counter(post.box.node for post in posts)
    boxes = {post.box.node: post for post in posts if uses[post.box.node] == 1}
    if not boxes:
        return
    # A time within a post's text is one that it talks about.
    texts = {post.body.node for post in posts if post.body is not post.box and not post.holds_byline}
    dom = outline.dom
    stamps = set(dom.with_value("itemprop", PROPERTIES)).union(*map(dom.having, ATTRIBUTES))
    tooltips = [node for node in dom.having("title") if dom.get(node, "title").startswith("20")]
    for node in sorted(stamps) + tooltips:
        post = _owner(dom, node, boxes, texts)
        if post is not None and post.time is None:
            values = map(dom.attributes(node).get, (*ATTRIBUTES, "content", "title"))
            post.time = next(filter(None, map(parse_time, filter(None, values))), None)


def _owner(dom: Dom, node: int, boxes: dict[int, DraftPost], texts: set[int]) -> DraftPost | None:
    for level in range(MAX_CLIMB):
        if node < 0 or node in boxes:
            return boxes.get(node)
        if node in texts:
            break
        if level < 3 and OTHER_TIMES.matches(f"{dom.get(node, 'class')} {dom.get(node, 'itemprop')}"[:300]):
            break
        node = dom.parents[node]
    return None
