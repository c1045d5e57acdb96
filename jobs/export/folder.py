"""The folder that `export`, `attributes` or `localize` writes to, and the lake's record of it."""

from datetime import UTC, datetime
from pathlib import Path

from folkways.errors import UsageError
from folkways.exports.destination import Destination
from folkways.jobs.failures import without_secrets
from folkways.jobs.ingest.plan import bound_storage
from folkways.jobs.run import Run
from folkways.lake.system_tables import EXPORTS


def destination_of(run: Run, to: str) -> Destination:
    """A local path is made absolute, because workers have a different working directory."""
    storage = bound_storage(run, to)
    try:
        fs, root = Destination(to, storage).locate()
    except (ImportError, ValueError, TypeError) as error:
        raise UsageError(f"Cannot write to {to}: {error}. Give --to a folder or an fsspec URL.") from error
    uri = str(Path(root or "/").resolve()) if "file" in fs.protocol else to
    if f"{uri}/".replace("s3a://", "s3://", 1).startswith(f"{run.lake.root}/"):
        raise UsageError(f"{to} is inside the lake, where unknown files get deleted. Give --to a folder outside it.")
    return Destination(uri, storage)


def record_export(run: Run, destination: Destination, format: str, release: str | None = None) -> None:
    """Call it before any text is written, because `forget` must also name a folder that a failed export left."""
    folder = without_secrets(destination.uri)
    run.write(EXPORTS, [{"release": release, "format": format, "destination": folder, "at": datetime.now(UTC)}])
