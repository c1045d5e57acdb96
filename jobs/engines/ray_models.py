"""Gets the scorer's models to Ray's actors, which may share no disk with the driver and have no network.

An actor uses the driver's path if the same files are there. Otherwise it copies them from the driver's node into its
own cache, so nothing is sent on one machine or on a shared disk.
"""

import hashlib
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

import xxhash

from folkways.conf.scoring import ScoreSettings
from folkways.errors import FolkwaysError
from folkways.inference.downloads import fetch_models
from folkways.jobs.engines.jars import cache_home
from folkways.udfs.identity import fingerprint
from folkways.udfs.scoring.model_files import ModelFolders, revision_of, weight_files

PIECE_BYTES = 1 << 25
WEIGHT_SUFFIXES = (".safetensors", ".bin", ".pt", ".h5", ".msgpack", ".onnx", ".ot", ".gguf")
"""A model's folder may hold its weights in several formats. Only those that are loaded are sent."""


@dataclass(frozen=True)
class Files:
    """Files of one folder on the driver's node."""

    node: str
    folder: Path
    digests: dict[str, str]

    @classmethod
    def of(cls, folder: Path, paths: Iterable[Path]) -> "Files":
        """On the driver, describes some files of a folder."""
        import ray

        digests = {str(path.relative_to(folder)): _digest(path) for path in sorted(paths)}
        return cls(ray.get_runtime_context().get_node_id(), folder.absolute(), digests)

    def are_here(self) -> bool:
        """Whether this machine has the same files at the same path."""
        with suppress(OSError):
            return all(_digest(self.folder / name) == digest for name, digest in self.digests.items())
        return False

    def copied(self, folder_name: str) -> Path:
        """A folder of that name in this machine's cache, with the files."""
        folder = cache_home() / "models" / fingerprint(self.digests) / folder_name
        for name in self.digests:
            if not (path := folder / name).exists():
                path.parent.mkdir(parents=True, exist_ok=True)
                with TemporaryDirectory(dir=folder.parent) as scratch:  # Several actors may share the machine.
                    self._copy(name, Path(scratch, "file")).replace(path)
        return folder

    def _copy(self, name: str, to: Path) -> Path:
        import ray
        from ray.util.scheduling_strategies import NodeAffinitySchedulingStrategy

        on_driver = NodeAffinitySchedulingStrategy(self.node, soft=False)
        read = ray.remote(_piece).options(num_cpus=0, scheduling_strategy=on_driver)
        with to.open("wb") as file:
            while piece := ray.get(read.remote(self.folder / name, file.tell(), PIECE_BYTES)):
                file.write(piece)
        if _digest(to) != self.digests[name]:
            raise FolkwaysError(f"{self.folder / name} changed while it was sent to a worker. Run again.")
        return to


@dataclass(frozen=True)
class Model:
    """An encoder or a classifier."""

    name: str
    revision: str
    files: Files

    @classmethod
    def of(cls, name: str, folder: Path) -> "Model":
        """On the driver, describes the model that the settings name."""
        others = (path for path in folder.iterdir() if path.is_file() and path.suffix not in WEIGHT_SUFFIXES)
        return cls(name, revision_of(name, folder), Files.of(folder, {*others, *weight_files(folder)}))

    def folder(self) -> Path:
        """Its folder on this machine. A copy is named for the revision, so that scores name the model alike."""
        if self.files.are_here() and revision_of(self.name, self.files.folder) == self.revision:
            return self.files.folder
        return self.files.copied(self.revision)


class SentModels:
    """Made on a driver that has joined Ray, and given to each actor."""

    def __init__(self, settings: ScoreSettings) -> None:
        folders, self._settings = fetch_models(settings), settings
        self._encoder = Model.of(settings.encoder, folders.encoder)
        self._classifiers = {
            name: Model.of(settings.classifiers[name].model, folder) for name, folder in folders.classifiers.items()
        }
        self._heads = Files.of(settings.heads.parent, [settings.heads]) if settings.heads else None

    def receive(self) -> tuple[ScoreSettings, ModelFolders]:
        """On an actor, the settings and folders to make a scorer with."""
        settings = self._settings
        if self._heads and settings.heads:
            folder = self._heads.folder if self._heads.are_here() else self._heads.copied("heads")
            settings = settings.model_copy(update={"heads": folder / settings.heads.name})
        classifiers = {name: model.folder() for name, model in self._classifiers.items()}
        return settings, ModelFolders(self._encoder.folder(), classifiers)


def _piece(path: Path, start: int, size: int) -> bytes:
    with path.open("rb") as file:
        file.seek(start)
        return file.read(size)


def _digest(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, xxhash.xxh3_128).hexdigest()
