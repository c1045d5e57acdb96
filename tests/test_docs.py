import re
from pathlib import Path

import pytest

from docs.reference import PAGES
from folkways.conf.loading import setting_keys
from folkways.conf.settings import Settings

ROOT = Path(__file__).parent.parent
SECTIONS = "ingest|reading|dedupe|group|score|policy|release|export|review|annotate|ray"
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
