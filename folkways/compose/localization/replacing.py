"""Stage one: replaces a dialogue's source values with local ones, in its turns and in its annotations."""

import re
from collections.abc import Iterator, Mapping, Sequence
from copy import deepcopy
from functools import cache, partial
from itertools import pairwise

from folkways.compose.checks.wording import word_lists
from folkways.compose.localization.choosing import LocalValues
from folkways.compose.localization.entities import Entity, as_number, find_entities
from folkways.compose.localization.layout import Field, Layout, Span, Turn, Unusable
from folkways.compose.localization.material import MOST_TURNS, TURN_CHARS
from folkways.compose.localization.rules import Rules
from folkways.compose.localization.spellings import is_neutral, is_number, is_telling, key_of, mentions
from folkways.compose.slot_spans import Place, is_clear
from folkways.review.typed import stored_line
from folkways.udfs.batches import Row
from folkways.udfs.text.normal_forms import nfc


class Source:
    """A dialogue as it came. Raises `Unusable` if its spans cannot be trusted."""

    def __init__(self, layout: Layout, record: Row, rules: Rules) -> None:
        self.layout, self.record, self.about = layout, record, layout.source(record)
        self.language: str = self.about.get("language") or "eng"
        self.turns, self.fields = [_mended(turn) for turn in layout.turns(record)], list(layout.fields(record))
        if not 0 < len(self.turns) <= MOST_TURNS:
            raise Unusable(f"it has no turn, or over {MOST_TURNS}")
        self.entities = find_entities(self.turns, self.fields, rules, self.language)
        self._by_key = {key: entity for entity in self.entities for key in entity.spellings}
        telling = (value for entity in self.entities for value in entity.spellings.values() if is_telling(value))
        self.spellings = sorted({nfc(value.strip()) for value in telling}, key=lambda value: (-len(value), value))

    def entity(self, slot: str, value: str) -> Entity | None:
        """What a slot's value is a spelling of. A count of 25 is not the price of 25."""
        entity = self._by_key.get(key_of(value))
        return entity if entity and (slot in entity.slots or not is_number(value)) else None

    def said(self, text: str, spans: Sequence[Span] = ()) -> dict[Place, Entity]:
        """The entities in a text: those in its spans, and then those outside them."""
        taken = [(span.start, span.end) for span in spans]
        found = {(s.start, s.end): one for s in spans if (one := self.entity(s.slot, text[s.start : s.end]))}
        for value in self.spellings:
            for place in mentions(text, value, self.language):
                if is_clear(place, [*taken, *found]):
                    found[place] = self._by_key[key_of(value)]
        return found


def replace_values(source: Source, values: LocalValues, seed: str) -> tuple[Row, list[Row]]:
    """The dialogue's part of a brief's `material`, and the values that it uses. Raises `Shortfall` or `Unusable`."""
    chosen, layout, record = values.choose(source.entities, seed), source.layout, deepcopy(source.record)
    local = {entity: str(row["value"]) for entity, row in chosen.items()}

    def new(held: Field, value: str) -> list[str]:
        if (entity := source.entity(held.slot, value)) is None:
            return [nfc(value)]
        is_bare = entity.rule.is_price and held.role == "canonical" and is_number(value)
        amount = values.amount(local[entity]) if is_bare else None
        return [local[entity] if amount is None else as_number(amount)]

    for held in layout.fields(record):
        held.change(partial(new, held))
    said = [source.said(turn.text, turn.spans) for turn in source.turns]
    turns = [_substituted(turn, found, local) for turn, found in zip(source.turns, said, strict=True)]
    record = layout.stored(record, lambda text: _substituted(Turn("", text, []), source.said(text), local).text)
    layout.put(record, turns)
    needs = list(_needs(source, layout.turns(record), said, local))
    kept = "\n".join(value for turn in needs for value in turn["reword"])
    hidden = {key for entity in source.entities if entity.rule.placeholder for key in entity.spellings}
    # A source value inside a kept one, as in `Nairobi Day`, cannot be barred.
    barred = [one for one in source.spellings if key_of(one) not in hidden and not mentions(kept, one, source.language)]
    material = {"record": record, "turns": needs, "barred": [one for one in barred if stored_line(one) == one]}
    return material, [row for entity, row in chosen.items() if not entity.rule.placeholder]


