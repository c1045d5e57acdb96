"""Strips quotations, signatures and notices from each post, and works out which post it replies to."""

import re
from collections import Counter

from folkways.udfs.extract.html.elements import Element
from folkways.udfs.extract.html.outline import Outline
from folkways.udfs.extract.html.template_terms import find_template_terms
from folkways.udfs.extract.html.threads.bylines import is_profile_link
from folkways.udfs.extract.html.threads.draft import MAX_POST_CHARS, Draft, DraftPost
from folkways.udfs.extract.html.threads.history import History, Message
from folkways.udfs.extract.html.threads.identity import names_of_author
from folkways.udfs.extract.html.vocabulary import Vocabulary

QUOTE_NAMES = Vocabulary(
    "quote quoted quotation citation zitat cita quotebox quoteheader quotetitle quotecontent quotemain quotetop "
    "bbcode-container blockquote"
)
POST_BOILERPLATE_NAMES = Vocabulary(
    "sig postsignature postedit lastedited last-edit edited edit-reason pstatus moderation attachment attachments "
    "attachbox onebox unfurl lightbox-wrapper ad ads reply-link comment-reply reply comment-meta commentmetadata "
    "comment-author comment-actions comment-likes vote votes revision-log code-header bb-code-block-title",
    "signature",
)
SEPARATOR_LINE = re.compile(r"[-_=~—–*]{5,}|--")
SUBJECT_PREFIX = re.compile(r"^\w{2,4}[:：] ?")
ADDRESS_END = re.compile(r"[:：]\s*")
LEADING_COLON = re.compile(r"\A(?:：|:(?=\s|[^\x00-\x7f]))\s*")


def is_quote(element: Element) -> bool:
    """Whether the element is marked up as a quotation."""
    if element.tag == "blockquote":
        return True
    # Classes such as `js-selectToQuote` mark text that can be quoted, not a quotation.
    return QUOTE_NAMES.matches_element(element) and any(
        QUOTE_NAMES.matches(name) and "select" not in name.lower() for name in element.classes[:200].split()
    )


def read_messages(draft: Draft, title: str) -> list[Message]:
    """One message for each of the draft's posts; it has no lines if the post has no words of its own."""
    history = History()
    for post in draft.posts:
        message = _read(post, draft.form, history)
        # Some forums head each post with the thread's subject.
        if title and len(message.lines) > 1 and SUBJECT_PREFIX.sub("", message.lines[0]) == title:
            del message.lines[0]
        history.add(post, message)
    _drop_buttons(history.messages)
    _drop_signatures(history.messages)
    return history.messages


def _read(post: DraftPost, form: str, history: History) -> Message:
    outline = post.outline
    author, aliases = names_of_author(post)
    message, skipped = Message(author, [], aliases=aliases), set(post.skipped)
    gaps: list[Element] = []
    sources: list[int | None] = [post.parent]
    for element in outline.inside(post.body):
        if not element.chars or gaps and gaps[-1].contains(element):
            continue
        if not post.body.start <= element.start < post.body.stop:
            continue
        if element in skipped:
            gaps.append(element)
        elif is_quote(element) and not (element.tag == "blockquote" and _is_wrapper(element, post, history)):
            quotation = outline.text(element)
            source = history.source_of(quotation)
            # Outside forums, a quotation that matches no earlier post is a cited source, and stays in the post.
            if source is not None or form == "forum":
                gaps.append(element)
                sources += (source, history.linked_from(outline.inside(element)), history.last_by(quotation[:80]))
        elif element.hidden or POST_BOILERPLATE_NAMES.matches_element(element) and _is_minor(element, post):
            gaps.append(element)
        elif element.tag in ("pre", "code"):
            message.has_code = True
        elif element.chars < 40 and _is_mention(element, outline):
            message.mentions.append(outline.text(element).lstrip("@"))
    if len(text := outline.text(post.body, gaps)) > MAX_POST_CHARS:
        post.truncated += ("post_text",)
    text = LEADING_COLON.sub("", text[:MAX_POST_CHARS])
    if addressed := _addressee(text):
        name, text = addressed
        message.mentions.append(name)
        sources.insert(0, history.last_by(name))
    sources.append(history.cited_in(text))
    for line in text.split("\n"):
        if line.startswith(">") and len(sources) < 50 and (source := history.source_of(line)) is not None:
            sources.append(source)
        elif line and line not in post.header and not _is_notice(line, bool(gaps)):
            message.lines.append(line)
    if form == "forum" and not message.has_code:
        sources.append(_drop_unmarked_quotation(message, history))
    if form != "forum":
        sources.append(history.linked_from(outline.elements[post.box.index : post.body.index]))
    if message.lines and message.lines[0].startswith("@"):
        sources.insert(0, history.last_by(message.lines[0][:80]))
    if form == "qa" and history.messages:
        sources.append(0)
    message.reply_to = next((source for source in sources if source is not None), None)
    return message


