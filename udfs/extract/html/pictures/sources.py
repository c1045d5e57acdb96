"""The best address of an image or a video, among those that its element gives."""

import re
from collections.abc import Mapping
from itertools import islice
from urllib.parse import urljoin

from folkways.udfs.extract.html.dom import Dom

Attributes = Mapping[str, str]
SCHEMES = ("https://", "http://")
SETS = ("data-srcset", "data-lazy-srcset", "srcset")
LAZY = re.compile(r"data-(?:[\w-]*src|original|lazy|echo)")
"""Lazy loaders keep the real address in such an attribute, and a placeholder in `src`."""
MAX_SET, MAX_SOURCES = 8000, 50
CANDIDATE = re.compile(r"([^\s,]\S*+)(?:(?<=,)|\s*+(?:(\d{1,5})[\d.]*+[wx])?[^,]*+)", re.ASCII)
PLAYERS = {
    r"(?:youtube(?:-nocookie)?\.com/embed|youtu\.be)/(?!videoseries)([\w-]{11})": "https://www.youtube.com/watch?v={}",
    r"player\.vimeo\.com/video/(\d+)": "https://vimeo.com/{}",
    r"dailymotion\.com/(?:embed/video/|player[^?]*\?video=)(\w+)": "https://www.dailymotion.com/video/{}",
    r"player\.bilibili\.com/.*?\bbvid=(\w+)": "https://www.bilibili.com/video/{}",
    r"player\.youku\.com/embed/([\w=]+)": "https://v.youku.com/v_show/id_{}.html",
    r"tiktok\.com/(?:embed(?:/v2)?|player/v1)/(\d+)": "https://www.tiktok.com/embed/v2/{}",
    r"vidio\.com/embed/(\d+)": "https://www.vidio.com/watch/{}",
    r"rutube\.ru/play/embed/(\w+)": "https://rutube.ru/video/{}/",
}
"""For each well-known player, the address of the page on which its video is watched."""
PLAYER = re.compile(rf"(?:https?:)?//(?:\w+\.)?(?:{'|'.join(PLAYERS)})", re.ASCII)
WATCHED_AT = list(PLAYERS.values())


def image_source(dom: Dom, node: int, attributes: Attributes) -> tuple[str, int | None] | None:
    """The address of the image's largest version, and that version's width if a `srcset` gives it."""
    if found := _largest(attributes):
        return found
    if dom.tag(parent := dom.parents[node]) == "picture":
        # Sources are listed from the widest screen down, and differ otherwise only in format.
        for source in islice(dom.children(parent), MAX_SOURCES):
            if found := _largest(dom.attributes(source)):
                return found
    return (address, None) if (address := _single(attributes)) else None


def video_source(dom: Dom, node: int, attributes: Attributes) -> str | None:
    """The address of a `video`'s file, or of the video in a well-known player."""
    if dom.tag(node) == "video":
        sources = map(dom.attributes, dom.within(node, dom.tagged("source")))
        return _single(attributes) or next(filter(None, map(_single, sources)), None)
    if video := attributes.get("videoid"):
        return watch_page(f"//youtu.be/{video}")
    return watch_page(_single(attributes) or "")


def watch_page(player: str) -> str | None:
    """Where the video in a well-known player is watched."""
    found = PLAYER.match(player)
    return WATCHED_AT[found.lastindex - 1].format(found[found.lastindex]) if found and found.lastindex else None


def absolute(address: str, base: str) -> str:
    """The address, resolved against the page's. It is empty if either is malformed."""
    if address.startswith(SCHEMES):
        return address
    try:
        return urljoin(base or "https:", address)
    except ValueError:
        return ""


def _single(attributes: Attributes) -> str | None:
    for name in (*filter(LAZY.fullmatch, attributes), "src"):
        if _is_usable(address := (attributes.get(name) or "").strip()):
            return address.partition(", ")[0].removeprefix("[")  # Some lazy loaders list several.
    return None


def _is_usable(address: str) -> bool:
    """One with braces is a template that a script fills in."""
    is_address = "/" in address or "." in address
    return is_address and "{" not in address and not address.startswith(("data:", "blob:", "about:"))


def _largest(attributes: Attributes) -> tuple[str, int | None] | None:
    for name in SETS:
        if (listed := attributes.get(name)) and len(listed) < MAX_SET and not listed.startswith("data:"):
            address, size = max(CANDIDATE.findall(listed), key=lambda pair: int(pair[1] or 1), default=("", ""))
            if _is_usable(address):
                return address.rstrip(","), int(size) if len(size) > 1 else None
    return None
