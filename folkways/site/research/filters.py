"""What a researcher has asked for, from a page's address."""

from dataclasses import dataclass, fields

from flask import abort, request

from folkways.lake.conditions import in_cultures, literal
from folkways.review.typed import one_line
from folkways.site.paging import asked_number
from folkways.udfs.text.normal_forms import nfc

PAGE_SIZE, MOST_PAGES = 20, 500
MOST_CHARACTERS, MOST_WORDS = 300, 12


def typed(name: str, most: int = MOST_CHARACTERS) -> str:
    """A value in the query string, in the form in which the lake stores text."""
    if len(value := request.args.get(name, "")) > most:
        abort(400, f"That is too long to look up. The limit is {most:,} characters.")
    return nfc(one_line(value))


def page_number() -> int:
    """The page that was asked for, from 1."""
    return asked_number("page", MOST_PAGES)


def window(page: int) -> str:
    """The SQL that picks one page of sorted rows."""
    return f"limit {PAGE_SIZE} offset {(page - 1) * PAGE_SIZE}"


@dataclass(frozen=True)
class Filters:
    """An empty filter matches everything, except that dropped items are listed only on request."""

    q: str = ""
    by: str = ""
    """`meaning`, or else `q` is a list of words."""
    culture: str = ""
    topic: str = ""
    language: str = ""
    review: str = ""
    form: str = ""
    outcome: str = ""
    """`dropped` or `all`."""

    @classmethod
    def asked(cls) -> "Filters":
        """The filters of this request."""
        return cls(**{field.name: typed(field.name) for field in fields(cls)})

    def given(self) -> dict[str, str]:
        """The filters that are set, for a link."""
        return {name: value for name, value in vars(self).items() if value}

    def words(self, column: str) -> list[str]:
        """For each word, a condition that the column has it, in any letter case."""
        if len(words := self.q.split()) > MOST_WORDS:
            abort(400, f"A search by words takes up to {MOST_WORDS}. Use fewer, or search by meaning.")
        return [f"strpos(lower({column}), lower({literal(word)})) > 0" for word in words]

    def condition(self) -> str:
        """All but the search, as SQL over an index."""
        exact = {"topic": self.topic, "language": self.language, "review": self.review, "form": self.form}
        conditions = [f"{name} = {literal(value)}" for name, value in exact.items() if value]
        conditions.append(in_cultures("culture", filter(None, [self.culture.upper()])))
        if self.outcome == "dropped":
            conditions.append("reason is not null")
        elif self.outcome != "all" and self.review != "rejected":
            conditions.append("reason is null")
        return " and ".join(conditions)
