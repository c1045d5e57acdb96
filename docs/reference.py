"""Writes the reference pages from the code: `python docs/reference.py`."""

import json
from pathlib import Path

import pyarrow as pa
from pydantic import BaseModel
from pydantic_core import PydanticUndefined, to_jsonable_python

from folkways.conf.inputs import InputSpec
from folkways.conf.mix import Mix
from folkways.conf.policy import Benchmark
from folkways.conf.scoring import Classifier
from folkways.conf.section import setting_keys
from folkways.conf.settings import Settings
from folkways.conf.signals import SignalSpec
from folkways.conf.weights import Weighting
from folkways.lake.store import FORMAT, TABLES
from folkways.udfs.selection.thresholds import BUILT_IN_BOUNDS
from folkways.udfs.signals.builtin import BUILT_IN, needs_source

MIXES = ("release.documents.", "release.dialogues.", "release.norms.")
TABLES_INTRO = f"""# Tables

Each is a Delta table at `LAKE/NAME`, at reader version 1, so any engine reads it. The lake format is {FORMAT}.
The `curated_*` tables hold every release: filter on a `release` that `releases` lists, as `folkways sql` does.
Each [plug-in signal](signals.md) adds a table `signal_NAME`, with `doc_id`, its own columns, `batch` and `run_id`.
`python docs/reference.py` writes this page from the schemas.
"""
SETTINGS_INTRO = """# Settings

Each layer overrides the one before: the defaults below, the profile in `conf/profiles/`, what the lake remembers
(`ingest`, `signals` and [its rules](operations.md#a-lakes-rules)), the YAML files given to `--config`, and
`--set KEY=VALUE`, whose value is YAML too. The value `default` sets a rule back to its default.
Mistakes are reported together before any engine starts. `python docs/reference.py` writes this page from the code.

```yaml
inputs: [crawl/]
languages: [id, jav, pt-BR]
release: {max_share: 0.5}
```
"""
SIGNALS_INTRO = """# Built-in signals

`ingest` computes these [signals](signals.md) in this order, as columns of `documents`. The thresholds shown are the
defaults, which [scripts, packs and settings override](policy.md#thresholds). An inherited threshold also drops the
page's dialogues and norms. `python docs/reference.py` writes this page from the signals' declarations.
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
        "An entry of a mix's `weights`": Weighting,
        "An entry of `signals`": SignalSpec,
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


def signals_page() -> str:
    """Every built-in signal, with its columns and thresholds."""
    lines = [SIGNALS_INTRO]
    for signal in BUILT_IN:
        facts = ["It needs the input file, so only `--reingest` computes it again."] if needs_source(signal) else []
        facts += [f"It reads the pack fields {', '.join(f'`{name}`' for name in signal.pack)}."] if signal.pack else []
        lines += [f"## {signal.name}\n", " ".join([*signal.description.split(), *facts]) + "\n"]
        lines += ["| column | holds | thresholds, with the reason for a drop |\n|---|---|---|"]
        for column in signal.columns:
            bounds = (bound for bound in BUILT_IN_BOUNDS if bound.column == column.name)
            shown = (f"`{b.key}` {b.default:g} (`{b.reason}`{', inherited' * b.inherited})" for b in bounds)
            lines.append(f"| `{column.name}` | {column.description} | {'; '.join(shown)} |")
        lines.append("")
    return "\n".join(lines)


def _type_name(kind: pa.DataType) -> str:
    if pa.types.is_list(kind):
        inner = kind.value_type
        return f"list of {', '.join(f'`{f.name}`' for f in inner) if pa.types.is_struct(inner) else inner}"
    return "timestamp" if pa.types.is_timestamp(kind) else str(kind)


PAGES = {"tables.md": tables_page, "settings.md": settings_page, "built-in-signals.md": signals_page}

if __name__ == "__main__":
    for name, page in PAGES.items():
        Path(__file__).with_name(name).write_text(page(), "utf-8")
