import re
import shlex
from pathlib import Path

import pytest
import yaml
from typer.main import get_command

from docs.reference import PAGES
from folkways.cli.main import app
from folkways.compose.frame.adding import parts_in_files
from folkways.compose.frame.parts import Audience
from folkways.compose.localization.rules import read_rules
from folkways.conf.loading import build_settings
from folkways.conf.pack import Pack
from folkways.conf.section import setting_keys
from folkways.conf.settings import Settings
from folkways.expectations.suites import Suite

ROOT = Path(__file__).parent.parent
SECTIONS = "ingest|reading|dedupe|group|score|policy|release|export|review|annotate|ray|speech|pictures"
MANUAL = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]


@pytest.mark.parametrize("name", PAGES)
def test_a_reference_page_is_current(name):
    assert (ROOT / "docs" / name).read_text("utf-8") == PAGES[name](), "run python docs/reference.py"


def anchors(page):
    headings = re.findall(r"(?m)^#+ (.*)", page.read_text("utf-8"))
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def test_links_and_settings_in_the_manual_exist():
    keys = setting_keys(Settings)
    for page in MANUAL:
        text = page.read_text("utf-8")
        for link, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)", text):
            target = page.parent / link if link else page
            assert target.exists() and (not anchor or anchor in anchors(target)), f"{page.name}: {link}#{anchor}"
        for key in re.findall(rf"`((?:{SECTIONS})\.[a-z_.]+)", text):
            assert any(f"{known}.".startswith(f"{key}.") or key.startswith(f"{known}.") for known in keys), key


def examples(pattern):
    return [found for page in MANUAL for found in re.findall(pattern, page.read_text("utf-8"))]


def test_the_manuals_yaml_is_accepted(tmp_path):
    blocks = [yaml.safe_load(block) for block in examples(r"(?s)```yaml\n(.*?)```")]
    assert len(blocks) > 5
    file = tmp_path / "block.yaml"
    checks = {
        "gates": Suite.model_validate,
        "language": Pack.model_validate,
        "scenarios": lambda _: parts_in_files([file], [Audience("ind", "ID-SB")]),
        "values": lambda _: read_rules(file),
    }
    for block in blocks:
        file.write_text(yaml.safe_dump(block))
        next((check for key, check in checks.items() if key in block), build_settings)(block)


def test_the_manuals_commands_have_the_options_that_it_gives_them():
    lines = examples(r"(?m)(?:^|[ `])folkways ([a-z]+ [^`\n]*--[^`\n]*)")
    assert len(lines) > 25
    for line in lines:
        command, words = get_command(app), shlex.split(line, comments=True)
        while hasattr(command, "commands"):
            command = command.commands[words.pop(0)]
        known = {name for option in command.params for name in option.opts}
        assert {word.lstrip("[") for word in words if re.match(r"\[?--\w", word)} <= known, line
