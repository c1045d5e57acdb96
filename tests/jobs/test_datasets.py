"""Datasets beside a crawl. The records are model-written."""

from collections import Counter

from tests.driving import UNSCORED, page, prose

SHARED = "In Japan, guests must take off their shoes before they enter a home."
OWN = "Both hands for a gift, and a small bow with it."


def talk(seed, language):
    return [prose(f"{seed}-{turn}", language, 2) for turn in range(4)]


def test_supplied_items_are_deduplicated_stratified_and_released_beside_mined_ones(spark, folkways):
    crawl = [page(seed, language) for seed in range(12) for language in ("eng", "ind")]
    crawl[0]["text"] += f"\n{SHARED}"
    crawl[2]["text"] += "\nIn Thailand, it is considered rude to point at people with your feet."
    folkways.put("crawl.jsonl", crawl)
    about = {"culture": "ID", "origin": "synthetic", "credit": "Tim Adat"}
    turns = [
        [{"speaker": "AB"[i % 2], "text": t, "act": "inform"} for i, t in enumerate(talk(n, "ind"))] for n in range(6)
    ]
    folkways.put("turns.jsonl", [{"turns": each} | about for each in turns])
    chats = [talk(0, "ind"), [*talk(1, "eng"), "Write to sari@example.org about the garden."]]
    messages = [[{"role": ("user", "assistant")[i % 2], "content": t} for i, t in enumerate(chat)] for chat in chats]
    folkways.put("chats.jsonl", [{"messages": each} for each in messages])
    rows = ["Text;Is Norm;Culture;Source", f"{SHARED};yes;Japan;adat", f"{OWN};yes;KR;adat", "Seoul is big.;no;KR;adat"]
    (folkways.input / "norms.csv").write_text("\r\n".join(rows), "utf-8-sig")
    folkways.run(*UNSCORED)

    assert Counter(folkways.column("documents", "media")) == {"text": 24, "dialogue": 8, "norm": 3}
    decisions = folkways.rows("decisions", "reason is distinct from 'not_a_norm'")  # The filler's sentences.
    assert Counter((row["kind"], row["reason"]) for row in decisions) == {
        ("document", None): 24,
        ("document", "dataset_record"): 11,
        ("dialogue", None): 7,
        ("dialogue", "duplicate"): 1,
        ("norm", None): 3,
        ("norm", "duplicate"): 1,
    }
    assert len(folkways.rows("curated_documents")) == 24

    norms = {row["culture"]: row for row in folkways.rows("curated_norms")}
    assert (norms["JP"]["text"], norms["JP"]["cluster_size"], norms["TH"]["method"]) == (SHARED, 2, "mined")
    assert (norms["KR"]["text"], norms["KR"]["method"], norms["KR"]["credit"]) == (OWN, "supplied", "adat")

    dialogues = folkways.rows("curated_dialogues")
    assert Counter((row["method"], row["language"]) for row in dialogues) == {
        ("supplied", "ind"): 6,
        ("supplied", "eng"): 1,
    }
    assert all(row["split"] for row in dialogues)
    assert "Write to <EMAIL> about" in str(dialogues)
    single = next(row for row in dialogues if row["turns"][0]["text"] == turns[3][0]["text"])
    assert {name: single[name] for name in about} == about
    assert [label["turn"] for label in single["labels"] if label["name"] == "act"] == [0, 1, 2, 3]

    strata = {(row["kind"], row["stratum"]): row["rows"] for row in folkways.rows("strata")}
    assert [strata[key] for key in (("dialogue", "ind"), ("dialogue", "eng"), ("norm", "eng"))] == [6, 1, 3]
