"""Turns an input record into a document: its ids, its main text with personal data masked, and its thread."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace

from folkways.conf.inputs import InputSpec
from folkways.conf.settings import IngestSettings
from folkways.udfs.batches import Row
from folkways.udfs.extract.chats import exported_chat
from folkways.udfs.extract.chats.pages import exported_page
from folkways.udfs.extract.conversations import chat_metadata, conversation_page, handles_of
from folkways.udfs.extract.datasets import cast_of, masked_labels, masked_metadata, payload_of, thread_of
from folkways.udfs.extract.html import extract
from folkways.udfs.extract.page import CONVERSATION, Markup, Page, Stated, Supplied, Thread
from folkways.udfs.extract.pictures import masked_pictures, picture_rows
from folkways.udfs.extract.posts import cut_into_posts, post_row
from folkways.udfs.extract.repairs import repaired, repaired_html
from folkways.udfs.extract.sites import host_of, site_of
from folkways.udfs.extract.source_columns import INPUT_STATEMENTS, MARKUP_EVIDENCE, MARKUP_FIELDS
from folkways.udfs.identity import content_id
from folkways.udfs.text.caps import search_caps
from folkways.udfs.text.composed import composed
from folkways.udfs.text.masking import mask
from folkways.udfs.text.masking.metadata import mask_metadata
from folkways.udfs.text.normal_forms import nfc

OF_POSTS = (CONVERSATION, "subtitles")
"""The media whose text is their posts, with a line break between them."""


@dataclass(frozen=True)
class Extractor:
    """Extracts one record at a time. Signals are computed afterwards, a batch at a time."""

    settings: IngestSettings
    is_forgotten: Callable[[str, str | None, str | None], bool]
    """Whether a takedown covers a `doc_id`, URL and host."""
    is_forgotten_text: Callable[[str | None, str], bool] = lambda host, text: False
    """Whether a masked text has been taken down from a host's site."""
    is_forgotten_picture: Callable[[str], bool] = lambda url: False
    """Whether a takedown covers a picture's own address."""

    def row(
        self,
        body: str,
        media: str,
        url: str | None,
        record_id: str | None,
        headers: Mapping[str, str],
        spec: InputSpec,
        supplied: Supplied | None = None,
        stated: Stated | None = None,
        thread: Thread | None = None,
        metadata: str | None = None,
    ) -> Row:
        """The record's row of `documents` before signals, with the source columns."""
        body, encoded = composed(body)  # The hash and the HTML parser both read UTF-8.
        hashed = payload_of(body, supplied) if supplied else encoded
        doc_id = content_id(url, record_id, hashed)
        url = url or (stated.url if stated else None)
        host = host_of(url)
        row: Row = {"doc_id": doc_id, "record_id": record_id, "url": url, "host": host, "media": media}
        row |= {
            "site": site_of(host) if host else (stated and stated.site) or doc_id,
            "language": "und",
            "origin": "unknown",
        }
        forgotten = row | {"withheld": "takedown"}
        if self.is_forgotten(doc_id, url, host):
            return forgotten

        def extracted(html: bytes) -> Page:
            return extract(html, url, headers, self.settings.extractor)

        if stated and stated.escaped and media == "text" and "&" in body:
            if self.is_forgotten_text(host, mask(body.strip())[0]):  # An older lake stored the text escaped.
                return forgotten
            body = nfc(body.replace("&lt;", "<").replace("&gt;", ">").replace("&amp;", "&"))
        title = stated.title if stated else None
        given, as_supplied = extracted(encoded) if media == "html" else Page(body, title, thread=thread), supplied
        if media == "html":
            page, repairs = repaired_html(given, body, extracted)
            page = replace(page, text=nfc(page.text))  # A character reference can be a combining mark.
        else:
            page, supplied, repairs = repaired(given, supplied)
        if repairs and any(self.is_forgotten_text(host, text) for text in _unrepaired(given, as_supplied)):
            return forgotten
        if not supplied and (chat := _as_chat(body, media, page)):
            if any(self.is_forgotten_text(host, text) for text in _unrepaired(page, None)):  # As an older lake had it.
                return forgotten
            # A chat that was read from the page's text has been repaired with it.
            page, _, repairs = (chat, None, repairs) if chat.text else repaired(chat, None)
            media = CONVERSATION
        if media == CONVERSATION:
            handles = handles_of(page.thread) if page.thread else None
            if handles and page.thread and page.thread.form == "chat":
                row["record_id"] = record_id and handles.replaced(record_id, in_prose=False)
                metadata = chat_metadata(metadata, handles)
            page = conversation_page(page, handles)
        unmasked = page.text.strip()
        text, masked = mask(unmasked, keep_lines=media in OF_POSTS or bool(supplied and supplied.turns))
        row |= {
            "media": media,
            "metadata": masked_metadata(metadata, as_supplied),
            "text": text,
            "masked": masked,
            "title": _clean(page.title) if page.title else None,
            "thread": _posts(page.thread, text if media in OF_POSTS else None) if page.thread else None,
            "thread_form": page.thread.form if page.thread else None,
            "pictures": picture_rows(page.pictures, self.is_forgotten_picture, bool(repairs)),
            "truncated": [*page.truncated, *([] if supplied else search_caps(text, media != CONVERSATION))] or None,
            "repairs": repairs or None,
            "origin_evidence": [MARKUP_EVIDENCE + mark for mark in page.markup.translation_marks],
            "unmasked_text": unmasked,
            "markup": {name: getattr(page.markup, name) for name in MARKUP_FIELDS},
            "declared": {name: getattr(spec, name) for name in INPUT_STATEMENTS},
        }
        if stated:
            row["markup"]["licence"] = page.markup.licence or (stated.licence and _clean(stated.licence))
            row["markup"]["opt_outs"] = page.markup.opt_outs + stated.opt_outs
            row["declared"]["origin"] = stated.origin or spec.origin
        if supplied:
            cast = cast_of(supplied)
            row["labels"] = [label._asdict() for label in masked_labels(supplied, cast)]
            row["declared"]["layout"] = supplied.layout
            if supplied.turns:
                renamed = cast.text(text)
                row |= {"text": renamed, "thread": thread_of(supplied, renamed, cast), "thread_form": "dataset"}
        # An older lake stored, and so forgot, a dialogue's text with its names.
        return forgotten if any(self.is_forgotten_text(host, stored) for stored in {text, row["text"]}) else row


