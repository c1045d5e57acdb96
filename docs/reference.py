"""Writes the two reference pages from the code: `python docs/reference.py`."""

import json
from pathlib import Path

import pyarrow as pa
from pydantic import BaseModel
from pydantic_core import PydanticUndefined, to_jsonable_python

from folkways.conf.inputs import InputSpec
from folkways.conf.loading import setting_keys
from folkways.conf.mix import Mix
from folkways.conf.policy import Benchmark
from folkways.conf.scoring import Classifier
from folkways.conf.settings import Settings
from folkways.lake.store import FORMAT, TABLES

MIXES = ("release.documents.", "release.dialogues.", "release.norms.")
TABLES_INTRO = f"""# Tables

Each is a Delta table at `LAKE/NAME`, at reader version 1, so any engine reads it. The lake format is {FORMAT}.
The `curated_*` tables hold every release: filter on a `release` that `releases` lists, as `folkways sql` does.
`python docs/reference.py` writes this page from the schemas.
"""
SETTINGS_INTRO = """# Settings

Each layer overrides the one before: the defaults below, the profile in `conf/profiles/`, what the lake remembers
(`ingest` and `languages`), the YAML file given to `--config`, and `--set KEY=VALUE`, whose value is YAML too. Mistakes
are reported together before any engine starts. `python docs/reference.py` writes this page from the code.

```yaml
inputs: [crawl/]
languages: [id, jav, pt-BR]
release: {max_share: 0.5}
```
"""


def tables_page() -> str:
    """Every table, column by column."""
    lines = [TABLES_INTRO]
    for table in TABLES.values():
        parted = f", partitioned by `{table.partition}`" if table.partition else ""
        lines += [
            f"## {table.name}\n",
            f"One row per {table.row}{parted}.\n",
            "| column | type | holds |\n|---|---|---|",
        ]
        lines += [*(f"| `{c.name}` | {_type_name(c.type)} | {c.description} |" for c in table.columns), ""]
    return "\n".join(lines)


def settings_page() -> str:
    """Every setting, with its default."""
    lines = [SETTINGS_INTRO]
    sections: dict[str, type[BaseModel]] = {
        "All settings": Settings,
        "An entry of `inputs`": InputSpec,
        "A mix: `release.documents`, `release.dialogues` or `release.norms`": Mix,
        "An entry of `policy.benchmarks`": Benchmark,
        "An entry of `score.classifiers`": Classifier,
    }
    for title, section in sections.items():
        lines += [f"## {title}\n", "| key | default | meaning |\n|---|---|---|"]
        for key, field in setting_keys(section).items():
            if key.startswith(MIXES):
                continue
            required = field.default is PydanticUndefined
            default = "required" if required else f"`{json.dumps(to_jsonable_python(field.default))}`"
            lines.append(f"| `{key}` | {default} | {' '.join((field.description or '').split())} |")
        lines.append("")
    return "\n".join(lines)


def _type_name(kind: pa.DataType) -> str:
    if pa.types.is_list(kind):
        inner = kind.value_type
        return f"list of {', '.join(f'`{f.name}`' for f in inner) if pa.types.is_struct(inner) else inner}"
    return "timestamp" if pa.types.is_timestamp(kind) else str(kind)


PAGES = {"tables.md": tables_page, "settings.md": settings_page}

if __name__ == "__main__":
    for name, page in PAGES.items():
        Path(__file__).with_name(name).write_text(page(), "utf-8")
