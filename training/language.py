"""Builds the embedded language model: `python -m training.language --data DIR`.

The result is an ordinary quantised fastText classifier. Its weights are counted, not fitted by gradient descent:
with a few hundred sentences a language, naive Bayes carries over well to other kinds of text. Dimension `i` of a
row is the evidence for label `i`, and the last dimension is a constant that carries the priors.
"""

import argparse
import gzip
import json
import struct
import unicodedata
from array import array
from collections import Counter, defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from babel import Locale, localedata
from numpy.typing import NDArray
from scipy import sparse
from sklearn.cluster import KMeans

from folkways.conf.codes import language_code
from folkways.udfs.language.counted import BACKGROUND, BUCKETS, COUNTED, MAX_N, SUBVECTOR, Floats
from folkways.udfs.language.words import NAME_WEIGHT, split_words

ROWS = 163_000
SMOOTHING = 2e-7
WORD_WEIGHT = 4.0
"""A whole word counts as this many character n-grams."""
SECONDARY_WEIGHT = 0.5
"""What text from outside `langid` counts for."""
ENGLISH_LEAD = 0.5
BACKGROUND_LEAD = 1.0
"""How much better than the average of all languages a language must explain a text."""

# The head start of a language that is far more common on the web than its look-alikes.
PRIORS = {
    "arb_Arab": 0.3, "zho_Hans": 0.1, "zho_Hant": 0.1, "pes_Arab": 0.12, "hin_Deva": 0.1, "ind_Latn": 0.08,
    "zsm_Latn": 0.04, "eng_Latn": 0.05, "spa_Latn": 0.05, "por_Latn": 0.05, "fra_Latn": 0.05, "ita_Latn": 0.05,
    "deu_Latn": 0.05, "nld_Latn": 0.05, "rus_Cyrl": 0.05, "tgl_Latn": 0.05, "urd_Arab": 0.05,
}  # fmt: skip
# These are hard to tell apart or often mixed, so they get more of the rows.
FAVOURED = {"ind", "zsm", "jav", "min", "sun", "ban", "ace", "bug", "bjn", "mad", "bbc", "nij", "eng", "tgl", "zho"}
# These are often typed without their diacritics.
BARE = {"tur", "vie", "yor", "ron", "ces", "slk", "pol", "hun"}
BARE_WEIGHT = 0.2
# Neighbours of Indonesian that would otherwise pass for one of our languages. They are learned as unknown.
DECOYS = {"mak": "und_Latn_mak", "rej": "und_Latn_rej", "tet": "und_Latn_tet"}
# Model-written: words of one language that its closest neighbour lacks.
SHIBBOLETHS = {
    ("ind_Latn", "zsm"): """
        karena uang bahwa yaitu berbeda perbedaan coba mencoba pikir berpikir pikiran kabar paham sepeda
        kantor mobil toko apotek universitas kualitas aktivitas komunitas fasilitas identitas mayoritas prioritas
        senin kamis jumat maret juni juli agustus desember delapan persen polisi televisi ponsel teknis praktis
        obat sehat kesehatan musik proyek resmi nomor kode bagian sebagian kasus istri inggris
        eropa jepang spanyol prancis italia tiongkok kabupaten kecamatan provinsi gubernur pemilu partai militer
        nggak gak enggak banget gimana kayak udah aja bikin pengen bisa butuh membutuhkan kebutuhan dibutuhkan
        sepatu celana bandara stasiun taksi bensin gratis unduh unggah situs kewajiban kemarin sore jawaban
        keponakan kakek paman lahan pajak wisatawan pariwisata karyawan sapi jeruk kue rusak surga
    """,
    ("zsm_Latn", "ind"): """
        kerana wang bahawa iaitu berbeza perbezaan cuba mencuba fikir berfikir fikiran khabar faham mahu sahaja basikal
        universiti kualiti aktiviti komuniti fasiliti identiti majoriti isnin khamis jumaat julai ogos
        disember lapan peratus televisyen teknikal praktikal ubat sihat kesihatan muzik projek rasmi nombor kod
        bahagian sebahagian kes inggeris eropah jepun sepanyol itali parlimen parti mesyuarat kakitangan syarikat
        maklumat perkhidmatan cawangan kenderaan pelancong pelancongan kasut seluar stesen teksi pelbagai sesiapa
        sebarang kewangan kewajipan jawapan jawatan setiausaha pengerusi pensyarah sukan antarabangsa
        mesej emel kempen lesen rosak syurga korang takde
    """,
    ("yue_Hant", "zho"): "嘅 咗 唔 喺 啲 嘢 冇 佢 哋 嚟 咁 嗰 睇 噉 攞 諗 畀 乜 咩 㗎",
    ("zho_Hant", "yue"): "這 們 沒 的 那 是",
    ("hrv_Latn", "bos"): """
        tko netko nitko tisuća tisuće tjedan tjedna tijekom točno točka uvjet uvjeti sustav sustava obitelj
        obitelji povijest povijesti glazba kruh vlak znanstvenici sveučilište sveučilišta tvrtka tvrtke europa europe
        europske siječnja veljače ožujka travnja svibnja lipnja srpnja kolovoza rujna listopada prosinca unatoč
    """,
    ("srp_Latn", "bos"): "vreme gde posle pre uvek deo dve dece deca mesto meseca predsednik ovde svetu čovek rešenje",
}
SHIBBOLETH_COUNT = 5.0
SHIBBOLETH_PENALTY = -7.0


