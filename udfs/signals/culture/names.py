"""Gathers names from the gazetteers and the packs, and builds their matchers."""

import gettext
import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

import pycountry

from folkways.conf.pack import load_pack
from folkways.conf.places import Context, load_contexts, load_names
from folkways.udfs.signals.places.archive import cldr_code, gazetteer_member, speaker_counts
from folkways.udfs.text.characters import fold
from folkways.udfs.text.lexicon import Lexicon
from folkways.udfs.text.matching import Matcher, Term
from folkways.udfs.text.normal_forms import normalize

DIVIDED = ("ID", "MY", "PH", "TH", "VN", "IN")
"""The countries whose first-level divisions are all in `conf/places`, so that towns can be mapped to divisions."""
WELL_KNOWN_DIVISIONS = (
    "US",
    "CA",
    "AU",
    "BR",
    "MX",
    "AR",
    "ES",
    "DE",
    "AT",
    "CH",
    "IT",
    "JP",
    "CN",
    "KR",
    "NG",
    "ZA",
    "CO",
    "PK",
    "PE",
    "BO",
    "VE",
    "CL",
    "EC",
)
"""Other countries whose divisions are well known by name."""
NAMED_AFTER_WORDS = ("VE", "EC", "CL")
"""Those whose divisions are often named after people or with ordinary words."""
SAINTS = ("San ", "Santa ", "Santo ")
"""A division that starts with one of these shares its name with a feast day, and with many villages."""
AMBIGUOUS_COUNTRIES = ("TD", "ML", "TG", "GH", "BJ", "GU", "NU", "JE", "GN", "WS")
"""Countries whose name, in a script without capitals, is usually also a word or a part of one."""
CATALOGUES = {"zh": ("zh_CN", "zh_TW"), "pt": ("pt_BR",), "nb": ("nb_NO",), "bn": ("bn_BD",)}
SURE, UNCHECKED, DOUBTFUL, OBSCURE = range(4)
"""How much evidence a name needs.

`SURE` counts anywhere. `UNCHECKED` counts unless it is part of a longer name. `DOUBTFUL` needs a cue word or a sure
name of the same place. `OBSCURE` is like `DOUBTFUL` in its own country's languages, and needs both elsewhere.
"""
MIN_STEM = 4


class Entry(NamedTuple):
    """What a name stands for."""

    name: str
    culture: str | None
    community: str | None
    kind: str
    doubt: int = SURE


NOT_A_PLACE = Entry("", None, None, "")


def plain(name: str) -> str:
    """Removes the accents from a name in Latin script. Other names are returned unchanged."""
    if name.isascii() or name[0] > "\u1eff" or "\u0250" <= name[0] < "\u1e00":
        return name
    return re.sub("[\u0300-\u036f]", "", normalize("NFD", name)).translate(str.maketrans("ĐÐđ", "DDd"))


def _rows(member: str) -> list[list[str]]:
    return [line.split("\t") for line in gazetteer_member(member).splitlines()]


@cache
def _ordinary_words(code: str) -> frozenset[str]:
    return frozenset(gazetteer_member(f"ordinary/{code}.txt").splitlines())


def _national_words(country: str) -> frozenset[str]:
    official = (code for code, spoken in speaker_counts().items() if spoken.get(country, (0, False))[1])
    return frozenset().union(*map(_ordinary_words, official))


@cache
def _iso_divisions() -> list[tuple[str, str]]:
    """Names and codes, without the names that several countries use, such as Amazonas."""
    parts = [part for part in pycountry.subdivisions if not part.parent_code or part.country_code == "ES"]
    uses = Counter(name for name, _ in {(part.name, part.country_code) for part in parts})
    known = (part for part in parts if part.country_code in WELL_KNOWN_DIVISIONS and uses[part.name] == 1)
    # Spain's provinces are better known than its regions, and stand for them.
    return sorted({(part.name, part.parent_code or part.code) for part in known})


@cache
def metropolises() -> frozenset[str]:
    """Cities so well known that their name is never mistaken for a person's just because it recurs."""
    return frozenset(name for name, _, size in _rows("cities.tsv") if size == "metropolis")


def _shared_entries() -> Iterator[Entry]:
    """The names that all languages share. A later entry replaces an earlier one of the same name."""
    for name, culture, size in _rows("cities.tsv"):
        # In a script without capitals, a short name is too often part of another word.
        is_short = name == name.lower() and len(name) <= (2 if unicodedata.east_asian_width(name[0]) == "W" else 5)
        yield Entry(name, culture, None, "city", OBSCURE if size == "town" else DOUBTFUL if is_short else UNCHECKED)
    for name, division in _iso_divisions():
        name = re.split(r" \[|,", name)[0]
        is_clear = len(name) > 4 and not name.startswith(SAINTS) and division[:2] not in NAMED_AFTER_WORDS
        yield Entry(name, division, None, "division", UNCHECKED if is_clear else DOUBTFUL)
    for key, names in load_names():
        culture, _, community = key.partition("/")
        for kind, group in names:
            for name in group:
                doubt = DOUBTFUL if name.endswith("?") else SURE
                yield Entry(name.rstrip("?"), culture or None, community or None, kind, doubt)


