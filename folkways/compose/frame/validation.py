"""Checks a scenario, persona or slot value that a person typed, on the site or in a file."""

import re
from collections.abc import Collection, Sequence
from string import Formatter
from typing import Any, get_args

from folkways.compose.frame.parts import SPEAKERS, holes, scenario_content
from folkways.compose.stereotypes import stereotypes_in
from folkways.conf.library import SLOTS, Gender, Place, Register, relations
from folkways.review.forms import topics
from folkways.review.typed import one_line, stored_line
from folkways.udfs.batches import Row
from folkways.udfs.signals.culture.finder import mentions
from folkways.udfs.text.normal_forms import normalize

LONGEST = {"text": 600, "occupation": 60, "value": 80}
"""In characters."""
AGES = range(5, 101)
_HOLE = re.compile(rf"(?:{'|'.join(SLOTS)})_[1-9]")
_PLACEHOLDER = re.compile(r"<[A-Z]+>")


class InvalidPart(ValueError):
    """A mistake in one `field`. `others` has those in the part's other fields.

    `code` is `missing`, `too_long`, `unknown`, `age`, `braces`, `hole`, `pair`, `stereotype`, `names_people` or
    `personal_data`.
    """

    def __init__(self, code: str, field: str, message: str) -> None:
        super().__init__(message)
        self.code, self.field = code, field
        self.others: list[InvalidPart] = []


def validated(kind: str, typed: Row, language: str) -> Row:
    """A part's `CONTENT`, tidied and with personal data masked. Raises `InvalidPart`.

    A scenario has `text` and `topic`, and may have two `roles` and `subtypes`. A number may be typed as text.
    """
    form = _Form(language)
    content = {"scenario": form.scenario, "persona": form.persona, "value": form.value}[kind](typed)
    if form.mistakes:
        first, *others = form.mistakes
        first.others = others
        raise first
    return content


def counterparts(relation: str) -> list[str]:
    """The relations that pair with this one."""
    known = relations()
    return [name for name in known if name in known[relation].counterparts or relation in known[name].counterparts]


def _line(typed: Any) -> str:
    return "" if typed is None else one_line(str(typed))


