"""Reads what a record's other fields state about it: its licence, its corpus's flags, its origin and its address."""

import html
import re
from typing import Any

from folkways.conf.inputs import InputSpec
from folkways.sources.charsets import tidy
from folkways.sources.conversions import as_url
from folkways.sources.datasets.values import as_text, named, unpacked
from folkways.sources.origins import origin_of
from folkways.sources.routes import Row, lookup, routes_to, take
from folkways.udfs.extract.page import Stated
from folkways.udfs.signals.declared import MISSING


def _anywhere(*names: str) -> tuple[str, ...]:
    return tuple(prefix + name for prefix in ("", "metadata.", "meta.") for name in names)


LICENCE, ROBOTS, FILTER = _anywhere("licence", "license"), _anywhere("robotstxt"), _anywhere("filter")
WARC_URL, XML = ("metadata.warc_url",), _anywhere("xml")
WIKI_URL = re.compile(r"\?curid=\d+\Z")
LICENCE_NAMES = ("spdx_id", "spdx", "id", "name", "type", "url")
"""The fields that name a licence that is given as an object, best first."""
HPLT_FILTERS = re.compile(r"adult_(?:ut1|text)|(?:length|lang_ratio|word_avg|char?_avg)_[\d.]+")


def stated_by(row: Row, spec: InputSpec, address: str | None = None) -> Stated | None:
    """None if the row states nothing. The row is not changed."""
    keys = tuple(row)
    if address and isinstance(row.get("title"), str) and row.keys() <= {"title", "revid"} and WIKI_URL.search(address):
        return stated_by_wiki(row["title"])
    origin = origin_of(row)
    licences, robots, filters, urls = (lookup(row, routes_to(keys, at)) for at in (LICENCE, ROBOTS, FILTER, WARC_URL))
    if not (licences or robots or filters or urls or origin):
        return None
    opt_outs = ["hplt-robotstxt"] if "disallowed" in map(_flag, robots) else []
    # Other corpora may use `filter` for something else.
    is_hplt = spec.preset == "hplt" or any(map(_flag, robots))
    if any(flag not in ("", "keep") if is_hplt else HPLT_FILTERS.fullmatch(flag) for flag in map(_flag, filters)):
        opt_outs.append("hplt-filter")
    url = None if spec.fields.url else next(filter(None, map(as_url, urls)), None)
    return Stated(next(filter(None, map(_licence, licences)), None), tuple(opt_outs), url, origin)


def stated_by_wiki(title: str) -> Stated:
    """For an article from WikiExtractor, which escapes both its title and its text."""
    return Stated(title=tidy(html.unescape(title)).strip() or None, escaped=True)


def drop_xml_copy(row: Row, is_hplt: bool) -> None:
    """Removes HPLT's `xml`, which is the text again with Trafilatura's markup."""
    if routes := routes_to(tuple(row), XML):
        take(row, routes, lambda value: (isinstance(value, str) and (is_hplt or value.startswith("<doc"))) or None)


def _flag(value: Any) -> str:
    text = (as_text(value) or "").casefold()
    return "" if text in MISSING else text


def _licence(value: Any) -> str | None:
    """The licence as it was written. If several are listed, all are taken to apply."""
    value = unpacked(value)
    listed = value if isinstance(value, list) else [value]
    return " AND ".join(dict.fromkeys(filter(None, map(_licence_name, listed)))) or None


def _licence_name(value: Any) -> str | None:
    options = map(named(value).get, LICENCE_NAMES) if isinstance(value, dict) else [value]
    return next((as_text(option) for option in options if _flag(option)), None)