class Example(NamedTuple):
    label: str
    text: str
    weight: float = 1.0


class Table(NamedTuple):
    """Evidence by feature and label. A feature is a character n-gram, or a whole word after a space."""

    features: list[str]
    rates: Any
    """Sparse: the share of each label's features that each feature makes up."""


def _read(path: Path) -> list[dict[str, Any]]:
    if not path.exists():
        return []
    with gzip.open(path, "rt", encoding="utf-8") as lines:
        return [json.loads(line) for line in lines]


def _primary(data: Path) -> Iterator[Example]:
    for name in ("train", "wide_train"):
        for row in _read(data / f"langid/{name}.jsonl.gz"):
            yield Example(f"{row['lang']}_{row['script']}", row["text"])
            if row["lang"] in BARE:
                bare = unicodedata.normalize("NFD", row["text"].translate(str.maketrans("ıđĐłŁ", "idDlL")))
                yield Example(f"{row['lang']}_Latn", bare.encode("ascii", "ignore").decode(), BARE_WEIGHT)
    for row in _read(data / "locale/train.jsonl.gz"):
        if row["source"] == "dslcc" and row["lang"] in ("bos", "hrv", "srp", "por", "spa"):
            yield Example(f"{row['lang']}_Latn", row["text"], SECONDARY_WEIGHT)
    for name in ("nusa_paragraphs", "storybooks"):
        for row in _read(data / f"web/text/{name}.jsonl.gz"):
            if row["lang"] in DECOYS:
                yield Example(DECOYS[row["lang"]], row["text"])


def _secondary(data: Path) -> Iterator[tuple[str | None, str]]:
    """Texts whose language is given for the whole, and may be wrong for a line."""
    for row in _read(data / "web/text/hplt_unrated.jsonl.gz"):
        yield row["crawl_lang"], row["text"]
    for name in ("web/text/nusa_paragraphs", "web/text/storybooks", "web/text/thaigov", "norms/documents_train",
                 "norms/statements_train", "dialogues/lookalikes_train", "dialogues/in_text_train"):  # fmt: skip
        for row in _read(data / f"{name}.jsonl.gz"):
            # The evaluation data holds other cuts of these two sources.
            if row["source"] not in ("udhr", "sib200"):
                yield language_code(row["lang"]), row["text"]
    for row in _read(data / "dialogues/published_train.jsonl.gz"):
        yield language_code(row["lang"]), " ".join(turn["text"] for turn in row["turns"])
    for row in _read(data / "dialogues/forum_pages_train.jsonl.gz"):
        yield "eng", row["main_content"][:3000]


