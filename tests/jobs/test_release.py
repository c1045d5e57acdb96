"""Caps, splits, survivors and refusals, across several releases of one lake."""

import random
from collections import Counter

import pytest

from folkways.jobs.release.sampling import largest_allowed
from tests.driving import UNSCORED, page

NORM = "Guests must never wear their shoes inside the house, because it is considered rude to the host."


def test_the_cap_is_the_largest_that_meets_the_share():
    rng = random.Random(0)
    for _ in range(300):
        counts, share = (
            {str(n): rng.randint(1, 40) for n in range(rng.randint(1, 5))},
            rng.choice((0.25, 0.4, 0.5, 0.9)),
        )
        most = max(counts.values())
        meeting = [cap for cap in range(1, most + 1) if cap / sum(min(n, cap) for n in counts.values()) <= share]
        assert largest_allowed(counts, share) == (max(meeting) if meeting and most not in meeting else None)


@pytest.mark.usefixtures("spark")
def test_a_lake_through_several_releases(folkways):
    pages = [page(n, site=f"site{n // 2}") for n in range(30)] + [
        page(n, code) for n in range(4) for code in ("ind", "por")
    ]
    folkways.put("a.jsonl", [record | {"text": f"{record['text']}\n{NORM}"} for record in pages[:30]] + pages[30:])
    held_out = ("--set", "release.held_out=0.5", *UNSCORED)

    refused = folkways.run(*held_out, "--set", "release.max_share=0.3", status=4)
    assert "eng has share = 0.7895; wanted at most 0.3" in refused.err
    assert folkways.rows("releases") == folkways.rows("curated_documents") == []
    assert len(folkways.rows("checks", "not passed")) == 1

    capped = folkways.run(*held_out, "--set", "release.max_share=0.5")
    first = folkways.rows("curated_documents")
    assert list(capped.worked) == ["release"]
    assert Counter(row["language"] for row in first) == {"eng": 8, "ind": 4, "por": 4}
    assert len({row["split"] for row in first}) == 3
    # The norm stands on pages of every split, so it can be in none.
    assert folkways.rows("curated_norms") == [] and folkways.rows("releases")[0]["conflicts"] == 1

    published = next(row for row in first if row["language"] == "ind")
    folkways.put("b.jsonl", [{"url": "https://mirror.co.id/1", "text": published["text"] + " Selesai sudah."}])
    folkways.run("--set", "release.seed=7", "--set", "release.held_out=0.1", *UNSCORED)
    second = folkways.rows("curated_documents", "release = 'r0002'")
    assert folkways.column("decisions", "duplicate_of", "site = 'mirror.co.id' and kind = 'document'") == [
        published["doc_id"]
    ]
    assert len(second) == 38 and {(row["site"], row["split"]) for row in first} <= {
        (r["site"], r["split"]) for r in second
    }

    missing = folkways.run("--languages", "en,sw", *UNSCORED, status=4)
    assert "swh has rows = 0" in missing.err and len(folkways.rows("releases")) == 2
    again = folkways.run("--set", "release.seed=7", "--set", "release.held_out=0.1", *UNSCORED)
    assert again.json["release"] == "r0002" and len(folkways.rows("releases")) == 2

    placed = folkways.rows("placements")
    folkways("maintain", "--keep", "1", "--retain-hours", "0")
    assert sorted(folkways.rows("curated_documents"), key=str) == sorted(second, key=str)
    assert len(folkways.rows("placements")) == len(placed)
    assert not list((folkways.folder / "lake/curated_documents").glob("release=r0001/*.parquet"))
    assert "pruned" in folkways("export", "--release", "r0001", "--to", folkways.folder / "out", status=2).err
    folkways("export", "--to", folkways.folder / "out", "--kind", "document")
    assert folkways.run("--set", "release.seed=7", "--set", "release.held_out=0.1", *UNSCORED).worked == {}
