"""What an element's tag, class and id say about its part in the page."""

import re
from enum import IntEnum
from functools import lru_cache

from folkways.udfs.html.outline import Element
from folkways.udfs.html.parsing import word_set

CAMEL_CASE = re.compile(r"(?<=[a-z])(?=[A-Z])")
NOT_LETTERS = re.compile(r"[^a-z ]+")
# Classes that tell a state, a layout or a post's taxonomy: `has-sidebar`, `tag-social-media`.
INCIDENTAL = re.compile(r"(?:^|\s)(?:tag|category|has|with|no|not|is|format|type|status|topics?)-\S+|\S*[:\[]\S*")


class Part(IntEnum):
    """An element's likely part."""

    UNKNOWN = 0
    CONTENT = 1
    LEAD = 2
    FURNITURE = 3
    """Navigation, sharing, captions, advertising and the like."""
    COMMENTS = 4


def any_word(words: str, stems: str = "") -> re.Pattern[str]:
    """Matches the words whole and the stems anywhere, in the output of `spell`."""
    return re.compile("|".join([rf"\b(?:{'|'.join(words.split())})\b", *stems.split()]))


FURNITURE = any_word(
    "nav menu ads? adv advert ad-?(?:slot|unit|box|container|wrapper) tags tag-?(?:list|cloud|links?) meta metadata "
    "date dateline time timestamp published updated posted credits? copyright share shares rating ratings vote "
    "print tools actions buttons? btn cta more-?(?:link|stories|articles|news|from|on|posts) read-?(?:more|next|also) "
    "prev previous next pager bio vcard authors? promo banner modal popup overlay tooltip dropdown search login "
    "signup sign-up register follow skip toc editsection sr-only visually-?hidden screen-reader-text "
    "categories cat-links topics keywords labels trending popular latest recent most-read see-?also aside rail "
    "disclaimer disclosure feedback contact notice alert support-us reactions noprint no-?content "
    "site-header page-footer masthead top-?bar (?:post|entry|article)-?(?:info|utility) (?<!elementor-)widgets?",
    "sidebar footer breadcrumb navigation navbar navbox related recommend sharing share-?(?:bar|this|daddy|box|b) "
    "shariff social newsletter subscri advertis sponsor cookie consent gdpr byline caption pagination postmeta "
    "outbrain taboola toolbar teaser(?!-text) donat paywall-(?:box|banner|message) addtoany addthis yarpp authorbox "
    "submenu mainmenu werbung anzeige publicidad baca-?juga terkait",
)
COMMENTS = any_word("comments? respond replies", "comment-?(?:list|s|form|area|box)\\b disqus kommentar komentar")
CONTENT = any_word(
    "(?:article|entry|post|story|news|blog|main|detail|page)-?(?:body|content|text|detail) rich-?text prose "
    "body-?(?:text|copy|content) content-?(?:body|text|article) mw-parser-output"
)
LEAD = any_word("lead lede standfirst intro introduction subtitle subhead subheadline summary dek deck chapo bajada")
TAGS = dict.fromkeys(("nav", "aside", "footer", "figcaption", "dialog", "menu", "label", "noscript"), Part.FURNITURE)
TAGS |= {"form": Part.FURNITURE, "article": Part.CONTENT, "main": Part.CONTENT}
ROLES = word_set("navigation banner complementary contentinfo search dialog alertdialog menu toolbar button")


@lru_cache(maxsize=1 << 14)
def _spell(names: str) -> str:
    return NOT_LETTERS.sub("-", INCIDENTAL.sub(" ", CAMEL_CASE.sub("-", names).lower()))


def spell(element: Element) -> str:
    """The element's classes and id as lower-case words: `postBody_2` becomes `post-body-`."""
    return _spell(f"{element.classes[:300]} {element.get('id')[:60].rstrip('0123456789')}")


@lru_cache(maxsize=1 << 14)
def _named_part(names: str) -> Part:
    words = _spell(names)
    if COMMENTS.search(words):
        return Part.COMMENTS
    if FURNITURE.search(words):
        return Part.FURNITURE
    if LEAD.search(words):
        return Part.LEAD
    return Part.CONTENT if CONTENT.search(words) else Part.UNKNOWN


def part(element: Element) -> Part:
    """The part that the element's own markup claims."""
    attributes = element.attributes
    named = Part.UNKNOWN
    if attributes:
        if attributes.get("itemprop") == "articleBody":
            return Part.CONTENT
        if element.hidden or attributes.get("role") in ROLES:
            return Part.FURNITURE
        names = element.classes[:300]
        # The id of a heading is made from its words.
        if "id" in attributes and not (len(element.tag) == 2 and element.tag[0] == "h"):
            names = f"{names} {element.get('id')[:60]}"
        named = _named_part(names)
    return max(named, TAGS.get(element.tag, Part.UNKNOWN))
