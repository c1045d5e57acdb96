"""Settings of the `score` job: the encoder, its heads, extra classifiers and the device."""

from pathlib import Path
from typing import Literal

from pydantic import Field, field_validator

from folkways.conf.section import Section

Kind = Literal["document", "dialogue", "norm"]
KINDS: tuple[Kind, ...] = ("document", "dialogue", "norm")
BUILT_IN_HEADS = ("norm", "alone", "stereotype", "relevance", "topic")
DEFAULT_ENCODER = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"


def with_pictures(kinds: tuple[str, ...]) -> tuple[str, ...]:
    """The kinds that a model scores. Whatever scores documents also scores the text of pictures."""
    return (*kinds, "picture") if "document" in kinds else kinds


class Classifier(Section):
    """A Hugging Face sequence classifier whose score for one label is recorded."""

    model: str
    """Its name on the Hugging Face hub, or a folder."""
    revision: str | None = None
    """A commit, tag or branch on the hub. Pin a commit, or a change to the model goes unnoticed."""
    label: str
    """The label whose probability is the score, as the model's `id2label` spells it."""
    kinds: tuple[Kind, ...] = KINDS
    """The kinds of item that it scores."""


class ScoreSettings(Section):
    """The models that score items, and the device that they run on."""

    encoder: str = DEFAULT_ENCODER
    """The sentence encoder: a name on the Hugging Face hub, or a folder. Another encoder needs its own `heads`."""
    revision: str | None = None
    """The encoder's commit, tag or branch on the hub; by default the one that the heads were trained on."""
    heads: Path | None = None
    """A file written by `python -m training.heads`; by default the shipped heads."""
    model: str | None = None
    """A version that `folkways train` registered in the lake, such as `m0001`. It overrides `heads`."""
    classifiers: dict[str, Classifier] = {}
    """Extra classifiers. Each key becomes the `head` of that classifier's rows in `scores`."""
    kinds: tuple[Kind, ...] = KINDS
    """The kinds of item that are scored."""
    cascade: bool = True
    """Whether a [cheap model](scoring.md#the-cascade) stands in for the encoder on items that are not in doubt."""
    device: Literal["auto", "cpu", "cuda"] = "auto"
    """Where the models run; `auto` takes a GPU if there is one, and fails if torch cannot use it."""
    precision: Literal["auto", "float32"] = "auto"
    """The encoder's precision; `auto` is bf16 on a GPU and int8 on a CPU. Changing it does not cause rescoring."""
    token_budget: int | None = Field(default=None, ge=512)
    """Tokens in one batch; by default 65,536 on a GPU and 1,024 on a CPU. It is halved when memory runs out."""
    window_tokens: int = Field(default=96, ge=16, le=512)
    """The most tokens in one window of text. A norm is cut to this length."""
    max_windows: int = Field(default=2, ge=1)
    """The most windows read from one document or dialogue."""

    @field_validator("classifiers")
    @classmethod
    def _names_are_free(cls, classifiers: dict[str, Classifier]) -> dict[str, Classifier]:
        if taken := sorted(set(classifiers) & set(BUILT_IN_HEADS)):
            raise ValueError(f"{', '.join(taken)} is the name of a built-in head; rename the classifier")
        return classifiers
