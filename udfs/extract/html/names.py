"""Guesses an element's role in the page (content, boilerplate and so on) from its tag, classes and id."""

import re
from enum import IntEnum
from functools import lru_cache

import numpy as np
from numba import njit

from folkways.udfs.extract.html.dom import Dom
from folkways.udfs.extract.html.parsing import word_set
from folkways.udfs.extract.html.traits import HEADINGS
from folkways.udfs.extract.html.vocabulary import IRREGULAR, MAX_CLASSES, MAX_ID, Vocabulary, marks_of
from folkways.udfs.extract.html.walk import HIDDEN
from folkways.udfs.text.codepoints import Array

NAME_CACHE_SIZE = 512
"""The cache size for class names, which repeat within a page.

It is about one page's worth, so processing the same page again is no faster than processing a new one.
"""
# Classes that describe a state, a style or a post's tags, not a role: `has-sidebar`, `print:hidden`,
# `tag-social-media`.
INCIDENTAL = re.compile(r"(?:tag|category|has|with|no|not|is|format|type|status|topics?)-(?!list|cloud|link)|.*[:\[]")


def names_of(dom: Dom, node: int) -> str:
    """An element's classes and id. A heading's id is left out, since it is made from the heading's words."""
    name = "" if dom.tag(node) in HEADINGS else dom.get(node, "id")
    return f"{dom.get(node, 'class')[:MAX_CLASSES]} {name[:MAX_ID]}"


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
DOUBTFUL = Vocabulary("tag category has with no not is format type status topic topics elementor so panel", "teaser")
"""With `IRREGULAR`, it marks every name that may be `INCIDENTAL` or one of the `EXCEPTIONS`."""
_BITS = np.array([(vocabulary.bit, role) for vocabulary, role in VOCABULARIES])
TAGS = dict.fromkeys(("nav", "aside", "footer", "figcaption", "dialog", "menu", "label", "noscript"), Role.BOILERPLATE)
TAGS |= {"form": Role.BOILERPLATE, "article": Role.CONTENT, "main": Role.CONTENT}
BOILERPLATE_ARIA_ROLES = word_set(
    "navigation banner complementary contentinfo search dialog alertdialog menu toolbar button"
)
DECLARED = (("role", BOILERPLATE_ARIA_ROLES, Role.BOILERPLATE), ("itemprop", {"articleBody"}, Role.CONTENT))
"""These attributes outrank tags and names, and the later outranks the earlier."""


@lru_cache(maxsize=NAME_CACHE_SIZE)
def _role_of_name(name: str) -> Role:
    marks = marks_of(name)
    for vocabulary, named in VOCABULARIES:
        if marks & vocabulary.bit:
            is_exception = INCIDENTAL.match(name) or EXCEPTIONS.fullmatch(name)
            return Role.UNKNOWN if is_exception else named
    return Role.UNKNOWN


@lru_cache(maxsize=NAME_CACHE_SIZE)
def _role_of_names(names: str) -> Role:
    roles = list(map(_role_of_name, names.split()))
    if Role.CONTENT in roles:
        # The column that holds an article is often named after the sidebar beside it.
        roles = [_role_of_name(name) for name in names.split() if not LAYOUT.matches(name)]
    return max(roles, default=Role.UNKNOWN)


def add_roles(elements: Array, dom: Dom, marks: Array, indexes: Array) -> None:
    """Fills in the elements' `marks`, and the `role` that each one's own tag and attributes suggest.

    `marks` has both kinds of marks for each node, and `indexes` its element's index.
    """
    by_tag, roles = np.array([TAGS.get(tag, 0) for tag in dom.tags], np.int64), elements["role"]
    doubtful = DOUBTFUL.bit | IRREGULAR
    for index in _add_plain_roles(elements, marks, by_tag, dom.nodes.codes, _BITS, doubtful, LAYOUT.bit):
        roles[index] = max(roles.item(index), _role_of_names(names_of(dom, elements["node"].item(index))))
    for attribute, values, role in DECLARED:
        for node in dom.with_value(attribute, values):
            if indexes[node] >= 0:
                roles[indexes[node]] = role


@njit(cache=True)
def _add_plain_roles(
    elements: Array, marks: Array, by_tag: Array, codes: Array, bits: Array, doubtful: int, layout: int
) -> list[int]:
    """Returns the elements whose names must be read one by one. So far, they have only the role of their tag."""
    undecided = []
    for index, element in enumerate(elements):
        element.marks, own, element.role = marks[0, element.node], marks[1, element.node], by_tag[codes[element.node]]
        named = 0
        for row in range(len(bits)):
            if own & bits[row, 0]:
                named = max(named, bits[row, 1])
                own |= doubtful if bits[row, 1] == Role.CONTENT and own & layout else 0
        if element.traits & HIDDEN:
            element.role = Role.BOILERPLATE.value
        elif named and own & doubtful:
            undecided.append(index)
        else:
            element.role = max(element.role, named)
    return undecided
