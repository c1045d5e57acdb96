"""The YAML at the top of a dataset card, from which `datasets.load_dataset` finds the shards."""

import re

import pyarrow as pa

from folkways.exports.contents import Contents
from folkways.exports.jsonl import jsonl_path
from folkways.exports.parquet import parquet_path
from folkways.exports.records import record_schema
from folkways.lake.releases import SPLITS
from folkways.udfs.batches import Row

PATHS = {"parquet": parquet_path, "jsonl": jsonl_path}


def front_matter(contents: Contents) -> Row:
    """A configuration for each kind, and one for each of its languages. The first is the default."""
    head: Row = {"pretty_name": contents.name, "language": contents.described()["languages"]}
    if licence := contents.settings.licence:
        head["license"] = licence.lower() if re.fullmatch(r"[\w.+-]+", licence) else "other"
    if contents.format not in PATHS:
        return head
    configs = [config for kind in contents.kinds for config in _configs(contents, kind)]
    return head | {"configs": [configs[0] | {"default": True}, *configs[1:]]}


def _configs(contents: Contents, kind: str) -> list[Row]:
    present = {(language, split) for of, language, split in contents.count("kind", "language", "split") if of == kind}
    present |= {("*", split) for _, split in present}
    typed = {"features": _features(record_schema(kind))} if contents.format == "jsonl" else {}
    return [
        {
            "config_name": f"{kind}s" if language == "*" else f"{kind}s-{language}",
            "data_files": [
                {"split": split, "path": PATHS[contents.format](kind, f"{language}/{split}/*")}
                for split in SPLITS
                if (language, split) in present  # A pattern without a file fails the whole configuration.
            ],
        }
        | typed
        for language in sorted({language for language, _ in present})
    ]


def _features(fields: pa.Schema | pa.StructType) -> list[Row]:
    features = []
    for field in fields:
        listed = pa.types.is_list(field.type)
        inner = field.type.value_type if listed else field.type
        nested = pa.types.is_struct(inner)
        key = "list" if listed else "struct" if nested else "dtype"
        plain = {pa.float32(): "float32", pa.float64(): "float64"}.get(inner, str(inner))
        features.append({"name": field.name, key: _features(inner) if nested else plain})
    return features