def _features(word: str) -> list[str]:
    padded = f"<{word}>"
    longer = (padded[start : start + n] for n in range(2, MAX_N + 1) for start in range(len(padded) - n + 1))
    return [f" {word}", *word, *longer]


def _matrix(rows: Iterator[dict[str, float]], columns: dict[str, int]) -> Any:
    """Sparse rows. New keys are added to `columns`."""
    values, indices, ends = array("f"), array("i"), [0]
    for row in rows:
        indices.extend([columns.setdefault(key, len(columns)) for key in row])
        values.extend(row.values())
        ends.append(len(indices))
    return sparse.csr_matrix((values, indices, ends), shape=(len(ends) - 1, len(columns)))


def _word_counts(text: str) -> dict[str, float]:
    counts: dict[str, float] = defaultdict(float)
    for position, word in enumerate(split_words(text)):
        counts[word.lower()] += NAME_WEIGHT if position and word[0].isupper() else 1.0
    return counts


def _count(data: Path) -> tuple[list[str], Table]:
    """Count the primary text, and then each secondary line on which those counts bear out its language."""
    examples = list(_primary(data))
    examples += [Example(own, words, SHIBBOLETH_COUNT) for (own, _), words in SHIBBOLETHS.items()]
    labels = _deal(sorted({example.label for example in examples}))
    lines = [(code, line) for code, text in _secondary(data) for line in text.splitlines() if len(line) > 20]
    vocabulary: dict[str, int] = {}
    features: dict[str, int] = {}
    texts = _matrix(map(_word_counts, [*(e.text for e in examples), *(line for _, line in lines)]), vocabulary)
    spelling = _matrix((dict(Counter(_features(word))) for word in vocabulary), features)

    def by_word(members: list[tuple[int, int, float]]) -> Any:
        label, text, weight = np.array(members).reshape(-1, 3).T
        cells = (label.astype(int), text.astype(int))
        return sparse.csr_matrix((weight, cells), shape=(len(labels), texts.shape[0])) @ texts

    def rates(words: Any) -> Any:
        counts = words @ spelling
        return (sparse.diags(1 / np.asarray(counts.sum(axis=1)).ravel()) @ counts).T.tocsr().astype(np.float32)

    primary = by_word([(labels.index(example.label), row, example.weight) for row, example in enumerate(examples)])
    evidence = rates(primary)
    evidence.data = np.log1p(evidence.data / SMOOTHING)
    readings = (texts[len(examples) :] @ spelling @ evidence).toarray().argmax(axis=1)
    accepted = []
    for row, ((code, _), reading) in enumerate(zip(lines, readings, strict=True), len(examples)):
        # Between the closest neighbours the first counts are too weak to overrule the source.
        agrees = labels[reading][:3] == code or {labels[reading][:3], code} in ({"ind", "zsm"}, {"zho", "yue"})
        if agrees and (label := f"{code}_{labels[reading][4:]}") in labels:
            accepted.append((labels.index(label), row, SECONDARY_WEIGHT))
    secondary = by_word(accepted).tocoo()
    if "eng_Latn" in labels:
        # Web text is full of English. Learned as the language's own, it would hide code-mixing.
        spelt = spelling[secondary.col]
        scores = spelt @ evidence
        own = np.asarray(scores[np.arange(secondary.nnz), secondary.row]).ravel()
        lead = scores[:, labels.index("eng_Latn")].toarray().ravel() - own
        secondary.data[lead > ENGLISH_LEAD * np.asarray(spelt.sum(axis=1)).ravel()] = 0
    return labels, Table(list(features), rates(primary + secondary))


