"""The tables that hold items, and what the jobs find out about them."""

import pyarrow as pa

from folkways.lake.schema import Table
from folkways.udfs.columns import BYTES, FLAG, FLOAT, INT, LONG, TEXT, TEXTS, TIME, Column, listing
from folkways.udfs.signals.builtin import BUILT_IN

BATCH = Column("batch", INT, "The group of input files that the row belongs to.")
RELEASE = Column("release", TEXT, "The release's name, such as `r0001`.")
ITEM_ID = Column("item_id", TEXT, "A hash of the `doc_id`, the kind and the text. A document's is its `doc_id`.")
KIND = Column("kind", TEXT, "`document`, `dialogue`, `norm` or `picture`.")
TIMES = {"time": TIME, "start_seconds": pa.float64(), "end_seconds": pa.float64()}
"""When a post or a turn was written, and its place in a recording."""
SPLIT = Column("split", TEXT, "`train`, `validation` or `test`.")
BRIEF_ID = Column("brief_id", TEXT, "The brief, by a hash of its content.")
DRAFT = Column("draft", FLAG, "True if its brief has a part or a norm that reviewers had not verified.")
GROUNDS = Column(
    "grounds",
    listing(kind=TEXT, item_id=TEXT, source=TEXT, doc_id=TEXT, url=TEXT, host=TEXT, author=TEXT, review=TEXT),
    "What its brief is made of: each `scenario`, `persona`, `value`, `norm`, `passage` or source `dialogue`, with the "
    "page that it comes from, and its status when the brief was drawn. A part of the frame has no `author` here.",
)

DOCUMENTS = Table("documents", "readable record", "spark", "batch", (
    Column("doc_id", TEXT, "128 bits of a hash over the URL, the input's own id and the decoded payload."),
    Column("record_id", TEXT, "The input's own id."),
    Column("source_uri", TEXT, "The first file that had the record."),
    Column(
        "source_offset",
        LONG,
        "The byte at which its gzip member starts, else its line, row or record number. "
        "In an archive, its member's number times 10^12 is added.",
    ),
    Column("url", TEXT, "The page's address."),
    Column("host", TEXT, "The address's host."),
    Column("site", TEXT, "The registrable domain, else the host, a recording's hash or `doc_id`. Splits go by it."),
    Column("fetched_at", TIME, "When the page was crawled."),
    Column(
        "media",
        TEXT,
        "What the payload was: `html`, `text`, `subtitles`, a `conversation` from a dump or a chat, or a dataset's "
        "`dialogue` or `norm`.",
    ),
    Column("title", TEXT, "The page's title."),
    Column("text", TEXT, "The main text: NFC, with personal data masked."),
    Column("withheld", TEXT, "Why the text is not stored: `language` or `takedown`."),
    Column("masked", INT, "How many pieces of personal data were masked."),
    Column("thread", listing(speaker=TEXT, text=TEXT, reply_to=INT, **TIMES), "Its posts, or a dataset's turns."),
    Column("thread_form", TEXT, "`forum`, `qa`, `comments`, `chat`, `transcript`, `subtitles` or `dataset`."),
    Column(
        "labels",
        listing(turn=INT, name=TEXT, value=TEXT),
        "The labels that a dataset gave the item, or one of its turns. They are the source's, not a reviewer's.",
    ),
    Column("metadata", TEXT, "The input's unmapped fields, as JSON."),
    Column(
        "truncated",
        TEXTS,
        "The caps that cut the page short: `tags`, `posts`, `post_text`, `norm_search` or `dialogue_search`. A norm "
        "also has `norms` if its page had too many. Null if there is none.",
    ),
    Column("repairs", TEXTS, "What was repaired in the page's text: `mojibake` or `zawgyi`. Null if nothing was."),
    Column("author", TEXT, "For a contribution, its writer's pseudonym, or `model:` and the model's name."),
    Column("parent_id", TEXT, "For a reviewer's correction, the item that it corrects."),
    Column("page_id", TEXT, "For a reviewer's correction, the `doc_id` that its first ancestor came from."),
    Column("ancestors", TEXTS, "For a reviewer's correction, each item that it comes from, with its parent last."),
    Column("brief_id", TEXT, "For a composed dialogue or a correction of one, the brief that it was written for."),
    DRAFT,
    Column("recording_id", TEXT, "For a transcript or a correction of one, its recording: a hash of the audio files."),
    Column("transcribed_by", TEXT, "The model that wrote the transcript. Null if the text is not machine-transcribed."),
    Column("fault", TEXT, "The check that its recording failed, such as `clipped` or `off_prompt`."),
    Column(
        "pictures",
        listing(
            **dict.fromkeys(("media", "url", "caption", "alt", "heading"), TEXT),
            **{"width": INT, "height": INT, "licence": TEXT, "credit": TEXT, "opt_outs": TEXT, "declared": FLAG},
        ),
        "Up to 100 of its [images and videos](pictures.md), as the page describes them. Null if it has none.",
    ),
    *(column for signal in BUILT_IN for column in signal.columns),
    BATCH,
))  # fmt: skip

