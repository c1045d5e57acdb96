"""The `norms` command."""

from typing import Annotated, Any, Literal

from typer import Argument, BadParameter, Option

from folkways.cli.options import Assignments, Config, LakeUri, Splits, known_culture
from folkways.cli.working import given_settings


def norms(
    lake: LakeUri,
    meaning: Annotated[str | None, Argument(help="A sentence in any language, to search by meaning.")] = None,
    culture: Annotated[str | None, Option(help="A country or a province, such as JP or ID-SB.")] = None,
    community: Annotated[str | None, Option(help="A people or a faith, such as Javanese.")] = None,
    topic: Annotated[str | None, Option(help="A topic, such as food.")] = None,
    splits: Splits = None,
    limit: Annotated[int, Option(min=1, help="How many groups.")] = 20,
    format: Annotated[Literal["text", "jsonl"], Option(help="How to print them.")] = "text",
    config: Config = None,
    assignments: Assignments = None,
) -> None:
    """Show groups of norms with their support and sources."""
    from folkways.cli.display import to_json
    from folkways.lake.blind import visible
    from folkways.lake.norm_search import Search, best_supported, embedding_model, nearest
    from folkways.lake.releases import parse_splits
    from folkways.lake.store import Lake

    search = Search(culture and known_culture(culture), community, topic and _known_topic(topic), limit)
    opened = visible(Lake(lake).require(), parse_splits(splits))
    groups = best_supported(opened, search)
    if meaning and (model := embedding_model(opened, search)):
        groups = nearest(opened, search, _embed(lake, meaning, model, config, assignments))
    for group in groups:
        print(to_json(group) if format == "jsonl" else _shown(group))
    if format == "text":
        none = "No group matches. `folkways status` shows whether `group` has run."
        caveat = "Grouped by a model. Support is a count of sites, and does not mean that anyone verified a norm."
        print(caveat if groups else none)


def _known_topic(name: str) -> str:
    from folkways.review.forms import topics

    if name.lower() not in topics():
        raise BadParameter(f"{name!r} is not one of {', '.join(topics())}", param_hint="--topic")
    return name.lower()


def _embed(lake: str, text: str, model: str, config: Config, assignments: Assignments) -> Any:
    from folkways.errors import UsageError
    from folkways.inference.downloads import fetch_models
    from folkways.jobs.pipeline import preview
    from folkways.lake.store import Lake
    from folkways.udfs.scoring.scorer import Scorer

    scoring = preview(Lake(lake), given_settings(config, assignments)).settings.score
    settings = scoring.model_copy(update={"classifiers": {}})
    scorer = Scorer(settings, fetch_models(settings))
    if scorer.model != model:
        raise UsageError(
            f"The groups were embedded by {model}, not {scorer.model}. Pass the --config that they were scored with."
        )
    return scorer.embed([text])[0]


def _shown(group: dict[str, Any]) -> str:
    from folkways.cli.display import plain

    facts = [group["culture"] or "no culture named", group["community"], group["topic"], f"sites: {group['support']}"]
    facts.append(group["dissent"] and f"sites with the opposite stance: {group['dissent']}")
    facts += [f"{name} {group[name]:.2f}" for name in ("distinctiveness", "similarity") if group.get(name) is not None]
    lines = [plain(group["text"], 300), "  " + plain(", ".join(filter(None, facts)))]
    for source in group["sources"]:
        wording = "" if source["item_id"] == group["group_id"] else f"  {plain(source['text'], 120)}"
        lines.append(f"  {'+' if source['agrees'] else '-'} {plain(source['url'] or source['item_id'], 200)}{wording}")
    return "\n".join(lines) + "\n"
