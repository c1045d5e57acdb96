"""What `explain` prints."""

from collections import Counter
from collections.abc import Iterator

from folkways.cli.display import plain
from folkways.lake.trace import Trace
from folkways.sources.locations import without_query
from folkways.udfs.batches import Row
from folkways.udfs.selection.thresholds import BUILT_IN_BOUNDS

ONLY_RELEASED = "none; the lake no longer has this item, and only a release holds it"


def show_trace(trace: Trace) -> None:
    """Prints what the lake knows about one item, one fact per line."""
    print(f"{trace.kind} {trace.item_id}")
    for label, text in _facts(trace):
        if text:
            print(f"  {label:<10} {plain(text, 400)}")
    print()


def _facts(trace: Trace) -> Iterator[tuple[str, str | None]]:
    item, page = trace.item, trace.page
    yield "decision", ONLY_RELEASED if "release" in item else _verdict(trace.decision)
    yield "review", trace.decision["review"] if trace.decision else None
    yield "released", ", ".join(f"{row['release']} ({row['split']})" for row in trace.releases) or "in no release"
    yield "page", page["doc_id"] if trace.kind != "document" else None
    yield "url", page["url"]
    places = dict.fromkeys(_place(row) for row in (page, *trace.sightings))
    for index, place in enumerate(list(places)[:6]):
        yield "also in" if index else "source", place
    runner_up = f"; runner-up {page['runner_up']}" if page["runner_up"] else ""
    yield "language", f"{page['language']} {page['script'] or ''} {plain(page['language_score'])}{runner_up}"
    yield "region", _with_evidence(page["region"], page["region_evidence"])
    subject = ", ".join(filter(None, (item["culture"], item["community"])))
    yield "culture", _with_evidence(subject, item["culture_evidence"])
    yield "origin", _with_evidence(page["origin"], page["origin_evidence"])
    yield "credit", page["credit"]
    yield "rights", ", ".join(filter(None, (page["licence"], *(page["opt_outs"] or ()))))
    built_in = {bound.column: page[bound.column] for bound in BUILT_IN_BOUNDS}
    yield "signals", ", ".join(f"{name} {plain(value)}" for name, value in built_in.items() if value is not None)
    for name, value in trace.signals.items():
        yield "signal", None if value is None else f"{name} {plain(value)}"
    yield "cue", item.get("cue") and f"{item['cue']} ({item['norm_kind']})"
    yield "marks", ", ".join(f"{mark['term']} ({mark['kind']})" for mark in item.get("marks") or ())
    for score in trace.scores:
        yield "score", f"{score['head']}: {score['label']} {score['score']:.2f}, by the model {score['model']}"
    mined = Counter(f"{row['kind']} {row['reason'] or 'kept'}" for row in trace.candidates)
    yield "mined", ", ".join(f"{count} {what}" for what, count in sorted(mined.items()))
    yield "blind", "its text is in the blind test; `--split test` shows it" if trace.blind else None
    yield "text", item.get("text") or (page["withheld"] and f"not stored: {page['withheld']}")
    for turn in (item.get("turns") or [])[:10]:
        yield "turn", f"{turn['speaker'] or '?'}: {turn['text']}"


def _place(row: Row) -> str:
    return f"{without_query(row['source_uri'] or '')} at {row['source_offset']}"


def _verdict(decision: Row | None) -> str:
    if decision is None:
        return "none yet; run `folkways run --until decide`"
    verdict = "kept" if decision["kept"] else f"dropped: {decision['reason']}"
    verdict += f" (question {decision['question_id']} of {decision['benchmark']})" if decision["benchmark"] else ""
    copies = f"; one of {decision['cluster_size']} copies" if decision["cluster_id"] else ""
    return verdict + copies + (f", of which {decision['duplicate_of']} survives" if decision["duplicate_of"] else "")


def _with_evidence(value: str | None, evidence: list[str] | None) -> str:
    return (value or "unknown") + (f" ({', '.join(evidence)})" if evidence else "")