@cache
def shared_names() -> tuple[Matcher[Entry], dict[str, Entry]]:
    """The matcher and entries for the names that all languages share. Matching case avoids most false hits."""
    entries: dict[str, Entry] = {}
    for entry in _shared_entries():
        entries[entry.name] = entry
        if entry.doubt < DOUBTFUL and len(entry.name) > 3:
            entries[entry.name.upper()] = entry
            if " " in entry.name and entry.doubt == SURE:
                entries[plain(entry.name)] = entry
        if entry.doubt == SURE and entry.kind in ("people", "division") and len(entry.name) > 3:
            entries.setdefault(entry.name.lower(), entry._replace(doubt=DOUBTFUL))
    return Matcher((Term(name, entry, open_right=True) for name, entry in entries.items()), overlapping=True), entries


class Vocabulary:
    """One language's own names, matched in any case, and the context words that confirm or reject a name."""

    def __init__(self, language: str) -> None:
        self.context = context = load_contexts().get(language, Context())
        self.cues, self.cues_after = frozenset(context.cues), frozenset(context.cues_after)
        self.titles, self.asides = frozenset(context.titles), frozenset(context.asides)
        spoken = speaker_counts().get(cldr_code(language), {})
        self.homes = {country for country, (_, official) in spoken.items() if official} or set(spoken)
        # English words turn up in every language's pages.
        learned = _ordinary_words(cldr_code(language)) | _ordinary_words("en")
        # A regional language also borrows the words of its country's official ones.
        if not any(official for _, official in spoken.values()):
            learned |= _national_words(max(spoken, key=lambda country: spoken[country][0], default=""))
        ordinary = {fold(name) for name in (*learned, *context.ordinary, *load_contexts()["all"].ordinary)}
        self.entries: dict[str, Entry] = {}
        for entry in self._library_entries(language):
            self.entries |= dict.fromkeys(self._forms(entry.name), entry)
        self.entries |= self._pack_entries(language)
        for term in load_pack(language).not_places:
            # A word that is also a name, such as `malang`, is doubtful. A phrase such as `guinea pig` is never a name.
            if " " not in term and (fold(term) in self.entries or term.title() in shared_names()[1]):
                ordinary.add(fold(term))
            else:
                self.entries[fold(term)] = NOT_A_PLACE
        self.ordinary = frozenset(ordinary)
        # Each term is its own label, so a hit's label is a key of `entries`.
        self.lexicon = Lexicon({term: (term,) for term in self.entries})

    def _forms(self, name: str) -> list[str]:
        context = self.context
        stem = next((name.removesuffix(end) for end in context.drops if name.endswith(end)), name)
        forms = [name]
        if len(stem) >= MIN_STEM or "*" not in context.endings:
            forms += [stem + ending for ending in context.endings]
        return [fold(prefix + form) for form in forms for prefix in ("", *context.prefixes)]

    def _library_entries(self, language: str) -> Iterator[Entry]:
        code = cldr_code(language)
        for catalogue in CATALOGUES.get(code, (code,)):
            words = gettext.translation("iso3166-2", pycountry.LOCALES_DIR, [catalogue], fallback=True)
            for name, division in _iso_divisions():
                if (local := words.gettext(name)) != name and len(local) > 2:
                    # Some catalogues translate a name's meaning: Acre as the unit, Marche as the month.
                    is_clear = len(local) > 4 and local != local.lower() or division[:2] in self.homes
                    yield Entry(local, division, None, "division", UNCHECKED if is_clear else OBSCURE)
        # A language that CLDR lacks most likely borrows the English names.
        rows = _rows(f"countries/{code}.tsv") or _rows("countries/en.tsv")
        owners = defaultdict(set)
        for name, country in rows:
            owners[name].add(country)
        for name, country in rows:
            if len(owners[name]) == 1:
                is_clear = name != name.lower() or country not in AMBIGUOUS_COUNTRIES or country in self.homes
                yield Entry(name, country, None, "country", SURE if is_clear else DOUBTFUL)

    def _pack_entries(self, language: str) -> dict[str, Entry]:
        pack, shared = load_pack(language), shared_names()[1]
        entries: dict[str, Entry] = {}
        for culture, terms in pack.cultures.items():
            for term in terms:
                name = term.strip("*")
                known = self.entries.get(fold(name)) or shared.get(name) or shared.get(name.title())
                kind = known.kind if known and known.kind else "people"
                doubt = (
                    DOUBTFUL
                    if known and known.doubt == DOUBTFUL and known.kind != "city" and name[0].isupper()
                    else SURE
                )
                entries[fold(term)] = Entry(term, culture, None, kind, doubt)
        for community, terms in pack.communities.items():
            for term in terms:
                name = term.strip("*")
                known = entries.get(fold(term)) or shared.get(name) or shared.get(name.title())
                kind = "faith" if community in shared and shared[community].kind == "faith" else "people"
                entries[fold(term)] = Entry(term, known.culture if known else None, community, kind)
        return entries


@cache
def vocabulary(language: str) -> Vocabulary:
    """The language's vocabulary, built on first use."""
    return Vocabulary(language)
