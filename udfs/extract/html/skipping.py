"""Decides which elements the outline skips: menus, a site's header and footer, and hidden inline text."""

import re

from folkways.udfs.extract.html.dom import Dom

MENU_NAME = re.compile(r"menu|nav(?![aeo])|dropdown|social|share")
MENU_HOLDER = re.compile(r"(?:sub|main|mega|drop\w*)[-_]?menu|\bnav(?![aeo])|^menu|footer|widget_")
CHROME = ("aside", "footer", "header")
CHROME_LINKS, CHROME_CHARS_PER_LINK = 12, 100


def menus_and_chrome(dom: Dom) -> list[int]:
    """The outermost menus, headers, sidebars and footers that are skipped."""
    holders: dict[int, bool] = {}

    def is_menu(node: int) -> bool:
        """One that contains a `p` or `h1` is kept, because a missing end tag may have put the article inside it."""
        if dom.tag(node) != "nav" and not MENU_NAME.search(_names(dom, node)):
            if (parent := dom.parents[node]) not in holders:
                holders[parent] = bool(MENU_HOLDER.search(_names(dom, parent)))
            if not holders[parent]:
                return False
        return not dom.count(node, dom.tagged("p", "h1"))

    found, end = [], 0
    for node in dom.tagged("ul", "nav", *CHROME):
        if node >= end and (_is_chrome(dom, node) if dom.tag(node) in CHROME else is_menu(node)):
            found.append(node)
            end = dom.ends[node]
    return found


def _names(dom: Dom, node: int) -> str:
    return f"{dom.get(node, 'class')} {dom.get(node, 'id')}".lower()


def _is_chrome(dom: Dom, node: int) -> bool:
    """Whether the node has many links and little other text, and no licence."""
    links = dom.count(node, dom.tagged("a"))
    if links < CHROME_LINKS or dom.count(node, dom.tagged("h1", "main")):
        return False
    return not dom.count(node, dom.licence_links) and dom.size(node) < CHROME_CHARS_PER_LINK * links


def is_unread(dom: Dom, node: int, in_line: bool) -> bool:
    """Whether a hidden or struck-out inline element can be skipped, when text comes before it on its line or not.

    The others are only marked: one around blocks may hold the whole article, one with microdata names an author or a
    date, and a link that starts its line may be the name of a banned user.
    """
    if not in_line and dom.count(node, dom.links):
        return False
    return not dom.count(node, dom.tagged("p", "div", "li", "td")) and not dom.count(node, dom.having("itemprop"))
