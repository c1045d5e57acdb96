"""Guesses an element's role in the page (content, boilerplate and so on) from its tag, classes and id."""

import re
from enum import IntEnum
from functools import lru_cache
from string import ascii_letters

from ahocorasick_rs import BytesAhoCorasick, Implementation

from folkways.udfs.extract.html.outline import HEADINGS, Element
from folkways.udfs.extract.html.parsing import word_set

MAX_NAMES = 300
NAME_CACHE_SIZE = 512
"""The cache size for class names, which repeat within a page.

It is about one page's worth, so processing the same page again is no faster than processing a new one.
"""
CAMEL_CASE = re.compile(r"(?<=[a-z])(?=[A-Z])")
LETTERS = bytes(ord(char.lower() if char in ascii_letters else "-") for char in map(chr, range(256)))
# Classes that describe a state, a style or a post's tags, not a role: `has-sidebar`, `print:hidden`,
# `tag-social-media`.
INCIDENTAL = re.compile(r"(?:tag|category|has|with|no|not|is|format|type|status|topics?)-(?!list|cloud|link)|.*[:\[]")


def hyphenate(names: str) -> bytes:
    """Normalises class names to lower-case words between hyphens: `postBody` becomes `-post-body-`."""
    if not names.islower():
        names = CAMEL_CASE.sub("-", names)
    return f"-{names}-".encode("ascii", "replace").translate(LETTERS)


def names_of(element: Element) -> str:
    """The element's classes and id. A heading's id is left out, since it is made from the heading's words."""
    if "id" in element.attributes and element.tag not in HEADINGS:
        return f"{element.classes[:MAX_NAMES]} {element.get('id')[:60]}"
    return element.classes[:MAX_NAMES]


class Vocabulary:
    """Words to look for in class names. `side-bar` also matches `sidebar`, and `stems` match inside longer words."""

    def __init__(self, words: str, stems: str = "") -> None:
        self.words, self.stems = words, stems
        terms = [(word, "-") for word in words.split()] + [(stem, "") for stem in stems.split()]
        patterns = {f"{edge}{form}{edge}".encode() for term, edge in terms for form in (term, term.replace("-", ""))}
        self._matcher = BytesAhoCorasick(sorted(patterns), implementation=Implementation.DFA)

    def matches(self, hyphenated: bytes) -> bool:
        """Whether a string returned by `hyphenate` contains any of the words."""
        return bool(self._matcher.find_matches_as_indexes(hyphenated))

    def matches_element(self, element: Element) -> bool:
        """Whether the element's classes or id have any of the words."""
        return bool(element.attributes) and self.matches(hyphenate(names_of(element)))


class Role(IntEnum):
    """An element's likely role in the page. If its class names suggest several, the highest value wins."""

    UNKNOWN = 0
    CONTENT = 1
    LEAD = 2
    BOILERPLATE = 3
    """Navigation, sharing, captions, advertising and the like."""
    COMMENTS = 4


