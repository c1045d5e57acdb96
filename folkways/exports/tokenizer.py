"""Loads a tokenizer, finds its end token, and turns whole texts into token ids."""

import hashlib
import json
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from tokenizers import Tokenizer

from folkways.errors import UsageError
from folkways.inference.tokenizer_files import CONFIGS, DEFINITION, locate_tokenizer
from folkways.udfs.batches import Row

USUAL_ENDS = ("<|endoftext|>", "<|end_of_text|>", "</s>", "<eos>")
USUAL = ("<s>", "<bos>", "<pad>", "<mask>", *USUAL_ENDS)
"""These are control tokens even if the tokenizer's file does not mark them as special."""
UNWRITTEN = "\0\uffff"  # No text has it, so a piece that starts with it never matches.
WIDE_FROM = 65_500  # The vocabulary size at which Megatron's own preprocessing switches from uint16 to int32.


@dataclass(frozen=True)
class Vocabulary:
    """A tokenizer held as its JSON text, so that workers need neither the hub nor the driver's disk."""

    name: str
    definition: str
    end_token: str
    end_id: int
    size: int
    """The highest id plus one, which exceeds the number of tokens if the ids have gaps."""

    @property
    def token_bytes(self) -> int:
        """The bytes in a stored id."""
        return 4 if self.size >= WIDE_FROM else 2

    def manifest_fields(self) -> Row:
        """The manifest's description of the tokenizer."""
        return {
            "name": self.name,
            "sha256": hashlib.sha256(self.definition.encode()).hexdigest(),
            "vocabulary_size": self.size,
            "end_token": self.end_token,
            "end_id": self.end_id,
            "dtype": "int32" if self.token_bytes == 4 else "uint16",
        }

    def encode(self, texts: Sequence[str]) -> list[list[int]]:
        """Each text's ids, followed by the end token. A control token that a text quotes is encoded as text."""
        encoded = self._tokenizer.encode_batch_fast(list(texts), add_special_tokens=False)
        return [[*self._without_controls(encoding.ids), self.end_id] for encoding in encoded]

    def _without_controls(self, ids: list[int]) -> list[int]:
        if self._spellings.keys().isdisjoint(ids):
            return ids
        return [piece for id in ids for piece in self._spellings.get(id, [id])]

    @cached_property
    def _spellings(self) -> dict[int, list[int]]:
        """Each control token's letters, for a model that can build the token from its merges or match it as a word."""
        definition = json.loads(self.definition)
        model, controls = definition["model"], self._controls(definition)
        spellings = {}
        for id, token in controls.items():
            # The unknown token also stands for characters that the vocabulary lacks.
            if id == self.end_id or (id != model.get("unk_id") and token != model.get("unk_token")):
                letters = self._tokenizer.encode_batch_fast(list(token), add_special_tokens=False)
                spellings[id] = [piece for letter in letters for piece in letter.ids]
        return {id: [piece for piece in pieces if piece not in spellings] for id, pieces in spellings.items()}

    def _controls(self, definition: Row) -> dict[int, str]:
        added = definition.get("added_tokens") or ()
        special = {token["id"]: token["content"] for token in added if token["special"] or token["content"] in USUAL}
        return special | {self.end_id: self.end_token}

    def _with_controls_renamed(self) -> str:
        """A Unigram model lists control tokens among its pieces, and prefers them to any other cut of the same text."""
        definition = json.loads(self.definition)
        controls, pieces = self._controls(definition), definition["model"].get("vocab")
        if isinstance(pieces, list):
            for id in (id for id in controls if id < len(pieces)):
                pieces[id][0] = UNWRITTEN + pieces[id][0]
        for token in definition.get("added_tokens") or ():
            if token["id"] in controls:
                token["special"] = True
                token["content"] = UNWRITTEN + token["content"] if isinstance(pieces, list) else token["content"]
        return json.dumps(definition)

    @cached_property
    def _tokenizer(self) -> Tokenizer:
        tokenizer = Tokenizer.from_str(self._with_controls_renamed())
        tokenizer.no_truncation()  # An encoder's file may say to cut every text at 128 tokens.
        tokenizer.no_padding()
        tokenizer.encode_special_tokens = True  # A control token that a page quotes is encoded as ordinary text.
        return tokenizer


def load_vocabulary(name: str, end_token: str | None) -> Vocabulary:
    """Loads a `tokenizer.json`, a folder that has one, or a model on the hub."""
    given, path = Path(name).expanduser(), locate_tokenizer(name)
    try:
        definition = _read(path)
        ids = Tokenizer.from_str(definition).get_vocab()
    except Exception as error:  # `tokenizers` raises nothing narrower.
        raise UsageError(
            f"{path} cannot be read as a tokenizer: {error}. --tokenizer needs a {DEFINITION}, which "
            "`AutoTokenizer.from_pretrained(...).save_pretrained(FOLDER)` of transformers writes."
        ) from error
    usual = [token for token in USUAL_ENDS if token in ids]
    end = end_token or _declared_end(path.parent) or (usual[0] if len(usual) == 1 else None)
    if end is None or end not in ids:
        cause = "does not say which token ends a text" if end is None else f"has no token {end!r}"
        raise UsageError(f"The tokenizer {name} {cause}. Name one of its tokens with --set export.end_token=TOKEN.")
    return Vocabulary(
        given.resolve().name if given.exists() else name, definition, end, ids[end], max(ids.values()) + 1
    )


def _read(path: Path) -> str:
    content = path.read_bytes()
    return content.decode(json.detect_encoding(content))


def _declared_end(folder: Path) -> str | None:
    for path in (folder / name for name in CONFIGS if (folder / name).is_file()):
        try:
            token = json.loads(_read(path)).get("eos_token")
        except (ValueError, AttributeError) as error:
            raise UsageError(f"{path} is not a JSON object: {error}. Fix it, or set export.end_token.") from error
        if token:
            return str(token.get("content") if isinstance(token, dict) else token)
    return None