FROM_PAGE = DOCUMENTS.pick(
    "doc_id url host site language script language_score region locale origin opt_outs spam_share adult_share "
    "truncated repairs author parent_id page_id ancestors"
)
METHOD = Column(
    "method",
    TEXT,
    "`mined` from a page, `supplied` by a dataset, `contributed` by a reviewer, or `composed` for a brief.",
)
_OWN = (
    METHOD,
    *DOCUMENTS.pick("labels culture community culture_evidence words text_hash spelling_hash signature batch"),
    Column("outdated", FLAG, "True if `mine` no longer finds it, and keeps it because reviewers were shown it."),
    Column("replaces", TEXTS, "The outdated items whose place on the page it takes. Null if there is none."),
)

DIALOGUES = Table("dialogues", "dialogue", "spark", "batch", (
    ITEM_ID,
    Column(
        "form",
        TEXT,
        "`forum`, `qa`, `comments`, `interview`, `transcript`, `play`, `chat`, `subtitles`, `prose` or `dataset`. "
        "What was written for a brief is `composed`, `localized`, a `question` or a `story`.",
    ),
    Column(
        "turns",
        listing(speaker=TEXT, text=TEXT, start=INT, end=INT, reply_to=INT, **TIMES, speaker_from=TEXT, context=TEXT),
        "Each turn's speaker and text, and what is known of its place, its time and its context.",
    ),
    Column("usable", FLOAT, "How likely it is to be conversation that can be understood alone, from 0 to 1."),
    Column("marks", listing(kind=TEXT, term=TEXT), "What makes the dialogue culturally specific."),
    *DOCUMENTS.pick("brief_id draft recording_id transcribed_by fault"),
    *FROM_PAGE,
    *_OWN,
))  # fmt: skip

NORMS = Table("norms", "norm candidate", "spark", "batch", (
    ITEM_ID,
    Column("text", TEXT, "One sentence, without markup."),
    Column("start", INT, "Its first character in the page's text; null if the page writes it differently."),
    Column("end", INT, "The character after its last."),
    Column("before", TEXT, "The sentence before it."),
    Column("after", TEXT, "The sentence after it."),
    Column("nearby", TEXTS, "Up to three sentences on each side of it, in order, without the lines in `headings`."),
    Column("headings", TEXTS, "The page's title, then the nearest heading above it, as far as it has them."),
    Column("occasion", TEXT, "When it applies, in the page's words, such as `wedding`. Null if nothing shows it."),
    Column("occasion_from", TEXT, "Where the page names the occasion: `sentence`, `heading` or `title`."),
    Column("provinces", TEXTS, "The provinces where a norm's community is at home. Null if it has no such home."),
    Column("norm_kind", TEXT, "`expected`, `forbidden` or `customary`; null without a cue."),
    Column("cue", TEXT, "The phrase that marks it as a norm; null if it was taken only for its page's subject."),
    Column("negated", FLAG, "Whether the cue is negated, as in `not forbidden`."),
    Column("stance", TEXT, "`against` if it forbids or denies the behaviour that it names, else `for`."),
    Column("stereotype", FLAG, "Whether it generalises about what a group of people is."),
    Column("customs_signal", FLOAT, "How much its page is about customs, manners and occasions, from 0 to 1."),
    *FROM_PAGE,
    *_OWN,
))  # fmt: skip

SIGHTINGS = Table("sightings", "repeat of a record", "spark", "batch", (
    *DOCUMENTS.pick("doc_id"),
    Column("source_uri", TEXT, "Another file that has the record. It becomes the source if the first file changes."),
    *DOCUMENTS.pick("source_offset fetched_at opt_outs batch"),
))  # fmt: skip

QUARANTINE = Table("quarantine", "unreadable record or file", "spark", "batch", (
    Column("source_uri", TEXT, "The file."),
    *DOCUMENTS.pick("source_offset"),
    Column("reason", TEXT, "A short, stable code."),
    Column("detail", TEXT, "The cause and the remedy. It never quotes the record."),
    BATCH,
))  # fmt: skip

