"""Holds a reply to the text that it is about, and turns it into columns."""

import re
import unicodedata
from collections.abc import Sequence

from folkways.udfs.annotation.failures import Failure
from folkways.udfs.annotation.prompts import BESIDE_CHARS, speakers_of
from folkways.udfs.annotation.replies import DialogueReply, NormReply, TurnLabel
from folkways.udfs.batches import Row

# A norm's wording under this length is anybody's.
COPIED_CHARS = 12


def find_quote(quote: str, texts: Sequence[str]) -> str | None:
    """A quotation as the texts spell it, whatever its case, spacing and Unicode form; None if they lack it."""
    words = unicodedata.normalize("NFC", quote).split()
    if all(unicodedata.category(letter)[0] == "P" for letter in "".join(words)):  # A comma shows nothing.
        return None
    pattern = r"\s+".join(map(re.escape, words))
    if re.fullmatch(r"[A-Za-z0-9]{1,3}", " ".join(words)):  # `Bu` is not in `buku`. Longer words take affixes.
        pattern = rf"(?<![A-Za-z0-9]){pattern}(?![A-Za-z0-9])"
    matches = (re.search(pattern, text, flags) for flags in (re.NOFLAG, re.IGNORECASE) for text in texts)
    return next((match[0] for match in matches if match), None)


def norm_columns(reply: NormReply, item: Row) -> Row:
    """The evidence must lie in the norm itself, not beside it."""
    evidence = _required(reply.evidence, [item["text"]], "evidence", "The evidence does not occur in the norm.")
    return {"gloss": reply.gloss, "frame": reply.model_dump(exclude={"gloss", "evidence"}), "evidence": evidence}


def dialogue_columns(reply: DialogueReply, item: Row) -> Row:
    """Norms become ids, and speakers names. A norm that a turn cites applies, whether it is listed or not."""
    turns, speakers = item["turns"], speakers_of(item["turns"])
    norms = {f"N{number}": norm for number, norm in enumerate(item["offered"], 1)}
    _each_once([label.turn for label in reply.turns], len(turns), "turn")
    _each_once([role.speaker for role in reply.roles], len(speakers), "speaker")
    labels = sorted(reply.turns, key=lambda label: label.turn)
    cited = {*reply.norms, *(label.norm for label in labels if label.label != "not_relevant")}
    if cited - norms.keys():
        raise Failure("norm", "The reply cites a norm that was not given, or judges a turn without citing one.")
    texts = [*(turn["text"] for turn in turns), *speakers]
    slots = dict.fromkeys(
        (slot.slot, _required(slot.value, texts, "slot", f"A value of `{slot.slot}` does not occur in the dialogue."))
        for slot in reply.slots
    )
    return {
        "scenario": _without_norms(reply.scenario, norms),
        "roles": [
            {"speaker": speakers[role.speaker - 1], "role": _without_norms(role.role, norms)}
            for role in sorted(reply.roles, key=lambda role: role.speaker)
        ],
        "slots": [{"slot": slot, "value": value} for slot, value in slots],
        "norms": [norm["item_id"] for name, norm in norms.items() if name in cited],
        "turn_labels": [_turn(label, turn["text"], norms) for label, turn in zip(labels, turns, strict=True)],
    }


def _turn(label: TurnLabel, text: str, norms: dict[str, Row]) -> Row:
    relevant, evidence = label.label != "not_relevant", None
    if relevant or label.evidence:
        missing = f"Turn {label.turn} has no evidence that occurs in it."
        evidence = _required(label.evidence or "", [text], "evidence", missing)
    return {
        "turn": label.turn - 1,
        "label": label.label,
        "norm": norms[label.norm]["item_id"] if relevant and label.norm else None,
        "intent": _without_norms(label.intent, norms),
        "emotion": label.emotion,
        "evidence": evidence,
        "justification": _without_norms(label.justification, norms),
    }


def _required(quote: str, texts: Sequence[str], code: str, detail: str) -> str:
    if found := find_quote(quote, texts):
        return found
    raise Failure(code, detail)


def _each_once(numbers: list[int], count: int, what: str) -> None:
    if sorted(numbers) != list(range(1, count + 1)):
        raise Failure(what, f"The reply does not have each of the {count} {what}s once.")


def _without_norms(text: str, norms: dict[str, Row]) -> str:
    """A norm comes from another page, whose takedown would not reach a copy in this row."""
    for name, norm in norms.items():
        wording = norm["text"][:BESIDE_CHARS].strip(" .!。")
        while len(wording) >= COPIED_CHARS and (copy := find_quote(wording, [text])) and len(copy) > len(name):
            text = text.replace(copy, name)
    return text
