"""Draws the audit's charts as SVG, so that the page needs no script and no network."""

from collections import Counter
from collections.abc import Callable, Mapping
from typing import Any

import altair as alt
import vl_convert
from markupsafe import Markup

from folkways.report.formatting import UNKNOWN, language_name
from folkways.report.scope import Tally, across_kinds
from folkways.udfs.batches import Row
from folkways.udfs.text.controls import strip_controls

LANGUAGES, BARS = 16, 14
"""How many languages, and other values, get a bar of their own. The rest share one bar; the tables list them all."""
WIDTH, STEP = 750, 20
INK, FAINT, GREY, TEAL = "#1f2933", "#66717e", "#d9dde2", "#1b7f79"
PALETTE = (TEAL, "#4a72b0", "#e3a53b", "#8a63a8", "#c8503c", "#7fb7d6", "#a3825f", "#66717e", "#d98cae", "#a9d6d1")


def share_chart(tally: Tally, colours: Mapping[str, str], group: Callable[[str], str] = str) -> Markup:
    """A stacked bar for each kind and language. `group` maps each value to a segment, which is a key of `colours`."""
    labels, order = _labels(list(across_kinds(tally))), list(colours)
    bars = ["All languages", *dict.fromkeys(labels.values())]
    panels = []
    for kind, languages in tally.items():
        parts, totals = Counter[tuple[str, str]](), Counter[str]()
        for language, counts in languages.items():
            for bar in (bars[0], labels[language]):
                totals[bar] += counts.total()
                for value, count in counts.items():
                    parts[bar, group(value)] += count
        rows = [
            {"bar": bar, "part": strip_controls(part), "share": count / totals[bar], "order": order.index(part)}
            for (bar, part), count in parts.items()
        ]
        panels.append((kind, rows, [{"bar": bar, "total": f"{totals[bar]:,}"} for bar in bars]))
    drawn = {row["part"] for _, rows, _ in panels for row in rows}
    used = {name: colour for part, colour in colours.items() if (name := strip_controls(part)) in drawn}
    colour = alt.Color("part:N", title=None, scale=alt.Scale(domain=list(used), range=list(used.values())))
    charts, width = [], WIDTH // max(len(panels), 2) + 10
    for index, (kind, rows, ends) in enumerate(panels):
        y = _bars(bars, labelled=index == 0)
        stack = _chart(rows).mark_bar(height=STEP - 5).encode(x=_share("share"), y=y, color=colour, order="order:Q")
        figures = (
            _chart(ends).mark_text(align="left", dx=6, color=FAINT).encode(y=y, x=alt.value(width), text="total:N")
        )
        charts.append((stack + figures).properties(title=f"{kind.capitalize()}s", width=width, height=STEP * len(bars)))
    return _svg(charts)


def count_chart(by_kind: Mapping[str, Counter[str]], name: Callable[[str], str] = str) -> Markup:
    """A bar chart of rows by value for each kind. Unknown values can dwarf the rest, so they go in the subtitle."""
    ranked = [value for value, _ in sum(by_kind.values(), Counter()).most_common() if value != UNKNOWN]
    labels = {value: strip_controls(name(value)) for value in ranked[: BARS + 1]}
    if len(ranked) > BARS + 1:
        labels |= dict.fromkeys(ranked[BARS:], f"{len(ranked) - BARS} others")
    bars, charts = list(dict.fromkeys(labels.values())), []
    for index, (kind, counts) in enumerate(by_kind.items() if bars else ()):
        sums = Counter[str]()
        for value, label in labels.items():
            sums[label] += counts[value]
        scale = alt.Scale(domain=[0, max(1, *sums.values())])
        base = _chart([{"bar": bar, "rows": sums[bar]} for bar in bars]).encode(
            x=alt.X("rows:Q", axis=None, scale=scale), y=_bars(bars, labelled=index == 0)
        )
        figures = base.mark_text(align="left", dx=4, color=FAINT).encode(text=alt.Text("rows:Q", format=","))
        unknown = (
            f"{counts[UNKNOWN]:,} of {counts.total():,} unknown" if counts[UNKNOWN] else f"{counts.total():,} in all"
        )
        charts.append(
            (base.mark_bar(height=STEP - 5, color=TEAL) + figures).properties(
                title=alt.Title(f"{kind.capitalize()}s", subtitle=unknown, subtitleColor=FAINT),
                width=WIDTH // max(len(by_kind), 2) + 10,
                height=STEP * len(bars),
            )
        )
    return _svg(charts)


def interval_chart(estimates: list[Row]) -> Markup:
    """For each kind, the `precision` of the most reviewed languages, with its interval from `low` to `high`."""
    ranked = dict.fromkeys(row["language"] for row in sorted(estimates, key=lambda row: -row["reviewed"]))
    labels, charts = _labels(list(ranked)[:LANGUAGES]), list[Any]()
    for kind in sorted({row["kind"] for row in estimates}):
        shown = (row for row in estimates if row["kind"] == kind and row["language"] in labels)
        rows = [row | {"bar": labels[row["language"]], "total": f"of {row['reviewed']:,}"} for row in shown]
        base, width = _chart(rows).encode(y=_bars(list(labels.values()), labelled=not charts)), WIDTH // 2
        spans = base.mark_rule(color=TEAL, strokeWidth=6, opacity=0.3).encode(x=_share("low", grid=True), x2="high:Q")
        points = base.mark_circle(color=TEAL, size=80, opacity=1).encode(x=_share("precision", grid=True))
        ends = base.mark_text(align="left", dx=8, color=FAINT).encode(x=alt.value(width), text="total:N")
        size = {"width": width, "height": STEP * len(labels)}
        charts.append((spans + points + ends).properties(title=f"{kind.capitalize()}s", **size))
    return _svg(charts)


def _share(field: str, grid: bool = False) -> alt.X:
    axis = alt.Axis(format="%", values=[0, 0.5, 1], grid=grid)
    return alt.X(f"{field}:Q", title=None, scale=alt.Scale(domain=[0, 1]), axis=axis)


def _labels(languages: list[str]) -> dict[str, str]:
    labels = {code: strip_controls(f"{language_name(code)} · {code}") for code in languages}
    rest = languages[LANGUAGES:]
    return labels | dict.fromkeys(rest, f"{len(rest)} others") if len(rest) > 1 else labels


def _bars(bars: list[str], labelled: bool) -> alt.Y:
    axis = alt.Axis(labelLimit=160, minExtent=150, labelPadding=8, labelColor=INK) if labelled else None
    return alt.Y("bar:N", title=None, scale=alt.Scale(domain=bars), axis=axis)


def _chart(rows: list[Any]) -> alt.Chart:
    return alt.Chart({"values": rows})


def _svg(panels: list[Any]) -> Markup:
    if not panels:
        return Markup()
    config = {
        "font": "Liberation Sans, Arial, sans-serif",
        "view": {"stroke": None},
        "title": {"anchor": "start", "frame": "group", "fontSize": 13, "color": INK},
        "axis": {"domain": False, "ticks": False, "grid": False, "labelFontSize": 12, "labelColor": FAINT},
        "legend": {"orient": "top", "columns": 7, "labelFontSize": 12, "labelColor": INK, "symbolType": "square"},
    }
    spec = alt.hconcat(*panels, spacing=18).to_dict(validate=False) | {"config": config, "background": None}
    # Vega escapes every label as it writes the SVG.
    return Markup(vl_convert.vegalite_to_svg(spec, allowed_base_urls=[]))