def _deal(labels: list[str]) -> list[str]:
    """Spread rivals over the subvectors, where they don't compete for the same centroids."""
    ranked = sorted(labels, key=lambda label: (label[4:8], label[:3] not in FAVOURED))
    hands = -(-len(ranked) // SUBVECTOR)
    return [label for hand in range(hands) for label in ranked[hand::hands]]


def _prune(labels: list[str], table: Table) -> Table:
    """Keep the features that say most about the languages that use them. Words come first, as fastText has it."""
    gain = table.rates.tocoo()
    background = np.asarray(table.rates.mean(axis=1)).ravel()
    gain.data = gain.data * np.log(gain.data / background[gain.row]).clip(0)
    is_word = np.array([feature[0] == " " for feature in table.features])
    importance = gain @ np.array([3.0 if label[:3] in FAVOURED else 1.0 for label in labels])
    best = np.argsort(-importance * np.where(is_word, WORD_WEIGHT, 1), kind="stable")[:ROWS]
    best = best[importance[best] > 0]
    buckets = {_bucket(table.features[row]): row for row in best[::-1] if not is_word[row]}
    kept = [*best[is_word[best]], *buckets.values()]
    return Table([table.features[row] for row in kept], table.rates[kept])


def _bucket(ngram: str) -> int:
    """fastText's FNV-1a, which reads bytes as signed."""
    state = 2166136261
    for byte in ngram.encode():
        state = (state ^ (byte | 0xFFFFFF00 if byte > 127 else byte)) * 16777619 & 0xFFFFFFFF
    return state % BUCKETS


def _weights(labels: list[str], table: Table) -> tuple[Floats, Floats]:
    """Each feature's row, and how much an error in that row matters."""
    rates = table.rates.toarray()
    background = rates.mean(axis=1, keepdims=True)
    evidence = np.log1p(rates / SMOOTHING)
    rows = np.hstack([evidence, np.log1p(background / SMOOTHING) + BACKGROUND_LEAD, np.ones_like(background)])
    care = np.sqrt(rates.max(axis=1))
    index = {feature: row for row, feature in enumerate(table.features)}
    for (_, other), words in SHIBBOLETHS.items():
        marked = [index[key] for word in words.split() if (key := word if len(word) == 1 else f" {word}") in index]
        for column in (column for column, label in enumerate(labels) if label[:3] == other):
            rows[marked, column] = SHIBBOLETH_PENALTY
    return rows, care


def _quantise(rows: Floats, care: Floats) -> tuple[NDArray[np.uint8], list[Floats]]:
    """Product quantisation in which zero, by far the commonest subvector, stays exact."""
    codes, books = [], []
    for start in range(0, rows.shape[1], SUBVECTOR):
        part = rows[:, start : start + SUBVECTOR]
        used = part.any(axis=1)
        points, inverse = np.unique(part[used].round(1), axis=0, return_inverse=True)
        book, code = np.zeros((256, part.shape[1]), np.float32), np.zeros(len(rows), np.uint8)
        if len(points):
            means = KMeans(min(255, len(points)), n_init=1, max_iter=20, random_state=0)
            means.fit(points, sample_weight=np.bincount(inverse.ravel(), care[used]))
            book[1 : means.n_clusters + 1] = means.cluster_centers_
            code[used] = means.labels_[inverse.ravel()] + 1
        codes.append(code)
        books.append(book)
    return np.stack(codes, axis=1), books


def _shortfall(table: Table, rows: Floats, codes: NDArray[np.uint8], books: list[Floats]) -> Floats:
    """What quantisation takes from each label on its own text. Left alone, it would decide between close relatives."""
    decoded = np.hstack([book[code] for book, code in zip(books, codes.T, strict=True)])
    usage = sparse.diags([WORD_WEIGHT if feature[0] == " " else 1.0 for feature in table.features]) @ table.rates
    lost: Floats = np.asarray(usage.multiply((rows - decoded)[:, :-2]).sum(axis=0) / usage.sum(axis=0)).ravel()
    return lost


def _serialise(labels: list[str], table: Table) -> Iterator[bytes]:
    """fastText's file format, version 12: arguments, dictionary, quantised input matrix, dense output matrix."""
    rows, care = _weights(labels, table)
    codes, books = _quantise(rows, care)
    priors = [PRIORS.get(label, 0.0) for label in labels] + _shortfall(table, rows, codes, books)
    labels = [*labels, BACKGROUND]
    words = [COUNTED, "</s>", *(feature[1:] for feature in table.features if feature[0] == " ")]
    buckets = [_bucket(feature) for feature in table.features if feature[0] != " "]
    codes = np.vstack([np.zeros((2, len(books)), np.uint8), codes])
    dim, softmax, supervised = len(labels) + 1, 3, 3
    yield struct.pack("<2i", 793712314, 12)
    yield struct.pack("<12id", dim, 5, 1, 1, 5, 1, softmax, supervised, BUCKETS, 1, MAX_N, 100, 1e-4)
    yield struct.pack("<3i2q", len(words) + len(labels), len(words), len(labels), len(codes), len(buckets))
    yield from (word.encode() + struct.pack("<xqb", 1, 0) for word in words)
    yield from (f"__label__{label}".encode() + struct.pack("<xqb", 1, 1) for label in labels)
    yield from (struct.pack("<2i", bucket, row) for row, bucket in enumerate(buckets))
    yield struct.pack("<2?2qi", True, True, len(codes), dim, codes.size) + codes.tobytes()
    yield struct.pack("<4i", dim, len(books), SUBVECTOR, books[-1].shape[1])
    yield from (book.astype("<f4").tobytes() for book in books)
    # fastText multiplies each row by a quantised norm, which here sets words apart from n-grams.
    yield b"\1" * len(words) + b"\0" * len(buckets)
    yield struct.pack("<4i256f", 1, 1, 1, 1, 1.0, *[WORD_WEIGHT] * 255)
    output = np.eye(len(labels), dim)
    output[:-1, -1] = priors
    # The factor gives plain fastText sensible probabilities for a sentence.
    yield struct.pack("<?2q", False, *output.shape) + (15 * output).astype("<f4").tobytes()


def _language_names() -> list[str]:
    """The words of which language menus are made: CLDR's names for each language, in itself and in English."""
    names = list(Locale("en").languages.values())
    for identifier in localedata.locale_identifiers():
        if identifier.count("_") == 0 or identifier[-4:].istitle():
            locale = Locale.parse(identifier)
            names += [locale.languages.get(locale.language, ""), locale.get_display_name() or ""]
    names += ["Bahasa Melayu Malaysia Basa Jawa Sunda Baso Minangkabau Brasil Bokmål Nynorsk Simple 简体中文 繁體中文"]
    return sorted({word.lower() for name in names for word in split_words(name) if len(word.encode()) > 2} - {"and"})


def train(data: Path, out: Path) -> None:
    """Write `language.ftz` and `language.names.txt` into the folder `out`."""
    if not (data / "langid/train.jsonl.gz").exists():
        raise SystemExit(f"{data} has no langid/train.jsonl.gz. Pass the folder that holds langid/ as --data.")
    labels, table = _count(data)
    out.mkdir(parents=True, exist_ok=True)
    files = {
        "language.names.txt": "".join(f"{name}\n" for name in _language_names()).encode(),
        "language.ftz": b"".join(_serialise(labels, _prune(labels, table))),
    }
    for name, content in files.items():
        draft = out / f"{name}.part"
        draft.write_bytes(content)
        draft.replace(out / name)


def main() -> None:
    parser = argparse.ArgumentParser(description="Build the embedded language model.")
    parser.add_argument("--data", type=Path, required=True, help="the folder that holds langid/")
    parser.add_argument("--out", type=Path, default=Path(__file__).parents[1] / "folkways/models")
    arguments = parser.parse_args()
    train(arguments.data, arguments.out)


if __name__ == "__main__":
    main()
