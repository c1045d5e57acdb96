"""The dataset card: what an export holds, under which terms, and how far it can be trusted."""

import re
from collections.abc import Iterable, Iterator, Sequence

import yaml

from folkways.exports.contents import LIMITS, SUMMARY, Contents
from folkways.exports.loading import front_matter
from folkways.lake.tables import CURATED

CARD = "README.md"
GRANULARITY = {
    "provincial": "`culture` names a province where one is known, and otherwise a country.",
    "national": "`culture` names countries only, so differences within a country are not shown.",
}


def dataset_card(contents: Contents) -> str:
    """The text of `README.md`."""
    head = yaml.safe_dump(front_matter(contents), sort_keys=False, allow_unicode=True)
    sections = (_opening, _counts, _granularity, _rights, _limits, _columns)
    return f"---\n{head}---\n\n" + "\n\n".join(block for section in sections for block in section(contents)) + "\n"


def _opening(contents: Contents) -> Iterator[str]:
    release, settings = contents.selection.release, contents.settings
    yield f"# {_plain(contents.name)}"
    yield SUMMARY
    facts = {
        "Release": f"{release['release']} of {release['published_at']:%Y-%m-%d}, digest `{release['digest']}`",
        "Creator": _plain(settings.creator or "not stated"),
        "Home page": _plain(settings.url or "not stated"),
        "Files": f"{contents.format}, shuffled with seed {contents.seed}; `manifest.json` has checksums and settings",
    }
    yield "\n".join(f"- {name}: {fact}" for name, fact in facts.items())
    if configs := front_matter(contents).get("configs"):
        name, split = configs[1]["config_name"], configs[1]["data_files"][0]["split"]
        yield f'```python\nfrom datasets import load_dataset\n\nload_dataset(FOLDER, "{name}", split="{split}")\n```'
        yield f"`{configs[0]['config_name']}`, without a language, has all of them."


def _counts(contents: Contents) -> Iterator[str]:
    splits, by_split = contents.selection.splits, contents.count("kind", "language", "split")
    words, repeats = (contents.count("kind", "language", of=amount) for amount in ("words", "repeats"))
    yield "## Contents"
    yield _table(
        ["kind", "language", *splits, "words", "rows with repeats"],
        ([*key, *(by_split[*key, split] for split in splits), words[key], repeats[key]] for key in sorted(words)),
    )
    yield "Splits go by site. Words are estimated from letters in scripts without spaces."
    if contents.selection.shaping.get("blind_test"):
        yield "The test split is blind, and " + (
            "is included: do not train on it." if "test" in splits else "left out."
        )
    if repeats.total() > contents.count().total():
        yield "Some rows are upsampled. " + (
            "The files already hold each as often as its `repeats` says, numbered by `copy`."
            if contents.repeated
            else "The files hold each once: to train on the mix, take it as often as its `repeats` says."
        )
    reviews = contents.count("kind", "method", "review")
    if candidates := [[*key, rows] for key, rows in sorted(reviews.items(), key=str) if key[0] != "document"]:
        yield _table(["kind", "method", "review", "rows"], candidates)


def _granularity(contents: Contents) -> Iterator[str]:
    shaping = contents.selection.shaping
    granularity = shaping.get("granularity", "provincial")
    yield "## Granularity"
    yield f"The release is {granularity}: {GRANULARITY[granularity]}"
    yield f"Rationale: {_plain(shaping.get('rationale') or 'none was given.')}"


def _rights(contents: Contents) -> Iterator[str]:
    yield "## Licences and credits"
    yield (
        f"Licence of the collection: {_plain(contents.settings.licence or 'not stated')}. Each text keeps its own "
        "terms. `licence` is what its page or its dataset declared; where there is none, no permission is implied."
    )
    counted = sorted(contents.count("licence", "credit").items(), key=lambda pair: (-pair[1], str(pair[0])))
    yield _table(
        ["licence", "credit", "rows"],
        ([licence or "none declared", credit or "see each row's url", rows] for (licence, credit), rows in counted),
    )


def _limits(contents: Contents) -> Iterator[str]:
    yield "## Limits"
    yield "\n".join(f"- {limit}" for limit in LIMITS)


def _columns(contents: Contents) -> Iterator[str]:
    if contents.format == "megatron":
        return
    yield "## Columns"
    if contents.format == "jsonl":
        yield "A line has `id`, `text`, `source`, `added` and, for a dialogue, `messages`. The rest is in `metadata`."
    kinds: dict[tuple[str, str], list[str]] = {}
    for kind in contents.kinds:
        for column in CURATED[kind].columns:
            kinds.setdefault((column.name, column.description), []).append(f"{kind}s")
    lines = (f"| `{name}` | {', '.join(among)} | {meaning} |" for (name, meaning), among in kinds.items())
    yield "\n".join(["| column | of | holds |\n|---|---|---|", *lines])


def _table(head: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    cells = ([f"{cell:,}" if isinstance(cell, int) else _plain(str(cell)) for cell in row] for row in rows)
    return "\n".join(f"| {' | '.join(line)} |" for line in (head, ["---"] * len(head), *cells))


def _plain(text: str) -> str:
    """Text that Markdown shows as it is, on one line."""
    return re.sub(r"([\\`*_\[\]<>|&~$])", r"\\\1", " ".join(text.split()))