def _needs(
    source: Source, turns: Sequence[Turn], said: Sequence[Mapping[Place, Entity]], local: Mapping[Entity, str]
) -> Iterator[Row]:
    """Each turn, with the local values that it must `say` and the kept ones that it must `reword`."""
    annotated = {(held.turn, source.entity(held.slot, value)) for held in source.fields for value in held.values}
    for number, (turn, found) in enumerate(zip(turns, said, strict=True)):
        spanned = [turn.text[span.start : span.end] for span in sorted(turn.spans, key=lambda span: span.start)]
        unspanned = [local[one] for _, one in sorted(found.items()) if (number, one) in annotated]
        fixed = [value for value in spanned if value in local.values() or is_neutral(value) and value[0] == "<"]
        say, reword = dict.fromkeys(fixed + unspanned), dict.fromkeys(one for one in spanned if one not in fixed)
        yield {"speaker": turn.speaker, "text": turn.text, "say": list(say), "reword": list(reword)}


def _substituted(turn: Turn, found: Mapping[Place, Entity], local: Mapping[Entity, str]) -> Turn:
    """The turn as it is stored. Masking moves text, so each span is looked up afresh near its expected place."""
    text, done, moved = "", 0, {}
    for start, end in sorted({*found, *((span.start, span.end) for span in turn.spans)}):
        before, entity = turn.text[done:start], found.get((start, end))
        value, done = local[entity] if entity else turn.text[start:end], end
        if entity and entity.rule.is_price and not is_number(value):  # The local price brings its own currency.
            before = re.sub(rf"(?i)(?:\b(?:{_currencies()})\.? ?|[$£€] ?)$", "", before)
            after = re.match(rf"(?i) ?(?:{_currencies()})\b(?! ?\d)", turn.text[end:])
            done += after.end() if after else 0
        moved[start, end] = value, len(text + before)
        text += before + value
    stored = stored_line(text + turn.text[done:]) or ""
    wanted = [(span.slot, *moved[span.start, span.end]) for span in turn.spans]
    return Turn(
        turn.speaker, stored, [_nearest(stored, slot, [" ".join(value.split())], at) for slot, value, at in wanted]
    )


def _mended(turn: Turn) -> Turn:
    """In NFC. A span that misses its annotated value is moved to it, if the turn has it."""
    if not 0 < len(turn.text.strip()) <= TURN_CHARS:
        raise Unusable(f"a turn is empty, or has over {TURN_CHARS:,} characters")
    text, spans = nfc(turn.text), []
    for slot, start, end, values in turn.spans:
        own = [nfc(turn.text[start:end]).strip()] if 0 <= start < end <= len(turn.text) else []
        given = [nfc(value).strip() for value in values]
        is_right = own and (key_of(own[0]) in map(key_of, given) or not any(one and one in text for one in given))
        spans.append(_nearest(text, slot, own if is_right else given, start))
    if any(after[0] < before[1] for before, after in pairwise(sorted({span[1:3] for span in spans}))):
        raise Unusable("two spans overlap")
    return Turn(turn.speaker, text, spans)


def _nearest(text: str, slot: str, values: Sequence[str], near: int) -> Span:
    found = (match for value in values if value for match in re.finditer(f"(?=({re.escape(value)}))", text))
    if (best := min(found, key=lambda match: abs(match.start() - near), default=None)) is None:
        raise Unusable("a span's value is not in its turn")
    return Span(slot, *best.span(1))


@cache
def _currencies() -> str:
    """A source's language may be unknown, so these are the words of all languages that are too long to be others."""
    words = (word for entry in word_lists("wording.yaml").values() for word in entry.get("money", "").split(", "))
    return "|".join(sorted({re.escape(word) for word in words if len(word) > 3}, key=lambda word: (-len(word), word)))
