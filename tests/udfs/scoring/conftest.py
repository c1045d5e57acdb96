"""A tiny encoder with random weights and heads to match, so that the scorer is tested with no download."""

import json

import numpy as np
import pytest
import safetensors.numpy
from tokenizers import Tokenizer, models, pre_tokenizers, processors

from folkways.conf.scoring import ScoreSettings
from folkways.udfs.scoring.heads import Adapter, Card, Head, Heads, LowRank
from folkways.udfs.scoring.lexical import GROUPS
from folkways.udfs.scoring.model_files import weights_digest

WORDS = "[PAD] [UNK] [CLS] [SEP] guests should bow and wait for the host printer is broken .".split()  # noqa: SIM905
WIDTH, DEPTH, TOPICS = 16, 2, ("food", "greetings")


def write_tokenizer(folder):
    tokenizer = Tokenizer(models.WordLevel({word: index for index, word in enumerate(WORDS)}, "[UNK]"))
    tokenizer.pre_tokenizer = pre_tokenizers.Whitespace()
    tokenizer.post_processor = processors.TemplateProcessing("[CLS] $A [SEP]", None, [("[CLS]", 2), ("[SEP]", 3)])
    tokenizer.save(str(folder / "tokenizer.json"))
    (folder / "tokenizer_config.json").write_text('{"tokenizer_class": "PreTrainedTokenizerFast"}')


def write_encoder(folder, model_type="bert", seed=0):
    folder.mkdir()
    rng = np.random.default_rng(seed)
    tables = {"word": len(WORDS), "position": 128, "token_type": 2}
    shapes = {f"embeddings.{name}_embeddings.weight": (rows, WIDTH) for name, rows in tables.items()}
    parts = {"embeddings.LayerNorm": (WIDTH,)}
    for layer in (f"encoder.layer.{index}" for index in range(DEPTH)):
        square = ("self.query", "self.key", "self.value", "output.dense")
        parts |= {f"{layer}.attention.{name}": (WIDTH, WIDTH) for name in square}
        parts |= {f"{layer}.intermediate.dense": (32, WIDTH), f"{layer}.output.dense": (WIDTH, 32)}
        parts |= {f"{layer}.attention.output.LayerNorm": (WIDTH,), f"{layer}.output.LayerNorm": (WIDTH,)}
    for name, shape in parts.items():
        shapes |= {f"{name}.weight": shape, f"{name}.bias": shape[:1]}
    tensors = {name: rng.normal("Norm.weight" in name, 0.3, shape).astype(np.float32) for name, shape in shapes.items()}
    safetensors.numpy.save_file(tensors, folder / "model.safetensors")
    config = {"model_type": model_type, "vocab_size": len(WORDS), "hidden_size": WIDTH, "intermediate_size": 32}
    config |= {"num_hidden_layers": DEPTH, "num_attention_heads": 2, "max_position_embeddings": 128, "pad_token_id": 0}
    (folder / "config.json").write_text(json.dumps(config))
    write_tokenizer(folder)
    return folder


def write_heads(path, encoder, seed=0):
    rng, terms = np.random.default_rng(seed), len(GROUPS) + len(TOPICS)
    shapes = {"sentence": (8, WIDTH + terms), "gate": (1, 8), "context": (8, 33), "topic": (2, 26)}
    shapes |= {name: (1, 26) for name in ("norm", "alone", "stereotype")}
    shapes |= {"relevance": (1, 2 * WIDTH + terms + 1), "passage_topic": (2, 2 * WIDTH + terms + 1)}
    layers = {
        name: Head(rng.normal(0, 0.3, shape).astype(np.float32), np.zeros(shape[0], np.float32))
        for name, shape in shapes.items()
    }
    update = LowRank(*(rng.normal(0, 0.3, shape).astype(np.float16) for shape in ((2, WIDTH), (32, 2))))
    card = Card(encoder="example/tiny", revision="0" * 40, weights_digest=weights_digest(encoder), topics=TOPICS)
    Heads(card, layers, Adapter(DEPTH, {"1.up": update})).save(path)
    return path


@pytest.fixture(scope="session")
def tiny(tmp_path_factory):
    root = tmp_path_factory.mktemp("tiny")
    encoder = write_encoder(root / "encoder")
    heads = write_heads(root / "heads.safetensors", encoder)
    return ScoreSettings(encoder=str(encoder), heads=heads, device="cpu", precision="float32")


@pytest.fixture
def make_encoder():
    return write_encoder


@pytest.fixture
def make_heads():
    return write_heads
