"""Finds the fastText file that `ingest.language_model` names, and downloads it if it is on Hugging Face."""

import hashlib
import struct
from functools import cache
from pathlib import Path

from folkways.errors import UsageError
from folkways.udfs.signals.language.model_file import EMBEDDED, REMEDY

_MAGIC = struct.pack("<i", 793712314)
_SUFFIXES = (".bin", ".ftz")


def locate(model: str | None) -> Path:
    """The model's file on this machine, downloaded first if it is on the Hugging Face Hub."""
    if model is None:
        return EMBEDDED
    path = _download(model) if model.startswith("hf://") else Path(model).expanduser()
    try:
        if path.is_dir():
            path /= _choose(model, [entry.name for entry in path.iterdir()])
        with path.open("rb") as file:
            magic = file.read(4)
    except OSError as error:
        raise UsageError(f"Can't read the language model {model}: {error.strerror}. {REMEDY}") from error
    if magic != _MAGIC:
        raise UsageError(f"The language model {model} is not a fastText file. {REMEDY}")
    return path


def _choose(model: str, names: list[str]) -> str:
    found = sorted(name for name in names if name.endswith(_SUFFIXES))
    if "model.bin" in found:
        return "model.bin"
    if not found:
        raise UsageError(f"The language model {model} has no .bin or .ftz file. {REMEDY}")
    if len(found) > 1:
        raise UsageError(f"{model} has several language models ({', '.join(found)}). Name the file that you want.")
    return found[0]


def _download(model: str) -> Path:
    import huggingface_hub as hub

    owner, _, rest = model.removeprefix("hf://").partition("/")
    name, _, file = rest.partition("/")
    if not owner or not name:
        raise UsageError(f"The language model {model} does not name a repository. {REMEDY}")
    repository = f"{owner}/{name}"
    try:
        # The cache comes first, so that executors need no network once the file is there.
        if isinstance(cached := hub.try_to_load_from_cache(repository, file or "model.bin"), str):
            return Path(cached)
        return Path(hub.hf_hub_download(repository, file or _choose(model, hub.list_repo_files(repository))))
    except UsageError:
        raise
    except Exception as error:  # The hub's client passes on whatever its HTTP library raises.
        raise UsageError(
            f"Can't download the language model {model} ({type(error).__name__}). "
            "Check the name and the network, or download the file and give its path."
        ) from error


def model_version(model: str | None) -> str:
    """A version string made from a hash of the model's file. The model is not loaded."""
    path = locate(model)
    status = path.stat()
    return f"fasttext-{_digest(path, status.st_size, status.st_mtime_ns)}"


@cache
def _digest(path: Path, size: int, modified: int) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()[:16]