class _Form:
    """Reads fields, and collects their mistakes."""

    def __init__(self, language: str) -> None:
        self.language = language
        self.mistakes: list[InvalidPart] = []

    def scenario(self, typed: Row) -> Row:
        text = self._template(self._words("text", typed.get("text")))
        topic = self._choice("topic", typed.get("topic"), topics())
        roles, subtypes = self._roles(typed.get("roles") or [{}, {}]), {}
        for name, subtype in (typed.get("subtypes") or {}).items() if text else ():
            if name in holes(text) and name not in SPEAKERS:
                subtypes[name] = self._subtype("subtypes", name.rpartition("_")[0], subtype)
            else:
                self._refuse("hole", "subtypes", f"{name!r} is not one of the text's holes, besides the speakers.")
        return scenario_content(text, topic or "", roles, {name: kept for name, kept in subtypes.items() if kept})

    def persona(self, typed: Row) -> Row:
        occupation = self._words("occupation", typed.get("occupation"))
        named = (mention for language in (self.language, "eng") for mention in mentions(occupation.title(), language))
        if people := next((found for found in named if found.community or found.kind in ("people", "faith")), None):
            advice = "A persona has neither, so name only the work."
            self._refuse("names_people", "occupation", f"{people.name!r} names a people or a faith. {advice}")
        return {
            "relation": self._choice("relation", typed.get("relation"), relations()),
            "age": self._age("age", typed.get("age"), required=True),
            "gender": self._choice("gender", typed.get("gender"), get_args(Gender)),
            "occupation": occupation,
            "place": self._choice("place", typed.get("place"), get_args(Place)),
            "register": self._choice("register", typed.get("register"), get_args(Register)),
        }

    def value(self, typed: Row) -> Row:
        slot = self._choice("slot", typed.get("slot"), SLOTS)
        subtype = self._subtype("subtype", slot, typed.get("subtype")) if slot else None
        value = self._words("value", typed.get("value"))
        if _PLACEHOLDER.search(value):
            self._refuse("personal_data", "value", "It holds personal data, such as a phone number. Take that out.")
        return {"slot": slot, "subtype": subtype, "value": value}

    def _refuse(self, code: str, field: str, message: str) -> None:
        self.mistakes.append(InvalidPart(code, field, message))

    def _words(self, field: str, typed: Any) -> str:
        if len(line := _line(typed)) > LONGEST[field]:
            self._refuse("too_long", field, f"It has {len(line):,} characters. Shorten it to {LONGEST[field]}.")
            return ""
        if not (text := stored_line(line) or ""):
            self._refuse("missing", field, "It is empty. Fill it in.")
        elif any(any(stereotypes_in(text, language)) for language in {self.language, "eng"}):
            self._refuse("stereotype", field, "It says what a group of people is like. Say what happens instead.")
        return text

    def _choice(self, field: str, typed: Any, choices: Collection[str], required: bool = True) -> str | None:
        line = _line(typed)
        if (key := re.sub(r"[ -]", "_", normalize("NFKC", line).casefold())) in choices:
            return key
        if line:
            self._refuse("unknown", field, f"{line[:40]!r} is not one of {', '.join(choices)}.")
        elif required:
            self._refuse("missing", field, f"It is empty. Choose one of {', '.join(choices)}.")
        return None

    def _subtype(self, field: str, slot: str, typed: Any) -> str | None:
        if not SLOTS[slot] and _line(typed):
            self._refuse("unknown", field, f"A {slot} has no subtype. Leave it empty.")
            return None
        return self._choice(field, typed, SLOTS[slot], required=False)

    def _age(self, field: str, typed: Any, required: bool = False) -> int | None:
        line = _line(typed)
        if (number := re.fullmatch(r"(\d{1,3})(?:[.,]0+)?", line)) and int(number[1]) in AGES:
            return int(number[1])
        if line or required:
            wrong = f"{line[:40]!r} is no age" if line else "It is empty"
            advice = f"Give a whole number from {AGES[0]} to {AGES[-1]}."
            self._refuse("age" if line else "missing", field, f"{wrong}. {advice}")
        return None

    def _template(self, text: str) -> str:
        try:
            names = holes(text)
        except ValueError:
            self._refuse("braces", "text", "Its braces do not pair. Write a hole as {dish_1}, and a brace as {{ or }}.")
            return ""
        # `Formatter` does not tell `{dish_1:}` from `{dish_1}`, and both are harmless.
        odd = [name for _, name, spec, conversion in Formatter().parse(text) if spec or conversion]
        if odd := odd + [name for name in names if not _HOLE.fullmatch(name)]:
            advice = f"Write a slot and a digit, such as {{dish_1}}, and nothing else. The slots: {', '.join(SLOTS)}."
            self._refuse("hole", "text", f"The hole that starts with {{{(odd[0] or '')[:40]} is not valid. {advice}")
            return ""
        return text

    def _roles(self, typed: Sequence[Row]) -> list[Row]:
        if len(typed) != len(SPEAKERS):
            self._refuse("pair", "roles", "Give two roles, or none.")
            return []
        before = len(self.mistakes)
        roles: list[Row] = [
            {
                "relation": self._choice("roles", role.get("relation"), relations(), required=False),
                "gender": self._choice("roles", role.get("gender"), get_args(Gender), required=False),
                **{name: self._age("roles", role.get(name)) for name in ("min_age", "max_age")},
            }
            for role in typed
        ]
        first, second = sorted((role["relation"] for role in roles), key=lambda relation: relation is None)
        if first and second not in counterparts(first) and len(self.mistakes) == before:
            self._refuse("pair", "roles", f"{first} pairs with {' or '.join(counterparts(first))}. Change a relation.")
        if any((role["min_age"] or AGES[0]) > (role["max_age"] or AGES[-1]) for role in roles):
            self._refuse("age", "roles", "The least age is above the greatest. Swap them.")
        return roles
