"""Repairs text that reached its source in the wrong encoding."""

from collections.abc import Sequence

from folkways.udfs.text.normal_forms import normalize
from folkways.udfs.text.repair.mojibake import without_mojibake
from folkways.udfs.text.repair.zawgyi import without_zawgyi

MOJIBAKE, ZAWGYI = "mojibake", "zawgyi"


def repair(texts: Sequence[str]) -> tuple[list[str], list[str]]:
    """The texts of one record, repaired, and the names of the repairs that changed any. Each keeps its lines.

    They are judged together, since a title or a short reply says too little by itself.
    """
    current, made = list(texts), []
    for name, fix in ((MOJIBAKE, without_mojibake), (ZAWGYI, without_zawgyi)):
        whole = "\n".join(current)
        if (fixed := fix(whole)) != whole:
            lines = iter(normalize("NFC", fixed).split("\n"))
            current = ["\n".join([next(lines) for _ in text.split("\n")]) for text in current]
            made.append(name)
    return current, made
