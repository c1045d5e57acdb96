"""Finds a model's files in a folder or the Hugging Face cache, and downloads only those that are needed."""

import json
from collections.abc import Iterable
from pathlib import Path

import xxhash

from folkways.errors import UsageError

CONFIG = "config.json"
VOCABULARIES = ("tokenizer.json", "vocab.txt", "vocab.json", "sentencepiece.bpe.model", "spm.model", "spiece.model")
TOKENIZER_EXTRAS = ("tokenizer_config.json", "special_tokens_map.json", "added_tokens.json", "merges.txt")
WEIGHTS = ("model.safetensors", "model.safetensors.index.json", "pytorch_model.bin")


def model_folder(name: str, revision: str | None, *, plain: bool = False) -> Path:
    """The folder with the model's files. A `plain` model is read through `tokenizer.json` alone."""
    if Path(name).is_dir():
        if not is_complete(Path(name)):
            raise UsageError(f"The model folder {name} needs {CONFIG}, a tokenizer, and weights such as {WEIGHTS[0]}.")
        return Path(name)
    return _cached(name, revision) or _download(name, revision, plain)


def is_complete(folder: Path) -> bool:
    """Whether the folder has a configuration, a vocabulary and all the weights."""
    has_vocabulary = any((folder / name).exists() for name in VOCABULARIES)
    weights = weight_files(folder)
    return (folder / CONFIG).exists() and has_vocabulary and bool(weights) and all(path.exists() for path in weights)


def weight_files(folder: Path) -> list[Path]:
    """The weights' file, or their shards."""
    path = next((folder / name for name in WEIGHTS if (folder / name).exists()), None)
    if path is None or path.suffix != ".json":
        return [path] if path else []
    return [folder / shard for shard in sorted(set(json.loads(path.read_text())["weight_map"].values()))]


def weights_digest(folder: Path) -> str:
    """Identifies the weights by their size and 64 samples, in a few milliseconds."""
    digest = xxhash.xxh3_64()
    for path in weight_files(folder):
        size = path.stat().st_size
        digest.update(str(size).encode())
        with path.open("rb") as file:
            for offset in [*range(0, size, size // 63 + 1), max(size - 4096, 0)]:
                file.seek(offset)
                digest.update(file.read(4096))
    return digest.hexdigest()


def revision_of(name: str, folder: Path) -> str:
    """The hub commit, or for a model in a folder of the user's the digest of its weights."""
    return weights_digest(folder) if Path(name).is_dir() else folder.name


def _cached(name: str, revision: str | None) -> Path | None:
    from huggingface_hub import try_to_load_from_cache

    try:
        config = try_to_load_from_cache(name, CONFIG, revision=revision)
    except ValueError as error:
        raise UsageError(f"{name} is neither a folder nor the name of a model on the Hugging Face hub.") from error
    return Path(config).parent if isinstance(config, str) and is_complete(Path(config).parent) else None


def _download(name: str, revision: str | None, plain: bool) -> Path:
    from huggingface_hub import hf_hub_download

    failures: list[Exception] = []

    def first(files: Iterable[str]) -> Path | None:
        for file in files:
            try:
                return Path(hf_hub_download(name, file, revision=revision))
            except OSError as error:  # A mirror may report a missing file as any other failure.
                failures.append(error)
        return None

    if config := first([CONFIG]):
        for file in () if plain else TOKENIZER_EXTRAS:
            first([file])
        # The weights come last, so a folder that has them has the rest.
        if first(VOCABULARIES[:1] if plain else VOCABULARIES) and first(WEIGHTS):
            for shard in weight_files(config.parent):
                if not shard.exists():
                    first([shard.name])
        if is_complete(config.parent):
            return config.parent
    raise UsageError(
        f"Could not download the model {name} at {revision or 'main'}: {str(failures[-1]).splitlines()[0]} "
        "Check its name and the network, or copy the model into a folder and name that instead."
    ) from failures[-1]
