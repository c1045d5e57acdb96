"""Models that run through transformers, on padded batches: other encoders, and the user's classifiers."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import torch

from folkways.conf.scoring import Classifier
from folkways.errors import UsageError
from folkways.udfs.scoring.bert import pooled_layers
from folkways.udfs.scoring.matmul import activation_dtype
from folkways.udfs.scoring.model_files import revision_of
from folkways.udfs.scoring.packing import Batch, Packer, send
from folkways.udfs.scoring.pieces import Sequences


class PaddedEncoder:
    """Any encoder that transformers loads, with the output of `PackedBert`. Its adapter has no updates."""

    pads = True

    def __init__(self, folder: Path, device: torch.device, dtype: torch.dtype, adapted_depth: int) -> None:
        self._model, self._adapted_depth = _load("AutoModel", folder, device, dtype), adapted_depth
        self.words: torch.Tensor = self._model.get_input_embeddings().weight

    def __call__(self, batch: Batch, adapted: bool = False) -> torch.Tensor:
        """Float32 of shape (sequences, pooled layers, width)."""
        inputs = _inputs(batch, self._model)
        states = self._model(**inputs, output_hidden_states=True).hidden_states
        mask = inputs["attention_mask"].unsqueeze(2)
        depths = [self._adapted_depth] if adapted else pooled_layers(len(states) - 1)
        means = [(states[depth].float() * mask).sum(1) / mask.sum(1) for depth in depths]
        return torch.stack(means, dim=1)


class SequenceClassifier:
    """The probability of one label, from a Hugging Face sequence classifier."""

    def __init__(
        self, name: str, spec: Classifier, folder: Path, device: torch.device, dtype: torch.dtype, budget: int
    ) -> None:
        from transformers import AutoTokenizer

        self.spec = spec
        self.model_name = f"{spec.model}@{revision_of(spec.model, folder)[:12]}"
        self._model = _load("AutoModelForSequenceClassification", folder, device, dtype)
        self._tokenizer = AutoTokenizer.from_pretrained(folder)
        self._packer = Packer(budget, device)
        config = self._model.config
        columns = {label: int(column) for column, label in config.id2label.items()}
        if spec.label not in columns:
            raise UsageError(
                f"score.classifiers.{name}.label: {spec.model} has no label {spec.label!r}. "
                f"Choose one of {', '.join(columns)}."
            )
        self._column = columns[spec.label]
        self._independent = config.problem_type == "multi_label_classification" or len(columns) == 1

    def probabilities(self, texts: Sequence[str], tokens: int) -> torch.Tensor:
        """The label's probability for each text, truncated to `tokens` tokens."""
        # RoBERTa's first two positions are reserved.
        limit = min(tokens, getattr(self._model.config, "max_position_embeddings", tokens + 2) - 2)
        sequences = self._tokenizer(list(texts), truncation=True, max_length=limit)["input_ids"]
        filler = [self._model.config.pad_token_id or 0]
        return self._packer.run(self._forward, Sequences.of(sequence or filler for sequence in sequences), pads=True)

    def _forward(self, batch: Batch) -> torch.Tensor:
        logits: torch.Tensor = self._model(**_inputs(batch, self._model)).logits.float()
        return (logits.sigmoid() if self._independent else logits.softmax(dim=1))[:, self._column]


def _load(auto_class: str, folder: Path, device: torch.device, dtype: torch.dtype) -> Any:
    import transformers

    transformers.logging.disable_progress_bar()
    try:
        model, report = getattr(transformers, auto_class).from_pretrained(
            folder, dtype=activation_dtype(dtype), output_loading_info=True, trust_remote_code=False
        )
    except (OSError, ValueError) as error:
        raise UsageError(f"transformers cannot load the model in {folder}: {error}") from error
    # transformers initialises missing weights at random, which would give meaningless scores.
    if missing := sorted(key for key in report["missing_keys"] if auto_class != "AutoModel" or "pooler" not in key):
        raise UsageError(f"The model in {folder} has no weights for {missing[0]}. Use one trained for this task.")
    return model.to(device).eval()


def _inputs(batch: Batch, model: Any) -> dict[str, torch.Tensor]:
    tokens, mask = batch.padded(model.config.pad_token_id or 0)
    return {"input_ids": send(tokens, model.device), "attention_mask": send(mask, model.device).long()}
