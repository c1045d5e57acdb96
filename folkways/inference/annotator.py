"""Sends an item to the model, and turns the reply into a row of `annotations`."""

from datetime import UTC, datetime

from folkways.conf.annotation import AnnotateSettings
from folkways.inference.chat_client import Client, Completion
from folkways.udfs.annotation.evidence import dialogue_columns, norm_columns
from folkways.udfs.annotation.failures import Failure
from folkways.udfs.annotation.prompts import Question, dialogue_question, norm_question, prompt_version
from folkways.udfs.annotation.replies import DialogueReply, NormReply, parse
from folkways.udfs.batches import Row


class Annotator:
    """Annotates one item at a time. It is thread-safe."""

    def __init__(self, settings: AnnotateSettings, key: str | None) -> None:
        self.settings, self.client = settings, Client(settings, key)
        self._versions = {
            (kind, cut): prompt_version(kind, settings, cut) for kind in ("dialogue", "norm") for cut in (False, True)
        }

    def annotate(self, item: Row) -> Row:
        """The item's row, with all its labels or with a `failure`. `server_message` is logged, but not stored."""
        row = {name: item[name] for name in ("item_id", "kind", "doc_id", "url", "host", "language", "culture")}
        try:
            if item["kind"] == "norm":
                question = norm_question(item, self.settings)
                row |= _tokens(answer := self.client.complete(question))
                row |= norm_columns(parse(self._content(question, answer), NormReply), item)
            else:
                row["norms_offered"] = [norm["item_id"] for norm in item["offered"]]
                row["turns_unread"] = item["turns_unread"]
                question = dialogue_question(item)
                row |= _tokens(answer := self.client.complete(question))
                row |= dialogue_columns(parse(self._content(question, answer), DialogueReply), item)
        except Failure as failure:
            row |= {"failure": failure.code, "detail": failure.detail, "server_message": failure.server_message}
        cut = bool(row.get("turns_unread")) or row.get("failure") == "too_long"
        return row | {
            "labelled_by": "model",
            "model": self.settings.model,
            "prompt": self._versions[item["kind"], cut],
            "annotated_at": datetime.now(UTC),
        }

    def _content(self, question: Question, answer: Completion) -> str:
        if self.client.was_cut(question, answer):
            raise Failure(
                "prompt_cut",
                f"The server read only {answer.prompt_tokens:,} tokens of the prompt. Give the model a longer context "
                "(OLLAMA_CONTEXT_LENGTH on Ollama), or lower annotate.max_chars.",
            )
        choice = answer.choices[0]
        if choice.finish_reason == "length":
            raise Failure("truncated", "The reply reached annotate.max_tokens, or the end of the model's context.")
        if choice.finish_reason == "content_filter" or not choice.message.content:
            raise Failure("declined", "The model gave no answer.")
        return choice.message.content


def _tokens(answer: Completion) -> Row:
    usage = answer.usage
    return {"input_tokens": usage.prompt_tokens, "output_tokens": usage.completion_tokens} if usage else {}