def masked_again(row: Row) -> Row:
    """A stored document under the current masking rules, which may find more than those that it was stored under."""
    text, count = mask(row["text"])
    thread = row["thread"] and [post | {"text": _clean(post["text"])} for post in row["thread"]]
    is_its_posts = row["thread_form"] == "dataset" or (thread and row["media"] in OF_POSTS)
    return row | {
        "text": "\n".join(post["text"] for post in thread) if is_its_posts else text,
        "masked": row["masked"] + count,
        "title": row["title"] and _clean(row["title"]),
        "thread": thread,
        "pictures": masked_pictures(row["pictures"]),
        "metadata": mask_metadata(row["metadata"]),
    }


def _as_chat(body: str, media: str, page: Page) -> Page | None:
    """The page with its chat as its thread and with no title, if the record is what a chat app exports."""
    if media == "html" and (chat := exported_page(body)):
        # The rest of the markup describes the app.
        return Page("", markup=Markup(licence=page.markup.licence, opt_outs=page.markup.opt_outs), thread=chat)
    if media in ("text", "html") and not page.thread and (chat := exported_chat(page.text)):
        return replace(page, title=None, thread=chat, pictures=())
    return None


def _unrepaired(page: Page, supplied: Supplied | None) -> set[str]:
    """The texts by which a lake that stored this record without repairs may have forgotten it."""
    text, _ = mask(nfc(page.text).strip(), keep_lines=bool(supplied and supplied.turns))
    return {text, cast_of(supplied).text(text)} if supplied and supplied.turns else {text}


def _clean(text: str) -> str:
    return mask(nfc(text))[0]


def _posts(thread: Thread, masked: str | None) -> list[Row]:
    """The rows of `thread`. `masked` is the stored text of a record that consists of its posts."""
    if masked is not None:
        return cut_into_posts(masked, thread.posts)
    return [post_row(post, _clean(post.text)) for post in thread.posts]
