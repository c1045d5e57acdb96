"""Finds a page's thread by the most specific method that applies."""

import re

from folkways.udfs.extract.html.elements import Element
from folkways.udfs.extract.html.head import Head
from folkways.udfs.extract.html.jsonld import kinds
from folkways.udfs.extract.html.names import Role
from folkways.udfs.extract.html.outline import Outline
from folkways.udfs.extract.html.threads.bylines import find_authors, is_profile_link
from folkways.udfs.extract.html.threads.draft import Draft, DraftPost
from folkways.udfs.extract.html.threads.engines import engine_drafts, microdata_drafts
from folkways.udfs.extract.html.threads.layout import nest_by_indent
from folkways.udfs.extract.html.threads.lone import lone_reply
from folkways.udfs.extract.html.threads.numbered import identify_posters, numbered_posts
from folkways.udfs.extract.html.threads.opening import find_opening, is_member, title_as_question
from folkways.udfs.extract.html.threads.repeats import repeated_posts
from folkways.udfs.extract.html.threads.structured import structured_draft
from folkways.udfs.extract.html.threads.times import add_times

FORUM_ADDRESS = re.compile(
    r"\bforums?\b.*/.|\b(?:foros?|foren|bbs|boards?|community|comunidad|discuss|diendan|webboard)[./].*\d"
    r"|(?:view|show|print)(?:topic|thread)|/(?:threads?|topics?|discussions?|t)(?:/.*\d|\.\w+\?|-\d)|[?&](?:topic|tid)=\d"
    r"|/forum\w*\.php\?|/read\.cgi/|[?&](?:wr_id|document_srl)=\d|/status(?:es)?/\d|/@\w+/\d{9}|/comments/\w{5,8}/"
    r"|/wall-?\d+_\d",
    re.IGNORECASE,
)
QUESTION_ADDRESS = re.compile(r"/(?:questions?|question_detail|qa|tanya|tugas)/q?\d")
ARTICLE_KINDS = {"NewsArticle", "BlogPosting", "ReportageNewsArticle", "Recipe", "Product"}


def find_draft(head: Head, outline: Outline, title: str, use_engines: bool = True) -> Draft | None:
    """The page's thread, if any. With `use_engines` off, only the page's structure is used, as for unknown software."""
    known = [*engine_drafts(outline), *microdata_drafts(outline)] if use_engines else []
    most = max((len(draft.posts) for draft in known), default=0)
    draft = next((draft for draft in known if len(draft.posts) > 0.6 * most), None)
    form = _declared_form(head)
    if draft is not None and draft.form == "comments" and form and not _follows_long_article(draft.posts, outline):
        draft.form = form
        _add_opening(draft, outline, title, find_authors(outline))
    elif draft is not None and draft.form == "comments" and most > 1 and _may_be_topic(head, outline, draft.posts):
        opening = find_opening(outline, draft.posts, title, find_authors(outline))
        if opening and opening.byline and is_profile_link(opening.byline) and is_member(opening.byline, draft.posts):
            draft.form = "forum"
            draft.open_with(opening)
    if most < 2:
        draft = _general_draft(head, outline, title, form, draft) or draft
    # JSON-LD often has only some of the posts, truncated and with quotations unmarked, so it must have many more to
    # win.
    structured = structured_draft(head.items) if use_engines else None
    if structured is not None and (draft is None or len(structured.posts) > 1.5 * len(draft.posts)):
        return structured
    if draft is not None:
        identify_posters(draft.posts)
        nest_by_indent(draft.posts)
        add_times(draft.posts, outline)
    return draft


def _general_draft(head: Head, outline: Outline, title: str, form: str | None, lone: Draft | None) -> Draft | None:
    """The thread that the page's structure shows. `lone` is a single post that known markup gave."""
    marked = find_authors(outline)
    numbered = numbered_posts(outline)
    posts = repeated_posts(outline, marked, form is not None)
    if len(numbered) >= 0.8 * len(posts):
        posts = numbered
    if not posts:
        reply = lone_reply(outline, marked) if form and not lone else None
        if form is None or reply is None or _follows_long_article([reply], outline):
            return None
        draft = Draft(form, [reply])
        _add_opening(draft, outline, title, marked)
        return draft if len(draft.posts) > 1 else None
    # Below a republished thread, the site's own readers comment under headers of the same kind.
    last = posts[0 if posts is numbered else -1].body
    in_comments = any(outer.role == Role.COMMENTS for outer in (last, *last.ancestors(6)))
    if form and not (in_comments and _follows_long_article(posts, outline)):
        draft = Draft(form, posts)
        if lone and lone.form != "comments" and lone.posts[0].body.end <= posts[0].box.index:
            draft.open_with(lone.posts[0])
        elif posts is not numbered or in_comments:
            _add_opening(draft, outline, title, marked)
        return draft
    is_commentary = in_comments or _prose_above(posts, outline) > 300 or _is_article(head)
    draft = Draft("comments" if is_commentary else "forum", posts)
    # A text by one of the site's members, with comments by the others, is a thread at any address.
    opening = find_opening(outline, posts, title, marked) if _may_be_topic(head, outline, posts) else None
    if opening and (not is_commentary or opening.byline and is_member(opening.byline, posts)):
        draft.form = "forum"
        draft.open_with(opening)
    return draft


def _may_be_topic(head: Head, outline: Outline, posts: list[DraftPost]) -> bool:
    """Whether the text above some comments may be a member's post, and not an article."""
    return not _is_article(head) and not _follows_long_article(posts, outline)


def _add_opening(draft: Draft, outline: Outline, title: str, marked: dict[Element, int]) -> None:
    opening = find_opening(outline, draft.posts, title, marked)
    if opening is None and draft.form == "qa":
        opening = title_as_question(outline, draft.posts, title)
    if opening is not None:
        draft.open_with(opening)


def _prose_above(posts: list[DraftPost], outline: Outline) -> int:
    return sum(line.size for line in outline.lines[: posts[0].box.first] if line.size > 100 and line.link_share < 0.5)


def _follows_long_article(posts: list[DraftPost], outline: Outline) -> bool:
    """Whether a long article precedes the posts. If so they are comments, even in a news section called `forum`."""
    return _prose_above(posts, outline) > 2500


def _is_article(head: Head) -> bool:
    return any(kinds(item) & ARTICLE_KINDS for item in head.items)


def _declared_form(head: Head) -> str | None:
    declared = {kind for item in head.items for kind in kinds(item)}
    address = head.url[:500]
    if "QAPage" in declared or QUESTION_ADDRESS.search(address):
        return "qa"
    if "DiscussionForumPosting" in declared or FORUM_ADDRESS.search(address) and not _is_article(head):
        return "forum"
    return None
