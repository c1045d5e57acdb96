"""The dataset card: what an export holds, under which terms, and how far it can be trusted."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence

import yaml

from folkways.conf.licences import hub_name
from folkways.exports.contents import SUMMARY, Contents
from folkways.exports.subset import Consent
from folkways.lake.tables import CURATED
from folkways.udfs.batches import Row
from folkways.udfs.columns import Column
from folkways.udfs.extract.page import SYNTHETIC

CARD = "README.md"
GRANULARITY = {
    "provincial": "`culture` names a province where one is known, and otherwise a country.",
    "national": "`culture` names countries only, so differences within a country are not shown.",
}
COMPOSED_RIGHTS = (
    " A composed row has the licence of the passage or the dialogue that it adapts, if any. What a model wrote may "
    "also be bound by that model's terms."
)


def dataset_card(contents: Contents, configs: list[Row], usage: list[str], columns: list[str]) -> str:
    """The text of `README.md`. The format supplies the hub's `configs`, and the paragraphs on `usage` and `columns`."""
    head = yaml.safe_dump(_front_matter(contents, configs), sort_keys=False, allow_unicode=True)
    paragraphs = [
        *_opening(contents),
        *usage,
        *_counts(contents),
        *_weighting(contents),
        *_origins(contents),
        *_granularity(contents),
        *_rights(contents),
        *_opt_outs(contents.subset.consent),
        "## Limits",
        "\n".join(f"- {limit}" for limit in contents.limits),
        *(["## Columns", *columns] if columns else []),
    ]
    return f"---\n{head}---\n\n" + "\n\n".join(paragraphs) + "\n"


def column_table(contents: Contents) -> str:
    """A Markdown table of the exported kinds' columns."""
    kinds: dict[tuple[str, str], list[str]] = {}
    for kind in contents.kinds:
        for column in CURATED[kind].columns:
            kinds.setdefault((column.name, column.description), []).append(f"{kind}s")
    lines = (f"| `{name}` | {', '.join(among)} | {meaning} |" for (name, meaning), among in kinds.items())
    return "\n".join(["| column | kinds | meaning |\n|---|---|---|", *lines])


def meanings_table(columns: Mapping[str, Column], heading: str = "column") -> str:
    """A Markdown table of some columns, by the names that they are exported under."""
    lines = (f"| `{name}` | {column.description} |" for name, column in columns.items())
    return "\n".join([f"| {heading} | meaning |\n|---|---|", *lines])


def _front_matter(contents: Contents, configs: list[Row]) -> Row:
    head: Row = {"pretty_name": contents.name, "language": contents.languages}
    if licence := contents.settings.licence:
        head["license"] = hub_name(licence)
    return head | ({"configs": configs} if configs else {})


def _opening(contents: Contents) -> Iterator[str]:
    release, settings = contents.subset.release, contents.settings
    yield f"# {_plain(contents.name)}"
    yield SUMMARY
    if generated := sum(row["rows"] for row in contents.composed if row["origin"] == SYNTHETIC):
        total = contents.count("kind")["dialogue",]
        yield f"**A language model wrote {generated:,} of the {total:,} dialogues**, and their labels. See Origin."
    if models := contents.transcribed:
        share = f"{sum(models.values()):,} of the {contents.count().total():,} items"
        yield f"**A speech model transcribed {share}** from recordings: {_plain(', '.join(models))}. See Limits."
    order = f", shuffled with seed {contents.seed}" if contents.shuffled else ""
    facts = {
        "Release": f"{release['release']} of {release['published_at']:%Y-%m-%d}, digest `{release['digest']}`",
        "Line of releases": _plain(release["line"]),
        "Creator": _plain(settings.creator or "not stated"),
        "Home page": _plain(settings.url or "not stated"),
        "Files": f"{contents.format}{order}; `manifest.json` has checksums and settings",
    }
    yield "\n".join(f"- {name}: {fact}" for name, fact in facts.items())


def _counts(contents: Contents) -> Iterator[str]:
    splits, by_split = contents.subset.splits, contents.count("kind", "language", "split")
    words, repeats = (contents.count("kind", "language", of=amount) for amount in ("words", "repeats"))
    yield "## Contents"
    yield _table(
        ["kind", "language", *splits, "words", "rows with repeats"],
        ([*key, *(by_split[*key, split] for split in splits), words[key], repeats[key]] for key in sorted(words)),
    )
    keys = "site, and recordings by speaker" if contents.transcribed else "site"
    yield f"Rows are split by {keys}. In scripts without spaces, words are estimated from the number of letters."
    if held_out := [f"`{split}/`" for split in splits if split != "train" and contents.count("split")[split,]]:
        yield f"Held-out rows are under {' and '.join(held_out)}. Every other folder holds train alone."
    if contents.subset.blind:
        yield "The test split is blind, and " + (
            "is included: do not train on it." if "test" in splits else "left out."
        )
    if repeats.total() > contents.count().total():
        yield "Some rows are upsampled. " + (
            "The files already hold each row as often as its `repeats` says, with the copies numbered by `copy`."
            if contents.repeated
            else "The files hold each row once. To train on the intended mix, use it as often as its `repeats` says."
        )
    reviews = contents.count("kind", "method", "review")
    if candidates := [[*key, rows] for key, rows in sorted(reviews.items(), key=str) if key[0] != "document"]:
        yield _table(["kind", "method", "review", "rows"], candidates)


