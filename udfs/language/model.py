"""Finds, names and loads fastText language models."""

import hashlib
import mmap
import struct
from collections import defaultdict
from functools import cache
from importlib.resources import files
from pathlib import Path
from typing import Any

from folkways.conf.codes import UNKNOWN, language_code
from folkways.errors import UsageError
from folkways.udfs.language.counted import Counted, is_counted

_MAGIC = struct.pack("<i", 793712314)
_SUFFIXES = (".bin", ".ftz")
_REMEDY = "Name a fastText file, a folder that holds one, or hf://OWNER/REPO[/FILE]; or leave it unset."


def locate(model: str | None) -> Path:
    """The model's file on this machine, fetched first if it is on the hub."""
    if model is None:
        return Path(str(files("folkways") / "models" / "language.ftz"))
    path = _download(model) if model.startswith("hf://") else Path(model).expanduser()
    try:
        if path.is_dir():
            path /= _choose(model, [entry.name for entry in path.iterdir()])
        with path.open("rb") as file:
            magic = file.read(4)
    except OSError as error:
        raise UsageError(f"Can't read the language model {model}: {error.strerror}. {_REMEDY}") from error
    if magic != _MAGIC:
        raise UsageError(f"The language model {model} is not a fastText file. {_REMEDY}")
    return path


def _choose(model: str, names: list[str]) -> str:
    found = sorted(name for name in names if name.endswith(_SUFFIXES))
    if "model.bin" in found:
        return "model.bin"
    if not found:
        raise UsageError(f"The language model {model} holds no .bin or .ftz file. {_REMEDY}")
    if len(found) > 1:
        raise UsageError(f"{model} holds several language models ({', '.join(found)}). Name the file that you want.")
    return found[0]


def _download(model: str) -> Path:
    import huggingface_hub as hub

    owner, _, rest = model.removeprefix("hf://").partition("/")
    name, _, file = rest.partition("/")
    if not owner or not name:
        raise UsageError(f"The language model {model} names no repository. {_REMEDY}")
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
            f"Can't fetch the language model {model} ({type(error).__name__}). "
            "Check the name and the network, or download the file and give its path."
        ) from error


def model_version(model: str | None) -> str:
    """A name for the model that depends on its content alone. The model is not loaded."""
    path = locate(model)
    status = path.stat()
    return f"fasttext-{_digest(path, status.st_size, status.st_mtime_ns)}"


@cache
def _digest(path: Path, size: int, modified: int) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()[:16]


class FastText:
    """Any fastText classifier of languages, with its labels in our codes."""

    def __init__(self, path: Path) -> None:
        # The binding is used directly, since its Python wrapper prints warnings and depends on the NumPy version.
        import fasttext_pybind

        self._model: Any = fasttext_pybind.fasttext()
        self._model.loadModel(str(path))
        self._codes = {label: language_code(label) or UNKNOWN for label in self._model.getLabels("replace")[0]}
        if "__label__sq" in self._codes and "__label__als" in self._codes:
            # Wikipedia's codes, as in lid.176, where `als` is Alemannic and not Albanian.
            self._codes["__label__als"] = "gsw"
        if set(self._codes.values()) <= {UNKNOWN}:
            raise UsageError(f"The fastText model {path} has no languages among its labels. {_REMEDY}")

    def probabilities(self, words: list[str]) -> dict[str, float]:
        """The probabilities of the likeliest languages."""
        found: dict[str, float] = defaultdict(float)
        for probability, label in self._model.predict(" ".join(words) + "\n", 8, 0.0, "replace"):
            found[self._codes[label]] += probability
        total = max(1.0, sum(found.values()))
        return {code: probability / total for code, probability in found.items()}


def load(model: str | None) -> Counted | FastText:
    """The model, ready for use."""
    path = locate(model)
    try:
        if is_counted(path):
            return Counted(path)
        _check_length(path)
        return FastText(path)
    except (ValueError, RuntimeError, MemoryError, struct.error) as error:
        raise UsageError(f"The language model {path} is damaged. Download or build it again.") from error


def _check_length(path: Path) -> None:
    """fastText checks no read: on a file that was cut short it fills the memory, or answers from zeros."""
    with path.open("rb") as file, mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ) as data:
        dim = struct.unpack_from("<i", data, 8)[0]
        entries, _, _, _, buckets = struct.unpack_from("<3i2q", data, 64)
        at = 92
        for _ in range(entries):
            if (at := data.find(b"\0", at) + 10) == 9:
                raise ValueError("the dictionary is cut short")
        at += 8 * max(buckets, 0)
        quantised = False
        for is_output in (False, True):
            flag = struct.unpack_from("<?", data, at)[0]
            quantised = flag and (quantised or not is_output)
            if quantised:
                has_norms, rows, _, size = struct.unpack_from("<?2qi", data, at + 1)
                at += 22 + size + 16 + 1024 * dim + has_norms * (rows + 16 + 1024)
            else:
                at += 17 + 4 * dim * struct.unpack_from("<q", data, at + 1)[0]
        if at > len(data):
            raise ValueError("a matrix is cut short")
