"""Gathers names from the gazetteers and the packs, and builds their matchers."""

import gettext
import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

import pycountry
from ahocorasick_rs import AhoCorasick, Implementation

from folkways.conf.pack import load_pack
from folkways.conf.places import Context, load_contexts, load_names
from folkways.udfs.culture.archive import cldr_code, gazetteer_member, speaker_counts
from folkways.udfs.lexicon import Lexicon, fold

DIVIDED = ("ID", "MY", "PH", "TH", "VN", "IN")
"""Countries whose first-level divisions are cultures. Elsewhere a division stands for its country."""
FEDERAL = ("US", "CA", "AU", "BR", "MX", "AR", "ES", "DE", "AT", "CH", "IT", "JP", "CN", "KR", "NG", "ZA", "CO", "PK")
"""Other countries whose divisions are well known by name."""
CATALOGUES = {"zh": ("zh_CN", "zh_TW"), "pt": ("pt_BR",), "nb": ("nb_NO",), "bn": ("bn_BD",)}
SURE, UNCHECKED, DOUBTFUL = range(3)
"""A name counts wherever it stands; unless it is part of a longer name; or only with support."""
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
    """A Latin name without its accents; any other as it is."""
    if name.isascii() or name[0] > "\u1eff" or "\u0250" <= name[0] < "\u1e00":
        return name
    return re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFD", name)).translate(str.maketrans("ĐÐđ", "DDd"))


def _rows(member: str) -> list[list[str]]:
    return [line.split("\t") for line in gazetteer_member(member).splitlines()]


@cache
def _iso_divisions() -> list[tuple[str, str]]:
    parts = [part for part in pycountry.subdivisions if part.country_code in FEDERAL and not part.parent_code]
    return sorted((part.name, part.country_code) for part in parts)


def _shared_entries() -> Iterator[Entry]:
    """Later entries replace earlier ones of the same name."""
    for name, culture in _rows("cities.tsv"):
        # Without capitals to go by, a short name is too often part of something else.
        is_short = name == name.lower() and len(name) <= (2 if unicodedata.east_asian_width(name[0]) == "W" else 5)
        yield Entry(name, culture, None, "city", DOUBTFUL if is_short else UNCHECKED)
    for name, country in _iso_divisions():
        name = re.split(r" \[|,", name)[0]
        yield Entry(name, country, None, "division", UNCHECKED if len(name) > 4 else DOUBTFUL)
    for key, names in load_names():
        culture, _, community = key.partition("/")
        for kind, group in names:
            for name in group:
                doubt = DOUBTFUL if name.endswith("?") else SURE
                yield Entry(name.rstrip("?"), culture or None, community or None, kind, doubt)


@cache
def shared_names() -> tuple[AhoCorasick, list[str], dict[str, Entry]]:
    """Names that are the same in every language. Matching their capitals spares most false hits."""
    entries: dict[str, Entry] = {}
    for entry in _shared_entries():
        entries[entry.name] = entry
        if entry.doubt != DOUBTFUL and len(entry.name) > 3:
            entries[entry.name.upper()] = entry
            if " " in entry.name and entry.doubt == SURE:
                entries[plain(entry.name)] = entry
        if entry.doubt == SURE and entry.kind in ("people", "division") and len(entry.name) > 3:
            entries.setdefault(entry.name.lower(), entry._replace(doubt=DOUBTFUL))
    spellings = list(entries)
    return AhoCorasick(spellings, implementation=Implementation.ContiguousNFA), spellings, entries


class Vocabulary:
    """One language's own names, which match without regard to case, and how it writes around them."""

    def __init__(self, language: str) -> None:
        self.context = context = load_contexts().get(language, Context())
        self.cues, self.cues_after = frozenset(context.cues), frozenset(context.cues_after)
        self.titles = frozenset(context.titles)
        self.homes = {code for code, (_, official) in speaker_counts().get(cldr_code(language), {}).items() if official}
        learned = gazetteer_member(f"ordinary/{cldr_code(language)}.txt").splitlines()
        self.ordinary = frozenset(fold(name) for name in (*learned, *context.ordinary))
        self.entries: dict[str, Entry] = {}
        for entry in self._library_entries(language):
            self.entries |= dict.fromkeys(self._forms(entry.name), entry)
        self.entries |= self._pack_entries(language)
        # Each term is its own label, which leads back to its entry.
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
            for name, country in _iso_divisions():
                if (local := words.gettext(name)) != name and len(local) > 2:
                    yield Entry(local, country, None, "division", UNCHECKED if len(local) > 4 else DOUBTFUL)
        # A language that CLDR lacks most often borrows the names of its neighbours or of English.
        rows = _rows(f"countries/{code}.tsv") or _rows("countries/en.tsv")
        owners = defaultdict(set)
        for name, country in rows:
            owners[name].add(country)
        yield from (Entry(name, country, None, "country") for name, country in rows if len(owners[name]) == 1)

    def _pack_entries(self, language: str) -> dict[str, Entry]:
        pack, shared = load_pack(language), shared_names()[2]
        entries: dict[str, Entry] = {}
        for culture, terms in pack.cultures.items():
            for term in terms:
                name = term.strip("*")
                known = self.entries.get(fold(name)) or shared.get(name) or shared.get(name.title())
                kind = known.kind if known and known.kind else "people"
                entries[fold(term)] = Entry(name, culture, None, kind)
        for community, terms in pack.communities.items():
            for term in terms:
                name = term.strip("*")
                known = entries.get(fold(term)) or shared.get(name) or shared.get(name.title())
                kind = "faith" if community in shared and shared[community].kind == "faith" else "people"
                entries[fold(term)] = Entry(name, known.culture if known else None, community, kind)
        return entries | {fold(term): NOT_A_PLACE for term in pack.not_places}


@cache
def vocabulary(language: str) -> Vocabulary:
    """Built when a language is first seen."""
    return Vocabulary(language)
