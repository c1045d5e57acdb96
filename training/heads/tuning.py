"""Trains the adapter and the norm heads together, on whole passages, so that each sentence has its real context."""

import random
from collections.abc import Iterator, Sequence
from pathlib import Path

import numpy as np
import torch
from torch import nn
from torch.nn.functional import binary_cross_entropy_with_logits, cross_entropy, dropout, pad

from folkways.conf.scoring import ScoreSettings
from folkways.udfs.mining.norms.paragraphs import NEARBY
from folkways.udfs.scoring.context import Context, features_in_context, group_means, sentence_vectors
from folkways.udfs.scoring.devices import choose_device
from folkways.udfs.scoring.heads import Head
from folkways.udfs.scoring.lexical import GROUPS, count_terms
from training.heads.adapter import TunedEncoder
from training.heads.passages import Passage

WIDTH, BATCH = 256, 40
ADAPTER_RATE, HEAD_RATE, WEIGHT_DECAY, WARM_UP = 1.2e-3, 1e-3, 0.05, 0.06
LOSS_WEIGHTS = {"norm": 1.0, "gate": 0.3, "alone": 0.6, "stereotype": 0.5, "topic": 0.6}
# How often training hides each input. A page may have no title, a sentence no neighbours, and a language no pack.
HIDDEN = {"token": 0.1, "terms": 0.25, "headings": 0.25, "context": 0.1}
TERM_SCALE = 3.0

Logits = dict[str, torch.Tensor]


class SentenceLayer(nn.Module):
    """A linear layer that first standardises the encoder's output, which makes it learn much faster."""

    def __init__(self, sample: torch.Tensor, terms: int) -> None:
        super().__init__()
        self.centre = nn.Buffer(pad(sample.mean(dim=0), (0, terms)))
        self.scale = nn.Buffer(pad(1 / sample.std(dim=0), (0, terms), value=TERM_SCALE))
        self.linear = nn.Linear(len(self.scale), WIDTH)

    def forward(self, inputs: torch.Tensor) -> torch.Tensor:
        """The layer's output."""
        outputs: torch.Tensor = self.linear(dropout((inputs - self.centre) * self.scale, 0.2, self.training))
        return outputs


