"""The audit as one HTML file, with no script and nothing to fetch."""

import json
from collections import Counter
from math import log

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup, escape

from folkways import __version__
from folkways.report import charts, wording
from folkways.report.audit import Audit
from folkways.report.concentration import LIMITS, MIN_ROWS
from folkways.report.findings import LEAST_ALPHA, findings
from folkways.report.funnel import FAMILIES, KEPT, UNDECIDED, family
from folkways.report.scope import across_languages
from folkways.report.wording import UNKNOWN

TEAL, BLUE, AMBER, PURPLE, RED, SKY, BROWN, SLATE, PINK, MINT = charts.PALETTE
OUTCOMES = {KEPT: TEAL} | dict(zip(FAMILIES, (SKY, AMBER, BLUE, RED, PURPLE, BROWN, PINK, MINT), strict=True))
OUTCOMES |= {"other": SLATE, UNDECIDED: charts.GREY}
ORIGINS = {"native": TEAL, "translated": AMBER, "synthetic": RED, UNKNOWN: charts.GREY}
STANDINGS = {"verified": TEAL, "contested": AMBER, "stale": BROWN, "rejected": RED}
STANDINGS |= {"supplied, unreviewed": BLUE, "mined, unreviewed": SKY, "unreviewed": charts.GREY}


def render(audit: Audit) -> str:
    """The same lake gives the same page."""
    drawn = {
        "funnel": charts.share_chart(audit.funnel.outcomes, OUTCOMES, family),
        "cultures": charts.count_chart(_by_country(audit), wording.place_name),
        "origins": charts.share_chart(audit.origins, ORIGINS, lambda value: value if value in ORIGINS else UNKNOWN),
        "standings": charts.share_chart(audit.standings, STANDINGS, _standing),
        "precision": charts.interval_chart(audit.reviews.precision),
        "topics": charts.count_chart(across_languages(audit.topics)),
        "licences": charts.count_chart(across_languages(audit.licences)),
    }
    settings = json.loads(audit.release["settings"])["release"] if audit.release else {}
    template = _environment().get_template("page.html")
    return template.render(audit=audit, findings=findings(audit), charts=drawn, settings=settings)


def _by_country(audit: Audit) -> dict[str, Counter[str]]:
    countries = {kind: Counter[str]() for kind in audit.cultures}
    for kind, cultures in across_languages(audit.cultures).items():
        for culture, rows in cultures.items():
            countries[kind][culture.partition("-")[0]] += rows
    return countries


def _standing(value: str) -> str:
    return value if value in STANDINGS else value.rpartition(" ")[2]


def _environment() -> Environment:
    environment = Environment(
        loader=PackageLoader("folkways.report"),
        autoescape=True,
        undefined=StrictUndefined,
        finalize=_shown,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    named = (wording.language_name, wording.place_name, wording.language_tag, wording.direction, wording.counted)
    environment.filters |= {function.__name__: function for function in (*named, wording.percent)}
    environment.filters |= {"prose": _prose, "depth": lambda rows, most: round(log(1 + rows) / log(1 + most) * 3)}
    environment.globals |= {"version": __version__, "limits": LIMITS, "min_rows": MIN_ROWS, "least_alpha": LEAST_ALPHA}
    return environment


def _shown(value: object) -> object:
    """Every value passes through here on its way into the page, and is escaped afterwards."""
    if isinstance(value, Markup):
        return value
    if isinstance(value, int):
        return f"{value:,}"
    return "" if value is None else wording.inert(str(value))


def _prose(text: str | None) -> Markup:
    """One of our own messages, with what it has in backticks set as code."""
    parts = wording.inert(text or "").split("`")
    if len(parts) % 2 == 0:
        return escape("`".join(parts))
    return Markup().join(Markup("<code>{}</code>").format(part) if n % 2 else part for n, part in enumerate(parts))
