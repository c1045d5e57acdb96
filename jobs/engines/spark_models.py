"""Sends the language model to Spark's executors, which may share no disk with the driver and have no network."""

import re
import shutil
from dataclasses import dataclass
from pathlib import Path

from pyspark import SparkContext, SparkFiles

from folkways.inference.language_model import locate, model_version


@dataclass(frozen=True)
class SentModel:
    """Where a task finds the model."""

    name: str | None
    """An absolute path, or the name of a file that Spark distributes. None for the embedded model."""

    def setting(self) -> str | None:
        """On an executor, the value that `ingest.language_model` has there."""
        return self.name if self.name is None or Path(self.name).is_absolute() else SparkFiles.get(self.name)


def send_language_model(context: SparkContext, model: str | None) -> SentModel:
    """Adds the model's file to the session, once. The embedded model is in the wheel."""
    if model is None:
        return SentModel(None)
    if _is_local(context):
        return SentModel(str(locate(model).absolute()))
    # Spark knows a file by its name, and refuses a second one. It deletes this folder when the session ends.
    copy = Path(SparkFiles.getRootDirectory(), "folkways-models", f"{model_version(model)}.bin")
    if not copy.exists():
        copy.parent.mkdir(parents=True, exist_ok=True)
        Path(shutil.copyfile(locate(model), copy.with_suffix(".part"))).replace(copy)
        context.addFile(copy.as_uri())
    return SentModel(copy.name)


def _is_local(context: SparkContext) -> bool:
    return bool(re.fullmatch(r"local(\[.*\])?", context.master or ""))