BOILERPLATE = Vocabulary(
    "nav menu ad ads adv advert ad-slot ad-unit ad-box ad-container ad-wrapper tags tag-list tag-cloud tag-links meta "
    "metadata date dateline time timestamp published updated posted credit credits copyright share shares rating "
    "ratings vote print tools actions button buttons btn cta more-link more-stories more-articles more-news more-from "
    "more-on more-posts read-more read-next read-also prev previous next pager bio vcard author authors promo banner "
    "modal popup overlay tooltip dropdown search login sign-up register follow skip toc editsection sr-only "
    "visually-hidden screen-reader-text categories cat-links topics keywords labels trending popular latest recent "
    "most-read see-also aside rail disclaimer disclosure feedback notice support-us reactions noprint nocontent "
    "site-header masthead top-bar post-info entry-info article-info entry-utility widget widgets image-description "
    "photo-description",
    "sidebar footer breadcrumb navigation navbar navbox related recommend sharing sharebar sharethis sharedaddy "
    "sharebox shariff social newsletter subscri advertis sponsor cookie consent gdpr byline caption pagination "
    "postmeta outbrain taboola toolbar teaser donat addtoany addthis yarpp authorbox submenu mainmenu werbung "
    "anzeige publicidad baca-juga terkait",
)
COMMENTS = Vocabulary(
    "comment comments respond replies", "commentlist commentform commentarea disqus kommentar komentar"
)
CONTENT = Vocabulary(
    " ".join(
        f"{owner}-{name}"
        for owner in ("article", "entry", "post", "story", "news", "blog", "main", "detail", "page")
        for name in ("body", "content", "text", "detail")
    )
    + " rich-text prose body-text body-copy body-content content-body content-text content-article mw-parser-output"
)
LEAD = Vocabulary("lead lede standfirst intro introduction subtitle subhead subheadline summary dek deck chapo bajada")
LAYOUT = Vocabulary("rail aside widget", "sidebar")
INLINE_BOILERPLATE = Vocabulary(
    "sr-only visually-hidden screen-reader-text editsection ad ads credit", "caption advertis share"
)
"""Boilerplate that is removed even from the middle of a sentence, unlike a date or an author's name."""
# Page builders call every block a widget, and German sites call an article's lead its teaser text.
EXCEPTIONS = re.compile(r"(?:elementor|so|panel)-widget(?!.*(?:share|social|nav|author|info|posts)).*|teaser-?text")
VOCABULARIES = ((COMMENTS, Role.COMMENTS), (BOILERPLATE, Role.BOILERPLATE), (LEAD, Role.LEAD), (CONTENT, Role.CONTENT))
ANY_ROLE = Vocabulary(*map(" ".join, zip(*((v.words, v.stems) for v, _ in VOCABULARIES), strict=True)))
TAGS = dict.fromkeys(("nav", "aside", "footer", "figcaption", "dialog", "menu", "label", "noscript"), Role.BOILERPLATE)
TAGS |= {"form": Role.BOILERPLATE, "article": Role.CONTENT, "main": Role.CONTENT}
BOILERPLATE_ARIA_ROLES = word_set(
    "navigation banner complementary contentinfo search dialog alertdialog menu toolbar button"
)


@lru_cache(maxsize=NAME_CACHE_SIZE)
def _role_of_name(name: str) -> Role:
    hyphenated = hyphenate(name)
    for vocabulary, named in VOCABULARIES if ANY_ROLE.matches(hyphenated) else ():
        if vocabulary.matches(hyphenated):
            is_exception = INCIDENTAL.match(name) or EXCEPTIONS.fullmatch(name)
            return Role.UNKNOWN if is_exception else named
    return Role.UNKNOWN


@lru_cache(maxsize=NAME_CACHE_SIZE)
def _role_of_names(tag: str, names: str) -> Role:
    by_tag = TAGS.get(tag, Role.UNKNOWN)
    if not names or not ANY_ROLE.matches(hyphenate(names)):
        return by_tag
    roles = {name: _role_of_name(name) for name in names.split()}
    if Role.CONTENT in roles.values():
        # The column that holds an article is often named after the sidebar beside it.
        roles = {name: found for name, found in roles.items() if not LAYOUT.matches(hyphenate(name))}
    return max([by_tag, *roles.values()])


def role_of(element: Element) -> Role:
    """The role that the element's own tag and attributes suggest."""
    if element.display is not None and element.hidden and element.get("itemprop") != "articleBody":
        return Role.BOILERPLATE
    attributes = element.attributes
    if not attributes:
        return _role_of_names(element.tag, "")
    if "itemprop" in attributes and attributes["itemprop"] == "articleBody":
        return Role.CONTENT
    if "role" in attributes and attributes["role"] in BOILERPLATE_ARIA_ROLES:
        return Role.BOILERPLATE
    return _role_of_names(element.tag, names_of(element))
