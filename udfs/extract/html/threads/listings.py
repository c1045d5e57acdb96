"""Distinguishes a thread from lists of teasers, products, reviews or topics, which also have authors and dates."""

from collections import Counter
from collections.abc import Iterator

from folkways.udfs.extract.html.elements import Element
from folkways.udfs.extract.html.threads.bylines import is_date, is_profile_link, link_of
from folkways.udfs.extract.html.threads.draft import DraftPost
from folkways.udfs.extract.html.threads.layout import DIGITS
from folkways.udfs.extract.html.traits import HEADINGS
from folkways.udfs.extract.html.vocabulary import Vocabulary

MAX_ELEMENTS = 300
PRODUCT_NAMES = Vocabulary("review reviews stars price product products tweet teaser", "testimonial")
RECENT_LIST_NAMES = Vocabulary("recent latest related", "recentcomments")


def is_listing(posts: list[DraftPost], is_forum: bool) -> bool:
    """Whether most posts have a title of their own, a price or a rating, or text that is cut off or mostly links."""
    many = max(2, 0.6 * len(posts))
    frames = [_frame(post) for post in posts]
    titles = [set(_titles(post, frame)) for post, frame in zip(posts, frames, strict=True)]
    if is_forum:
        titles = [{DIGITS.sub("", title) for title in own} for own in titles]  # As in `Reply #12`.
    uses = Counter(title for own in titles for title in own)
    # On a forum, the first post's title differs from its replies' `Re:`.
    if sum(any(uses[title] == 1 for title in own) for own in titles) - is_forum >= many:
        return True
    if sum(post.outline.text(post.body).rstrip("])» ").endswith(("…", "...")) for post in posts) >= many:
        return True
    if sum(post.body.linked > 0.6 * post.body.chars and not post.holds_byline for post in posts) >= many:
        return True
    if is_forum:
        return False
    in_recent_list = any(map(RECENT_LIST_NAMES.matches_element, (posts[0].box, *posts[0].box.ancestors(2))))
    return in_recent_list or sum(any(map(PRODUCT_NAMES.matches_element, frame)) for frame in frames) >= many


def _frame(post: DraftPost) -> list[Element]:
    """The elements of a post's box that are outside its body, or all of them if the byline is inside the body."""
    inside = post.outline.elements[post.box.index : min(post.box.end, post.box.index + MAX_ELEMENTS)]
    return [
        element for element in inside if post.holds_byline or element is post.body or not post.body.contains(element)
    ]


def _titles(post: DraftPost, frame: list[Element]) -> Iterator[str]:
    """The text of the headings, and of the links to other pages, above the post's body."""
    profile = link_of(post.outline, post.byline) if post.byline else None
    for element in frame:
        if element.index > post.body.index and (not post.holds_byline or element.first > post.body.first + 1):
            break
        # A `nofollow` link is the author's home page, and one with a fragment is the post's own address.
        is_link = (
            element.tag == "a"
            and element.linked
            and "#" not in element.get("href")
            and "nofollow" not in element.get("rel")
            and not element.get("href").startswith("javascript:")
            and element.get("href") != profile
        )
        if element.tag in HEADINGS or is_link and not is_profile_link(element):
            text = post.outline.text(element)
            is_byline = post.author and post.author in text or is_date(text) or text.startswith("@")
            if sum(3 if char > "\u3000" else char.isalpha() for char in text[:100]) > 8 and not is_byline:
                yield text