class NormModel(nn.Module):
    """The tuned encoder and the layers of `folkways.udfs.scoring.context`, for a fixed set of passages."""

    def __init__(self, folder: Path, topics: tuple[str, ...], passages: Sequence[Passage]) -> None:
        super().__init__()
        self.topics, self.device = topics, choose_device("auto")
        self.encoder = TunedEncoder(folder, ScoreSettings().window_tokens).to(self.device)
        texts = sorted({text for passage in passages for text in passage.sentences + passage.headings})
        self._states = self.encoder.frozen_states(texts, self.device)
        with torch.no_grad():
            sample = self.encoder([self._states[text] for text in texts[:: len(texts) // 500 + 1]], self.device)
        self.sentence = SentenceLayer(sample, len(GROUPS) + len(topics))
        shapes = {"gate": (WIDTH, 1), "stereotype": (WIDTH, 1), "context": (4 * WIDTH + 1, WIDTH)}
        shapes |= {"norm": (3 * WIDTH, 1), "alone": (3 * WIDTH, 1), "topic": (3 * WIDTH, len(topics))}
        self.linears = nn.ModuleDict(
            {name: nn.Sequential(nn.Dropout(0.15), nn.Linear(*shape)) for name, shape in shapes.items()}
        )
        self.to(self.device)

    def forward(self, batch: Sequence[Passage]) -> Logits:
        """Each head's logits, with a row for each sentence."""
        rows = [(text, passage.language) for passage in batch for text in passage.sentences]
        signals = torch.tensor([passage.signal for passage in batch for _ in passage.sentences], device=self.device)
        contexts: list[Context] = []
        for passage in batch:
            headings = () if self._hides("headings") else passage.headings
            contexts += self._contexts(
                len(contexts), len(passage.sentences), range(len(rows), len(rows) + len(headings))
            )
            rows += [(text, passage.language) for text in headings]
        texts, languages = [text for text, _ in rows], ["und" if self._hides("terms") else code for _, code in rows]
        pooled = self.encoder([self._tokens(text) for text in texts], self.device)
        layers = {"sentence": self.sentence, **self.linears}
        vectors = sentence_vectors(layers, pooled, torch.tensor(count_terms(texts, languages, self.topics)).to(pooled))
        own = vectors[: len(contexts)]
        features = features_in_context(layers, own, group_means(vectors, contexts), signals.float())
        # The written stereotypes have no context, so a head that read it would learn only that.
        return {name: layers[name](own if name in ("gate", "stereotype") else features) for name in LOSS_WEIGHTS}

    def _contexts(self, start: int, count: int, headings: range) -> Iterator[Context]:
        for row in range(start, start + count):
            before = range(max(row - NEARBY, start), row)
            nearby = [*before, *range(row + 1, min(row + 1 + NEARBY, start + count))]
            yield Context() if self._hides("context") else Context(before[-1:], nearby, headings)

    def _tokens(self, text: str) -> torch.Tensor:
        states = self._states[text]
        if not self.training:
            return states
        return states[(torch.rand(len(states)) > HIDDEN["token"]).index_fill_(0, torch.tensor(0), True)]

    def _hides(self, what: str) -> bool:
        return self.training and torch.rand(()).item() < HIDDEN[what]

    @torch.no_grad()
    def predict(self, passages: Sequence[Passage]) -> Logits:
        """The logits of every sentence, in order."""
        self.eval()
        parts = [self(batch) for batch in batches(passages)]
        return {name: torch.cat([part[name] for part in parts]).cpu() for name in LOSS_WEIGHTS}

    def heads(self) -> dict[str, Head]:
        """The layers, as the scorer takes them."""
        layers: dict[str, Sequence[torch.Tensor]] = {name: [*each.parameters()] for name, each in self.linears.items()}
        weight = self.sentence.linear.weight * self.sentence.scale
        layers["sentence"] = weight, self.sentence.linear.bias - weight @ self.sentence.centre
        layers["stereotype"] = pad(layers["stereotype"][0], (0, 2 * WIDTH)), layers["stereotype"][1]
        return {name: Head(*(part.detach().cpu().numpy() for part in parts)) for name, parts in layers.items()}


def batches(passages: Sequence[Passage]) -> Iterator[Sequence[Passage]]:
    """Runs of whole passages, with about `BATCH` sentences each."""
    start = size = 0
    for end, passage in enumerate(passages, 1):
        size += len(passage.sentences)
        if size >= BATCH or end == len(passages):
            yield passages[start:end]
            start, size = end, 0


def targets(passages: Sequence[Passage], topics: tuple[str, ...]) -> dict[str, torch.Tensor]:
    """Each head's target for every sentence, or -1 where it has none."""
    labels = [label for passage in passages for label in passage.labels]
    known = {name: [getattr(label, name) for label in labels] for name in ("norm", "alone", "stereotype")}
    found = {
        name: torch.tensor([-1 if each is None else float(each) for each in values]) for name, values in known.items()
    }
    return found | {
        "gate": found["norm"],
        "topic": torch.tensor([topics.index(each.topic) if each.topic else -1 for each in labels]),
    }


def loss_of(logits: Logits, wanted: dict[str, torch.Tensor]) -> torch.Tensor:
    """The weighted sum of the heads' losses."""
    losses = []
    for name, weight in LOSS_WEIGHTS.items():
        target = wanted[name].to(logits[name].device)
        got, target = logits[name][target >= 0], target[target >= 0]
        if name == "topic":
            losses.append(weight * cross_entropy(got, target, reduction="sum", label_smoothing=0.05))
        else:
            losses.append(weight * binary_cross_entropy_with_logits(got[:, 0], target.float(), reduction="sum"))
    return torch.stack(losses).sum() / BATCH


def tune(model: NormModel, passages: Sequence[Passage], epochs: int) -> Iterator[int]:
    """Trains with a rate that rises briefly and then falls to zero. It yields the number of each finished epoch."""
    plan = [list(batches(random.Random(seed).sample(passages, len(passages)))) for seed in range(epochs)]
    steps, heads = sum(map(len, plan)), [*model.sentence.parameters(), *model.linears.parameters()]
    groups = [{"params": model.encoder.parameters(), "lr": ADAPTER_RATE}, {"params": heads, "lr": HEAD_RATE}]
    optimizer = torch.optim.AdamW(groups, weight_decay=WEIGHT_DECAY, fused=True)
    schedule = torch.optim.lr_scheduler.LambdaLR(
        optimizer, lambda step: float(np.interp((step + 1) / (steps + 1), [0, WARM_UP, 1], [0, 1, 0]))
    )
    for number, epoch in enumerate(plan, 1):
        model.train()
        for batch in epoch:
            optimizer.zero_grad()
            torch.autograd.backward(loss_of(model(batch), targets(batch, model.topics)))
            nn.utils.clip_grad_norm_(model.parameters(), 1)
            optimizer.step()
            schedule.step()
        yield number
