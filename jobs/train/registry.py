"""Stores and finds the versions of the heads that `train` has made in a lake."""

from pathlib import Path
from tempfile import TemporaryDirectory

from folkways.conf.scoring import ScoreSettings
from folkways.errors import UsageError
from folkways.jobs.engines.jars import cache_home
from folkways.jobs.run import Run
from folkways.lake.reviews import MODELS
from folkways.lake.store import Lake
from folkways.udfs.batches import Row
from folkways.udfs.scoring.heads import Heads, load_heads

# Not the table's own folder, where a vacuum would delete them.
FOLDER = "_models"


def versions(lake: Lake) -> dict[str, Row]:
    """The rows of `models`, by name."""
    rows = lake.rows(MODELS) if lake.exists() else []
    return {row["version"]: row for row in sorted(rows, key=lambda row: row["version"])}


def register(run: Run, heads: Heads, facts: Row) -> Row:
    """Saves the heads under the `version` in `facts`, or else the next name, and then commits their row of `models`."""
    version = facts.get("version") or f"m{len(versions(run.lake)) + 1:04d}"
    row = facts | {"version": version, "path": f"{FOLDER}/{version}-{run.id}.safetensors", "run_id": run.id}
    with TemporaryDirectory() as folder:
        heads.save(draft := Path(folder, "heads"))
        run.check_lock()
        run.lake.fs.pipe_file(run.lake.path(row["path"]), draft.read_bytes())
    run.write(MODELS, [row], replacing=f"version = '{version}'")
    return row


def with_model(lake: Lake, settings: ScoreSettings) -> ScoreSettings:
    """Resolves `score.model`: returns the settings with `heads` set to a local file of that version."""
    if settings.model is None:
        return settings
    known = versions(lake)
    if (row := known.get(settings.model)) is None:
        remedy = f"It has {', '.join(known)}" if known else "`folkways train` makes one"
        raise UsageError(f"score.model: the lake has no version {settings.model!r}. {remedy}.")
    if not lake.fs.exists(stored := lake.path(row["path"])):
        raise UsageError(f"score.model: the file {stored} is gone. Restore it, or unset score.model.")
    return settings.model_copy(update={"heads": Path(stored) if lake.is_local else _fetched(lake, row)})


def is_outdated(settings: ScoreSettings) -> bool:
    """Whether the file that `with_model` found is one that this scorer cannot load, and so needs refitting."""
    try:
        return settings.model is not None and not load_heads(settings.heads)
    except UsageError:
        return True


def _fetched(lake: Lake, row: Row) -> Path:
    path = cache_home() / "heads" / f"{row['run_id']}-{row['version']}.safetensors"
    if not path.exists():
        path.parent.mkdir(parents=True, exist_ok=True)
        with TemporaryDirectory(dir=path.parent) as folder:  # Several scorers may share the machine.
            lake.fs.get_file(lake.path(row["path"]), f"{folder}/heads")
            Path(folder, "heads").replace(path)
    return path
