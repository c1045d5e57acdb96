"""Cuts an item down to what a light page can hold. Sizes are bytes of HTML, since a Thai letter takes three."""

from markupsafe import escape

from folkways.udfs.batches import Row

PART_TURNS, PART_BYTES = 25, 30_000
TEXT_BYTES, NORM_BYTES, CONTEXT_BYTES, NAME_BYTES = 24_000, 5_000, 1_500, 300


def clipped(text: str | None, most: int = CONTEXT_BYTES) -> str:
    """A text that is too long ends in `[…]`."""
    kept = (text or "")[:most]
    while (size := _size(kept)) > most:
        kept = kept[: len(kept) * most // size]
    return kept if kept == (text or "") else f"{kept} […]"


def parts_of(turns: list[Row]) -> list[list[Row]]:
    """A dialogue's turns, a screen at a time. Each has its `index` in the dialogue."""
    parts: list[list[Row]] = [[]]
    used = 0
    for index, turn in enumerate(turns):
        shown = {"text": clipped(turn["text"], TEXT_BYTES), "context": clipped(turn.get("context"))}
        shown["speaker"] = clipped(turn["speaker"], NAME_BYTES)
        size = sum(map(_size, shown.values()))
        if len(parts[-1]) == PART_TURNS or used + size > PART_BYTES:
            parts.append([])
            used = 0
        parts[-1].append(shown | {"index": index})
        used += size
    return parts


def around(norm: Row) -> tuple[str, str]:
    """The sentences before a norm, and those after it."""
    nearby, before, after = norm.get("nearby") or [], norm.get("before"), norm.get("after")
    if before not in nearby and after not in nearby:
        return clipped(before), clipped(after)
    cut = nearby.index(before) + 1 if before in nearby else nearby.index(after)
    return " ".join(map(clipped, nearby[:cut])), " ".join(map(clipped, nearby[cut:]))


def _size(text: str) -> int:
    return len(escape(text).encode())
