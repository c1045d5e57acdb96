"""Removes the Markdown, HTML and BBCode that a text field may hold, and leaves arithmetic and comparisons alone.

A Markdown parser would not do: it reads `5*6*7` and `Lehrer*innen` as emphasis, and rewrites ordinary lines.
"""

import re
from functools import cache
from html import unescape

from folkways.udfs.text.characters import UNSPACED_CLASS
from folkways.udfs.text.raised import raised
from folkways.udfs.text.signs import has_any

# Every pattern has a bounded reach or stops at its own opening mark, which keeps the cost linear.
_ATTRIBUTES = r"""(?:\s+[\w:-]+\s*=\s*(?:"[^"<]*"|'[^'<]*'|[^\s<>"']+))*\s*/?>"""
_INLINE = (
    "a|abbr|b|bdi|bdo|big|cite|code|del|dfn|em|font|i|img|ins|kbd|mark|nobr|o:p|q|rb|ruby|s|samp|small|span|strike"
    "|strong|sub|sup|time|tt|u|var|wbr"
)
_BLOCK = "article|blockquote|br|center|dd|div|dl|dt|h[1-6]|hr|li|ol|p|pre|section|table|tbody|td|th|thead|tr|ul"
_UNREAD = re.compile(
    rf"<!--[^<>]*-->|<(del|s|strike|rt|rp){_ATTRIBUTES}(?:(?!<\1\b).){{0,500}}?</\1>|\[s\][^\[\n]*\[/s\]", re.IGNORECASE
)
_RAISED = re.compile(rf"<sup{_ATTRIBUTES}(<a{_ATTRIBUTES})?([^<]{{1,20}})(?:</a>)?</sup>", re.IGNORECASE)
_TAG = re.compile(rf"</?(?:{_INLINE}|({_BLOCK})){_ATTRIBUTES}", re.IGNORECASE)
_BBCODE = re.compile(r"\[(b|i|u|url|color|size|font)(?:=[^\[\]\n]*)?\]((?:(?!\[\1\b).){0,1000}?)\[/\1\]", re.IGNORECASE)
_ENTITY = re.compile(r"&(?:[A-Za-z]{2,8}|#\d{1,7}|#[xX][\dA-Fa-f]{1,6});")
_LINK = re.compile(r"""(!?)\[([^\[\]\n]*)\]\((?=[^\s()]*[/#.:])(?:[^\s()]|\([^\s()]*\))+(?: "[^"\n]*")?\)""")
_REFERENCE = re.compile(r"\[(?<![\]\w.]\[)([^\W\d][^\[\]\n]+)\]\[\w{0,20}\]|\[\[(?:[^\[\]|\n]*\|)?([^\[\]|\n]+)\]\]")
_QUOTE_MARK = re.compile(r"\n[ \t]*(?:>+[ \t]+(?![\d\s]))+")
_LINE_MARK = re.compile(r"\n[ \t]*(?:(?:#{1,6}|>+|[-*+])[ \t]+(?![\d\s]))+")
_STRUCK = re.compile(r"~~(?<![\w~]~~)(?=[^\s~])[^~\n]+(?<=\S)~~(?!~)")
_LETTER = rf"[^\W_{UNSPACED_CLASS}]"
# Each mark of emphasis, and what may not follow its end. A single mark counts only at the edges of words.
_EMPHASIS = {"***": r"\d", "**": r"\d", "__": _LETTER, "'''": r"\d", "==": r"\w"} | dict.fromkeys("*_`", _LETTER)
# Editors often put the space that follows a word inside its bold.
_SPACED_BOLD = re.compile(r"\*\*(?<!\S\*\*)([^\W\d][^*\n]* )\*\*(?=[^\W\d])")
_BOLD_ENDING = re.compile(rf"\*\*(?<=[^\W\d]\*\*)([^\W\d]+)\*\*(?!\*|{_LETTER})")


def without_markup(text: str) -> str:
    """The text as it would be displayed, without what is struck out. Bullets and heading marks stay."""
    if has_any(text, ("<", "[s]")):
        text = _RAISED.sub(lambda found: raised(found[2], is_link=bool(found[1])), _UNREAD.sub("", text))
        text = _TAG.sub(lambda tag: "\n" if tag[1] else "", text)
    if "[" in text:
        text = _without_brackets(text)
    if ">" in text:
        text = _QUOTE_MARK.sub("\n", f"\n{text}")[1:]
    if "~" in text:
        text = _STRUCK.sub("", text)
    for mark in (*_EMPHASIS, "**"):  # Bold may be inside italics, or around them.
        if mark[0] in text and mark in text:
            text = _emphasis(mark).sub(r"\1", text)
    if "*" in text:
        text = _BOLD_ENDING.sub(r"\1", _SPACED_BOLD.sub(r"\1", text))
    return _ENTITY.sub(lambda entity: unescape(entity[0]), text) if "&" in text else text


@cache
def _emphasis(mark: str) -> re.Pattern[str]:
    """Compiled on first use, since each takes milliseconds."""
    m, after = "".join(f"\\{char}" for char in mark), _EMPHASIS[mark]
    opening = rf"{m}(?<!{_LETTER}{m})(?<![\\{m[:2]}]{m})(?![\s<;^=,)\-{m[:2]}])"
    return re.compile(rf"{opening}((?:(?!{m}).)+)(?<![\s\\]){m}(?!{m[:2]}|{after})")


def _without_brackets(text: str) -> str:
    for _ in range(3):  # Each pass removes one level of nesting.
        if "[/" in text:
            text = _BBCODE.sub(r"\2", text)
        if "](" in text:
            text = _LINK.sub(lambda link: "" if link[1] else link[2], text)
    return _REFERENCE.sub(lambda link: link[1] or link[2], text) if "][" in text or "[[" in text else text


def without_line_marks(text: str) -> str:
    """The text without Markdown's bullets and heading marks."""
    return _LINE_MARK.sub("\n", f"\n{text}")[1:] if has_any(text, "-#>*+") else text