def _weighting(contents: Contents) -> Iterator[str]:
    """A weighted release is no fair sample of its languages, which the counts alone do not show."""
    facts = []
    for kind in contents.kinds:
        mix = contents.subset.release_settings.get(f"{kind}s", {})
        for weighting in mix.get("weights", ()):
            entries = [f"{weight:g} from {step}" for step, weight in weighting["steps"].items()]
            entries += [f"{weight:g} for {label}" for label, weight in weighting["labels"].items()]
            facts.append(f"{kind.capitalize()}s are weighted by {weighting['by']}: {', '.join(entries)}.")
        if prefer := mix.get("prefer"):
            best = f"lowest {prefer[1:]}" if prefer.startswith("-") else f"highest {prefer}"
            facts.append(f"Where only some {kind}s fit, those with the {best} were taken, in every split.")
    if facts:
        yield "## Weighting"
        yield (
            "The rows are not a uniform sample of their language. A weight says how often a train row is used beside "
            "one of weight 1, and a percentage is a percentile of the row's stratum."
        )
        yield "\n".join(f"- {_plain(fact)}" for fact in facts)


def _origins(contents: Contents) -> Iterator[str]:
    yield "## Origin"
    yield (
        "A `synthetic` text was written by a model, and stays so when a reviewer corrects it. An `elicited` one was "
        "written by a person for this dataset."
    )
    yield _table(
        ["kind", "method", "origin", "rows"],
        (
            [row["kind"], f"{row['method'] or '-'}{' (draft)' if row['draft'] else ''}", row["origin"] or "unknown"]
            + [row["rows"]]
            for row in contents.origins
        ),
    )
    if contents.composed:
        yield (
            "A composed row's `credit` names the model that wrote it, if one did. Its `grounds` lists the scenario, "
            "personas, slot values and norm, or the passage or dialogue, that it was written from, with their pages."
        )


def _granularity(contents: Contents) -> Iterator[str]:
    settings = contents.subset.release_settings
    granularity = settings["granularity"]
    yield "## Granularity"
    yield f"The release is {granularity}: {GRANULARITY[granularity]}"
    yield f"Rationale: {_plain(settings['rationale'] or 'none was given.')}"


def _rights(contents: Contents) -> Iterator[str]:
    yield "## Licences and credits"
    yield (
        f"Licence of the collection: {_plain(contents.settings.licence or 'not stated')}. Each text keeps its own "
        "terms. `licence` is what its page or its dataset declared; where there is none, no permission is implied."
        + (COMPOSED_RIGHTS if contents.composed else "")
    )
    counted = sorted(contents.count("licence", "credit").items(), key=lambda pair: (-pair[1], str(pair[0])))
    yield _table(
        ["licence", "credit", "rows"],
        ([licence or "none declared", credit or "see each row's url", rows] for (licence, credit), rows in counted),
    )


def _opt_outs(consent: Consent) -> Iterator[str]:
    hosts, known = consent.hosts, consent.hosts_with_evidence
    yield "## Opt-outs"
    if not hosts:
        yield "The rows name no host, so there is no evidence from robots.txt or tdmrep.json."
    else:
        percent = 1000 * known // hosts / 10  # Rounded down, so that 100% means all.
        gap = f" There is no evidence for the other {hosts - known:,}, which may have opted out unseen."
        yield (
            f"The crawl has evidence from robots.txt or tdmrep.json for {known:,} of {hosts:,} hosts ({percent:g}%)."
            + (gap if known < hosts else "")
        )
    if consent.left_out:
        yield "These items of the release are left out, because they have opted out, are blocked or lack consent:"
        yield _table(["kind", "reason", "items"], ([*key, items] for key, items in sorted(consent.left_out.items())))


def _table(head: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    cells = ([f"{cell:,}" if isinstance(cell, int) else _plain(str(cell)) for cell in row] for row in rows)
    return "\n".join(f"| {' | '.join(line)} |" for line in (head, ["---"] * len(head), *cells))


def _plain(text: str) -> str:
    """Escapes text so that Markdown shows it literally, on one line."""
    return re.sub(r"([\\`*_\[\]<>|&~$])", r"\\\1", " ".join(text.split()))