ROBOTS = Table("robots", "robots.txt, tdmrep.json or redirect in the crawl", "spark", "batch", (
    Column("rules", TEXT, "A robots.txt without its comments, or a tdmrep.json as lines. Null if none was served."),
    *DOCUMENTS.pick("host fetched_at source_uri batch"),
    Column("file", TEXT, "`robots.txt` (also if null), `tdmrep.json`, or `other`, which counts only after a redirect."),
    Column("address", TEXT, "A hash of the address that was fetched."),
    Column("redirects_to", TEXT, "The `address` that it redirects to."),
))  # fmt: skip

DUPLICATES = Table("duplicates", "item that has a copy", "spark", None, (
    ITEM_ID,
    KIND,
    Column("cluster_id", TEXT, "The smallest `item_id` among the copies."),
    Column("cluster_size", LONG, "How many copies there are, this one included."),
    Column(
        "links",
        listing(item_id=TEXT, weight=LONG),
        "The copies that it was matched with directly, and how many times. A link is listed at only one of its ends.",
    ),
))  # fmt: skip

SCORES = Table("scores", "item and head", "deltalake", "batch", (
    ITEM_ID,
    Column("head", TEXT, "`norm`, `alone`, `stereotype`, `relevance`, `topic`, or a classifier's name."),
    Column("label", TEXT, "What the score is the probability of."),
    Column("score", FLOAT, "From 0 to 1."),
    Column("model", TEXT, "The model, with its revision."),
    Column("estimated", FLAG, "Whether the cascade gave this score, and spared the item the encoder."),
    Column("input_hash", LONG, "A hash of the models and of all that they read. While it holds, the row is kept."),
    *DOCUMENTS.pick("doc_id batch"),
))  # fmt: skip

EMBEDDINGS = Table("embeddings", "norm that is not mined or is encoded and scores 0.1 or more", "deltalake", "batch", (
    ITEM_ID,
    Column("embedding", BYTES, "A unit vector of 16-bit floats. The norm is embedded without its negation."),
    *SCORES.pick("model input_hash doc_id batch"),
))  # fmt: skip

DOCUMENT_VECTORS = Table("document_vectors", "document that semantic dedupe compares", "deltalake", "batch", (
    ITEM_ID,
    Column("embedding", BYTES, "A unit vector of 16-bit floats for each third of the text, end to end."),
    Column("letters", INT, "The text's length, in which a Chinese, Japanese or Korean character counts as three."),
    Column("numbers", pa.list_(INT), "The hashes of up to 64 of the numbers in the text."),
    *SCORES.pick("model input_hash"),
    *DOCUMENTS.pick("doc_id url host batch"),
))  # fmt: skip

SEMANTIC_PAIRS = Table("semantic_pairs", "pair of documents that say the same", "spark", None, (
    Column("doc_id", TEXT, "The document with the greater id. One member stands for a cluster of `duplicates`."),
    Column("other_id", TEXT, "The other document."),
    Column("relation", TEXT, "`rewrite` if they are in one language, else `translation`."),
    Column("similarity", FLOAT, "The mean cosine of their corresponding thirds, once each language's mean is removed."),
))  # fmt: skip

CONTAMINATION = Table("contamination", "item that contains a benchmark's question", "spark", "batch", (
    ITEM_ID,
    Column("benchmark", TEXT, "The benchmark's name."),
    Column("question_id", TEXT, "The question's id, else its line or row."),
    BATCH,
))  # fmt: skip

DECISIONS = Table("decisions", "item", "spark", "kind", (
    ITEM_ID,
    KIND,
    Column("kept", FLAG, "Whether the item may be released."),
    Column("reason", TEXT, "The first rule that dropped it."),
    Column("duplicate_of", TEXT, "The survivor of its cluster, or the document that it rewrites or translates."),
    *DUPLICATES.pick("cluster_id cluster_size"),
    Column("semantic_id", TEXT, "An id shared with its rewrites and translations. Null if none was found."),
    Column("translations", TEXTS, "The other languages in which the lake has the document. Null if none was found."),
    *CONTAMINATION.pick("benchmark question_id"),
    Column("review", TEXT, "`unreviewed`, `verified`, `rejected`, `contested` or `stale`; null for a document."),
    Column(
        "votes",
        pa.struct(dict.fromkeys(("yes", "some", "no_longer", "no"), INT)),
        "How many reviewers accept it, say that it is true for some, or no longer, or reject it. Null if none has.",
    ),
    Column("score", FLOAT, "The model's `norm` score for a norm, and its `relevance` score otherwise."),
    Column("estimated", FLAG, "True if `score` is from the cascade or a document's customs signal, not the encoder."),
    Column(
        "topic",
        TEXT,
        "The topic that reviewers give it, else its author's, else the model's `topic` label. A document with a "
        "`score` under 0.5 has none.",
    ),
    *DOCUMENTS.pick("doc_id site language script region locale culture origin words parent_id page_id"),
    *NORMS.pick("provinces"),
))  # fmt: skip

