"""Finds, names and loads fastText language models."""

import hashlib
import struct
from collections import defaultdict
from functools import cache
from importlib.resources import files
from pathlib import Path
from typing import Any

import fasttext_pybind
import numpy as np
from numpy.typing import NDArray

from folkways.conf.codes import UNKNOWN, language_code
from folkways.errors import UsageError

Floats = NDArray[np.float32]

COUNTED = "<counted>"
"""A word in the vocabulary of each model that `training.language` builds."""
BACKGROUND = "und_Zyyy"
"""The last label of such a model: the average of all its languages."""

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
    """A loaded classifier, with its labels in our codes."""

    def __init__(self, model: str | None) -> None:
        path = locate(model)
        # The binding is used directly: its Python wrapper prints warnings, and triples the cost of a short call.
        self._model: Any = fasttext_pybind.fasttext()
        try:
            self._model.loadModel(str(path))
            self.labels: list[str] = self._model.getLabels("replace")[0]
        except (ValueError, RuntimeError, MemoryError) as error:
            raise UsageError(f"The language model {path} is damaged. Download or build it again.") from error
        self.codes = {label: language_code(label) or UNKNOWN for label in self.labels}
        if "__label__sq" in self.codes and "__label__als" in self.codes:
            # Wikipedia's codes, as in lid.176, where `als` is Alemannic and not Albanian.
            self.codes["__label__als"] = "gsw"
        if set(self.codes.values()) <= {UNKNOWN}:
            raise UsageError(f"The fastText model {path} has no languages among its labels. {_REMEDY}")
        self.counted: bool = self._model.getWordId(COUNTED) >= 0
        self._vector = fasttext_pybind.Vector(self._model.getArgs().dim)

    def predict(self, words: list[str]) -> dict[str, float]:
        """The probabilities of the likeliest languages."""
        found: dict[str, float] = defaultdict(float)
        for probability, label in self._model.predict(" ".join(words) + "\n", 8, 0.0, "replace"):
            found[self.codes[label]] += probability
        total = max(1.0, sum(found.values()))
        return {code: probability / total for code, probability in found.items()}

    def word_vector(self, word: str) -> bytes:
        """The mean of the word's rows, as 32-bit floats."""
        self._model.getWordVector(self._vector, word)
        return bytes(self._vector)

    def output_matrix(self) -> Floats:
        """One row for each label."""
        return np.array(self._model.getOutputMatrix())
