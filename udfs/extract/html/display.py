"""How a browser shows an element, as far as its tag, its inline style and the best-known utility classes tell."""

import re
from enum import Enum, auto
from functools import lru_cache

from folkways.udfs.extract.html.dom import Dom
from folkways.udfs.extract.html.parsing import word_set
from folkways.udfs.extract.html.vocabulary import Vocabulary
from folkways.udfs.text.characters import CJK_CLASS, UNSPACED_CLASS


class Display(Enum):
    """A way of showing an element that changes how its text is read."""

    HIDDEN = auto()
    """Not shown, or struck out."""
    FAINT = auto()
    """Its own text is too small or too clear to see, but its children may undo that."""
    BLOCK = auto()
    ROW = auto()
    """A flex or grid container, each of whose children is a box."""
    RAISED = auto()
    LOWERED = auto()


BY_TAG = dict.fromkeys(("del", "s", "strike"), Display.HIDDEN) | {"sup": Display.RAISED, "sub": Display.LOWERED}
MAX_STYLE = 2000
HIDING_CLASSES = word_set("hidden d-none sr-only visually-hidden screen-reader-text line-through")
BLOCK_CLASSES = word_set("block d-block")
UTILITY_CLASSES = Vocabulary(" ".join(sorted(HIDING_CLASSES | BLOCK_CLASSES)))
BREAKPOINT = re.compile(r":|\bd-(?:sm|md|lg|xl)|visible")
ZERO = re.compile(r"(?:0+\.?0*|\.0+)(?:[a-z]+|%)?")
TINY = re.compile(r"(?:0?\.\d+|1)p[xt]")
CLEAR = re.compile(r"transparent|(?:rgb|hsl)a\((?:[^,]*,){3} ?0\)|#[\da-f]{6}00")
FAR_OFF = re.compile(r"-\d{3,}(?:\.\d+)?(?:em|rem)|-(?:999|\d{4,})(?:\.\d+)?(?:px|pt|%)")
EFFECTS = ("transform", "transition", "animation", "filter", "will-change", "background", "-webkit-")

_UNSPACED = re.compile(f"[{UNSPACED_CLASS}]")
# Thai puts spaces between clauses, so there a space before the line break is kept.
_WRAP = re.compile(
    rf"(?<=[{CJK_CLASS}])[ \t]*\n[ \t\n]*(?=[{CJK_CLASS}“”‘’…—])|(?<=[“”‘’…—])[ \t]*\n[ \t\n]*(?=[{CJK_CLASS}])"
    rf"|(?<=[{UNSPACED_CLASS}])\n[ \t]*(?=[{UNSPACED_CLASS}])"
)


def without_wraps(text: str) -> str:
    """Removes the source's line breaks inside scripts that are written without spaces."""
    return _WRAP.sub("", text) if "\n" in text and not text.isascii() and _UNSPACED.search(text) else text


@lru_cache(maxsize=512)
def display_of_style(style: str) -> Display | None:
    """What a `style` attribute does, if it affects the text."""
    declarations = (part.partition(":") for part in style[:MAX_STYLE].lower().replace("!important", "").split(";"))
    values = {name.strip(): value.strip() for name, _, value in declarations}
    if _is_hidden(values):
        return Display.HIDDEN
    size = values.get("font-size") or values.get("font", "").partition("/")[0]
    # Text that fades in, or that is filled with a gradient, is seen.
    is_clear = ZERO.fullmatch(values.get("opacity", "")) or CLEAR.fullmatch(values.get("color", ""))
    if ZERO.fullmatch(size) or TINY.fullmatch(size) or is_clear and not any(n.startswith(EFFECTS) for n in values):
        return Display.FAINT
    display = values.get("display", "")
    if display in ("flex", "grid"):
        return Display.ROW
    # A floated block is usually a drop capital, which belongs to the word after it.
    if display.startswith(("block", "list-item", "table", "flow-root")) and values.get("float", "none") == "none":
        return Display.BLOCK
    return {"super": Display.RAISED, "sub": Display.LOWERED}.get(values.get("vertical-align", ""))


def _is_hidden(values: dict[str, str]) -> bool:
    def has(pattern: re.Pattern[str], *names: str) -> bool:
        return any(pattern.fullmatch(values[name]) for name in names if name in values)

    sizes = ("height", "max-height", "width", "max-width")
    return (
        values.get("display") == "none"
        or values.get("visibility") in ("hidden", "collapse")
        or "line-through" in values.get("text-decoration", "") + values.get("text-decoration-line", "")
        or has(FAR_OFF, "text-indent", "margin-left")
        or (values.get("position", "static") != "static" and has(FAR_OFF, "left", "top", "right"))
        or (values.get("overflow") == "hidden" and (has(ZERO, *sizes) or has(TINY, *sizes)))
        or values.get("clip", "").startswith(("rect(0", "rect(1px"))
    )


@lru_cache(maxsize=512)
def display_of_classes(classes: str) -> Display | None:
    """What an inline element's utility classes do, unless they depend on the screen's width."""
    names = classes.split()
    if not HIDING_CLASSES.isdisjoint(names):
        return None if BREAKPOINT.search(classes) else Display.HIDDEN
    return None if BLOCK_CLASSES.isdisjoint(names) else Display.BLOCK


def stays_faint(dom: Dom, node: int, is_block: bool) -> bool:
    """Whether none of a faint element's text is shown. Layouts give a block size zero to close gaps between boxes."""
    if is_block:
        return all(dom.tag(child) in ("br", "b", "i", "em", "strong") for child in dom.children(node))
    return all(
        dom.tag(child) == "br" or not {"style", "class"} & {*dom.attributes(child)} for child in dom.children(node)
    )