NORM_MEMBERS = Table("norm_members", "kept norm", "spark", None, (
    Column("group_id", TEXT, "The `item_id` of the group's representative."),
    ITEM_ID,
    Column("agrees", FLAG, "Whether its stance is the representative's."),
    Column("similarity", FLOAT, "The cosine of its embedding with the representative's."),
    *NORMS.pick("text language doc_id url host site"),
    Column("subject", TEXT, "What it was grouped within: a culture and community, or one topic of a large culture."),
))  # fmt: skip

NORM_GROUPS = Table("norm_groups", "group of norms that say the same thing about one culture", "spark", None, (
    *NORM_MEMBERS.pick("group_id"),
    Column("text", TEXT, "The representative: the member with the best `norm` score."),
    *NORMS.pick("language stance culture community provinces occasion doc_id"),
    Column("topic", TEXT, "The representative's topic."),
    Column("score", FLOAT, "The representative's `norm` score."),
    Column("members", LONG, "Its rows in `norm_members`."),
    Column("languages", TEXTS, "Their languages."),
    Column("support", LONG, "Distinct sites with a member that agrees. Reposts count once."),
    Column("dissent", LONG, "Distinct sites with a member of the opposite stance."),
    Column("distinctiveness", FLOAT, "One minus the cosine with the nearest group of another culture."),
    Column("nearest_culture", TEXT, "That culture."),
    *EMBEDDINGS.pick("embedding model"),
))  # fmt: skip

_CURATED = (
    RELEASE,
    SPLIT,
    ITEM_ID,
    *DOCUMENTS.pick("doc_id url host site language script region locale culture community culture_evidence origin"),
    *DOCUMENTS.pick("words licence credit fetched_at record_id source_uri source_offset"),
    *DUPLICATES.pick("cluster_size"),
    *DECISIONS.pick("score topic"),
    Column("repeats", INT, "How often a training mix takes the row: 1, or more where its stratum is upsampled."),
    Column("scores", listing(head=TEXT, label=TEXT, score=FLOAT, model=TEXT), "The item's rows of `scores`."),
    Column(
        "signals",
        listing(name=TEXT, value=pa.float64(), label=TEXT),
        "The page's plug-in signals, as `SIGNAL_COLUMN`. A number is in `value`, and a text in `label`.",
    ),
)
_REVIEWED = (*DECISIONS.pick("review votes"), *DOCUMENTS.pick("author parent_id page_id"))
CURATED = {
    kind: Table(f"curated_{kind}s", f"{kind} in a release", "spark", "release", (*own, *_CURATED))
    for kind, own in {
        "document": (
            *DOCUMENTS.pick("title text language_score junk_score recording_id transcribed_by"),
            *DECISIONS.pick("estimated semantic_id translations"),
        ),
        "dialogue": (
            *DIALOGUES.pick("form turns usable marks method labels brief_id draft recording_id transcribed_by"),
            GROUNDS,
            *_REVIEWED,
        ),
        "norm": (
            *NORMS.pick("text before after start end norm_kind cue negated stance occasion provinces method labels"),
            *_REVIEWED,
        ),
    }.items()
}

PLACEMENTS = Table("placements", "item ever published", "spark", "release", (
    ITEM_ID,
    *DOCUMENTS.pick("site"),
    SPLIT,
    Column("release", TEXT, "The first release that had it. Pruning keeps the row, so that splits never change."),
    Column("text_hash", TEXT, "A hash of its text, which keeps this split at any address. A changed text adds a row."),
    Column("signature", BYTES, "Its MinHashes, by which near copies keep this split too. `forget` erases them."),
    Column("doc_id", TEXT, "Its page."),
))  # fmt: skip

ITEMS = {"document": DOCUMENTS, "dialogue": DIALOGUES, "norm": NORMS}
SEMANTIC_TABLES = (DOCUMENT_VECTORS, SEMANTIC_PAIRS)
DATA_TABLES = (
    *ITEMS.values(), SIGHTINGS, QUARANTINE, ROBOTS, DUPLICATES, SCORES, EMBEDDINGS, CONTAMINATION, DECISIONS,
    NORM_GROUPS, NORM_MEMBERS, *CURATED.values(), PLACEMENTS, *SEMANTIC_TABLES,
)  # fmt: skip


def id_column(kind: str) -> str:
    """The column that identifies an item in its kind's table."""
    return "doc_id" if kind == "document" else "item_id"