def _drop_unmarked_quotation(message: Message, history: History) -> int | None:
    """Removes the opening lines that repeat someone else's post, with the line that names them. Gives that post."""
    lines = message.lines
    for start, line in enumerate(lines[:2]):
        source = history.by_line.get(line)
        if source is None or (quoted := history.messages[source]).author == message.author:
            continue
        end, repeated = start, set(quoted.lines)
        while end < len(lines) and lines[end] in repeated:
            end += 1
        if end < len(lines):
            is_attributed = quoted.author and quoted.author in lines[0] and len(lines[0]) < 80
            del lines[0 if is_attributed else start : end]
            return source
    return None


def _addressee(text: str) -> tuple[str, str] | None:
    """The name and the rest of a text that the site has started with `Reply to name:`."""
    if colon := ADDRESS_END.search(text, 0, 60):
        start = text[: colon.start()]
        for hit in find_template_terms(start):
            name = start[hit.end :]
            is_set_off = name.startswith((" @", "@")) or name.startswith(" ") and " " not in name.strip()
            if hit.label == "replies" and hit.start == 0 and is_set_off and name.strip(" @") and "\n" not in name:
                return name.strip(" @"), text[colon.end() :]
    return None


def _is_wrapper(quote: Element, post: DraftPost, history: History) -> bool:
    """Some forums indent a post's whole text with a blockquote."""
    return quote.chars == post.body.chars and history.source_of(post.outline.text(quote)) is None


def _is_minor(element: Element, post: DraftPost) -> bool:
    """A signature may be longer than its post, but an element called `reply` that has most of the text is the post."""
    return element.chars < post.body.chars * (0.5 if "reply" in element.classes.lower() else 1)


def _is_mention(element: Element, outline: Outline) -> bool:
    if "mention" in element.classes.lower() or "username" in element.classes:
        return True
    is_local = "//" not in element.get("href")
    return element.tag == "a" and outline.text(element).startswith("@") or is_local and is_profile_link(element)


def _is_notice(line: str, has_quote: bool) -> bool:
    """Whether software wrote the line: an edit notice, or the `X wrote:` before a removed quotation."""
    if len(line) > 140:
        return False
    for hit in find_template_terms(line):
        if hit.label == "notices" and hit.start < 12:
            return True
        if hit.label == "attributions" and has_quote and len(line) < 50 and line[hit.end :].strip() == ":":
            return True
    return False


def _drop_buttons(messages: list[Message]) -> None:
    """Removes short lines that nearly every post has. They are the site's buttons, such as `Reply` and `Report`."""
    uses = Counter(line for message in messages for line in set(message.lines) if len(line) < 40)
    if buttons := {line for line, count in uses.items() if count >= max(3, 0.8 * len(messages))}:
        for message in messages:
            message.lines = [line for line in message.lines if line not in buttons] or message.lines


def _drop_signatures(messages: list[Message]) -> None:
    """Removes unmarked signatures: text after a final separator line, and endings that one author repeats."""
    for message in messages:
        lines = message.lines
        separator = next(
            (n for n in range(max(len(lines) - 4, 1), len(lines)) if SEPARATOR_LINE.fullmatch(lines[n])), None
        )
        if separator is not None and not message.has_code and sum(map(len, lines[separator:])) < 300:
            del lines[separator:]
    endings = Counter((m.author, line) for m in messages for line in set(m.lines[1:][-4:]))
    for message in messages:
        if message.author and not message.has_code:
            while len(message.lines) > 1 and endings[message.author, message.lines[-1]] > 1:
                message.lines.pop()
