"""Follows the tutorial on the sample lake, and compares what it prints with the output that the page shows."""

import re
import shlex
from contextlib import redirect_stdout
from io import StringIO
from pathlib import Path

PAGE = (Path(__file__).parent.parent / "docs/tutorial.md").read_text("utf-8")
STEPS = re.findall(r"(?s)```(sh|python)\n(.*?)```.*?```text\n(.*?)```", PAGE)
# The shared lake has been run on the demo's sample already, so an idle run prints the demo's summary.
SET_UP = {"make demo": "folkways run --lake demo-lake", "source .venv/bin/activate": ""}


def missing(shown, printed):
    """The shown lines that were not printed. Spacing and numbers may differ, and `…` stands for anything."""

    def normal(line):
        # The tests read warnings from the logger, which has not added their prefix yet.
        return re.sub(r"\b\d[\d.,]*\b", "0", " ".join(line.removeprefix("Warning: ").split()))

    printed = "\n".join(map(normal, printed.splitlines()))
    patterns = {line: ".*".join(map(re.escape, normal(line).split("…"))) for line in shown.splitlines()}
    return [line for line, pattern in patterns.items() if not re.search(pattern, printed)]


def run_shell(folkways, code):
    printed = ""
    for line in filter(None, (SET_UP.get(line, line) for line in code.splitlines())):
        program, *arguments = shlex.split(line)
        at = arguments.index("--lake")
        assert (program, arguments[at + 1]) == ("folkways", "demo-lake")
        result = folkways(*arguments[:at], *arguments[at + 2 :])
        printed += result.err + result.out.replace(folkways.lake.root, "demo-lake")
    return printed


def run_python(code, names):
    with redirect_stdout(StringIO()) as printed:
        exec(code, names)
    return printed.getvalue()


def test_every_block_is_a_step_or_its_output():
    assert STEPS and PAGE.count("```") == 4 * len(STEPS)


def test_the_tutorial_leads_from_the_demo_to_a_loaded_shard(copy, monkeypatch):
    import datasets

    monkeypatch.chdir(copy.folder)
    monkeypatch.setattr(datasets.config, "HF_HUB_OFFLINE", True)
    monkeypatch.setattr(datasets.config, "HF_UPDATE_DOWNLOAD_COUNTS", False)
    monkeypatch.setattr(datasets.config, "HF_DATASETS_CACHE", copy.folder / "cache")
    names, absent = {}, []
    for language, code, shown in STEPS:
        absent += missing(shown, run_shell(copy, code) if language == "sh" else run_python(code, names))
    assert absent == []

    first, second = (copy.column("curated_norms", "score", f"release = '{name}'") for name in ("r0001", "r0002"))
    assert min(first) < 0.9 <= min(second)
    english = "release = 'r0002' and language = 'eng' and split = 'train'"
    assert sorted(names["norms"]["item_id"]) == copy.column("curated_norms", "item_id", english)
