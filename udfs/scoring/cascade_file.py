"""The cascade's file: a student for norms and one for passages, what they imitate, and how far each is trusted."""

from importlib.resources import files
from pathlib import Path
from typing import NamedTuple

import numpy as np
import safetensors.numpy
import xxhash
from numpy.typing import NDArray
from pydantic import BaseModel
from safetensors import safe_open

from folkways.conf.scoring import ScoreSettings
from folkways.udfs.scoring.heads import OF_PASSAGES, Heads

MODEL = "cascade.safetensors"
IMITATED = {"norms": ("norm",), "passages": OF_PASSAGES}
"""Each student's name, and the heads that its margins were measured with."""


class Trust(BaseModel):
    """Where one student may stand in for the encoder."""

    teacher: str
    """What `teacher_of` gave in training."""
    languages: tuple[str, ...]
    margins: dict[str, float]
    """In logits: how far an estimate must be from a threshold."""


class Distilled(NamedTuple):
    """One student."""

    trust: Trust
    weights: dict[str, NDArray[np.float16]]


def teacher_of(name: str, heads: Heads, settings: ScoreSettings) -> str:
    """Identifies the encoder, the heads and the length of text that the student of that name imitates."""
    return " ".join([heads.card.weights_digest, *map(heads.version, IMITATED[name]), str(settings.window_tokens)])


def shipped_path() -> Path:
    """The file that comes with Folkways."""
    return Path(str(files("folkways") / "models" / MODEL))


def shipped_digest() -> str:
    """A hash of that file."""
    return xxhash.xxh3_64_hexdigest(shipped_path().read_bytes())


def load_students(settings: ScoreSettings, heads: Heads) -> dict[str, Distilled]:
    """The students that may run. One that learned from other heads would lose what these heads keep."""
    if not settings.cascade:
        return {}
    with safe_open(shipped_path(), "numpy") as file:
        trusts = {name: Trust.model_validate_json(file.metadata()[name]) for name in IMITATED}
        tensors = {tuple(key.split("/")): file.get_tensor(key) for key in file.offset_keys()}
    return {
        name: Distilled(trust, {part: values for (owner, part), values in tensors.items() if owner == name})
        for name, trust in trusts.items()
        if trust.teacher == teacher_of(name, heads, settings)
    }


def save_students(students: dict[str, Distilled], path: Path) -> None:
    """Write them as safetensors."""
    tensors = {f"{name}/{part}": values for name, one in students.items() for part, values in one.weights.items()}
    metadata = {name: one.trust.model_dump_json() for name, one in students.items()}
    path.write_bytes(safetensors.numpy.save(tensors, metadata))
