"""What `generate` prints."""

from folkways.cli.batch_display import show_replies, show_request_files
from folkways.cli.display import plain, print_table
from folkways.compose.frame.parts import Audience
from folkways.compose.judge import CRITERIA
from folkways.jobs.generate.report import Report
from folkways.udfs.batches import Row
from folkways.udfs.text.plurals import counted

REPLY_OUTCOMES = {
    "stored": "stored",
    "repeated": "stored before",
    "failed": "failed at the service, to be asked again",
    "unknown": "skipped, being for another plan or model or for a brief that is taken down",
    "damaged": "damaged",
}


def show_forecast(forecast: Row) -> None:
    """Prints what `--dry-run` found."""
    for message in forecast["prompt"] or ():
        print(plain(f"[{message['role']}]\n{message['content']}\n"))
    print(f"Would write {counted(forecast['briefs'], 'brief')} of the plan {forecast['plan']}.")
    if forecast["briefs"]:
        print(
            "If every text passes at once, that takes {requests:,} requests, with about {input_tokens:,} input and "
            "{output_tokens:,} output tokens. A brief whose texts fail takes up to {most_requests_per_brief} requests. "
            "The first prompt is above.".format(**forecast)
        )
    if forecast["short"]:
        print(f"The plan would still be {forecast['short']:,} short. Add briefs with a larger `compose --count`.")


def show_report(report: Report, is_preview: bool) -> None:
    """Prints what a command did, and the next round of a batch."""
    if report.replies:
        show_replies(report.replies, REPLY_OUTCOMES)
    if report.previews:
        for preview in report.previews:
            _show_preview(preview)
        passing = sum(preview["passes"] for preview in report.previews)
        print(f"{passing} of {len(report.previews)} pass. None is accepted yet; a run without --preview reuses them.")
    elif not (is_preview and report.next_requests):
        header = (f"plan {report.plan}", "wanted", "written", "accepted now", "to go", "given up", "left for later")
        print_table(header, map(_audience_cells, report.audiences))
    if (spent := report.spent)["replies"]:
        tokens = " and ".join(f"{n:,} {side}" for side in ("input", "output") if (n := spent[f"{side}_tokens"]))
        print(f"Spent {'about ' if spent['estimated'] else ''}{tokens or 'no'} tokens.")
    if any(audience["accepted"] for audience in report.audiences):
        print("The accepted texts are a model's, and no person has read them. The next `folkways run` takes them in.")
    if report.files:
        show_request_files(report.files)
        if report.stopped:
            print("--budget left out the other requests. A later round has them.")
    elif report.next_requests:
        print(f"Another round is needed. Write its {counted(report.next_requests, 'request')} with --requests FILE.")


def _audience_cells(row: Row) -> list[object]:
    numbers = [f"{row[name]:,}" for name in ("wanted", "written", "accepted", "short")]
    reasons = [", ".join(f"{code} {n:,}" for code, n in row[name].items()) for name in ("given_up", "left_for_later")]
    return [str(Audience.of(row)), *numbers, *reasons]


def _show_preview(preview: Row) -> None:
    about = ", ".join(filter(None, (str(Audience.of(preview)), preview["topic"], preview["pattern"])))
    lines = [f"{'Passes' if preview['passes'] else 'Fails'}: {about} (brief {preview['brief_id']})"]
    lines += [f"{name.capitalize()}: {preview[name]}" for name in ("situation", "norm") if preview[name]]
    text = preview["text"] or {"turns": []}
    for turn in text["turns"]:
        lines += [f"{turn['turn']:3}. {turn['speaker']}: {turn['text']}", *_labels(turn, " " * 7)]
    lines += _labels(text, "")
    for fault in preview["faults"]:
        place = "" if fault["turn"] is None else f" in turn {fault['turn'] + 1}"
        lines.append(f"Fault{place} ({fault['code']}): {fault['detail']}")
    if verdict := preview["verdict"]:
        lines.append(f"Judge: {', '.join(f'{name} {verdict[name]}' for name in CRITERIA)}. {verdict['comment']}")
    if preview["other_texts"]:
        lines.append(f"Its other texts failed: {', '.join(preview['other_texts'])}.")
    print(plain("\n".join(lines)), end="\n\n")


def _labels(holder: Row, indent: str) -> list[str]:
    labels = holder.get("labels", {})
    return [indent + "; ".join(f"{name}: {value}" for name, value in labels.items())] if labels else []
