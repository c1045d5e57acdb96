"""Times the scorer from strings to scores against sentence-transformers and plain loops, in one run on one device.

The cascade is off, so that every sentence goes through the encoder. `benchmarks.cascade` measures the cascade.

python -m benchmarks.scoring [--sentences N] [--device auto|cpu|cuda] [--threads N] [--random-weights]
"""

import argparse
import json
import random
import tempfile
import time
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np
import pyarrow as pa
import torch
import transformers
from tokenizers import Tokenizer, models, pre_tokenizers, processors

from folkways.conf.pack import load_pack
from folkways.conf.scoring import ScoreSettings
from folkways.inference.downloads import fetch_models
from folkways.jobs.score.queue import QUEUED
from folkways.udfs.scoring.heads import load_heads
from folkways.udfs.scoring.model_files import weights_digest
from folkways.udfs.scoring.scorer import Scorer

LANGUAGES = ("eng", "ind", "vie", "tgl", "spa")
MEAN_TOKENS = 37
TARGETS: dict[str, dict[str, float]] = {
    "cuda": {"fp32_loop": 20, "bf16_sorted": 2},
    "cpu": {"sentence_transformers": 1.5},
}
TOLERANCE = 0.02
OURS = "strings_to_scores"
FEW = 20_000
"""At most this many sentences are run in fp32."""


def sentences(count: int, tokenizer: Tokenizer) -> pa.Table:
    """Distinct norm candidates, drawn from the packs' words, of `MEAN_TOKENS` tokens on average."""
    draw, rows = random.Random(0), []
    for index, language in enumerate(LANGUAGES):
        words = vocabulary(language)
        per_word = len(tokenizer.encode(" ".join(words), add_special_tokens=False)) / len(words)
        for number in range(index, count, len(LANGUAGES)):
            length = min(max(draw.gauss(MEAN_TOKENS - 2, 14), 4), 66)
            text = " ".join(draw.choices(words, k=max(round(length / per_word), 1)))
            rows.append({"item_id": str(number), "language": language, "text": text, "customs_signal": draw.random()})
    draw.shuffle(rows)
    return pa.Table.from_pylist([row | {"kind": "norm"} for row in rows], QUEUED)


def vocabulary(language: str) -> list[str]:
    """Mostly stop words, so that terms are about as frequent as on a page about customs."""
    pack = load_pack(language)
    terms = [*pack.customs, *(term for terms in pack.topics.values() for term in terms)]
    return [*pack.stop_words * 40, *(term.strip("*") for term in terms)]


def random_encoder(folder: Path) -> ScoreSettings:
    """The default architecture with random weights and a Unigram tokenizer, for a machine with no network."""
    from transformers import BertConfig, BertModel

    torch.manual_seed(0)
    config = BertConfig(vocab_size=250_037, hidden_size=384, intermediate_size=1536, num_attention_heads=12)
    BertModel(config).save_pretrained(folder)
    words = {word for language in LANGUAGES for term in vocabulary(language) for word in f" {term}".split()}
    pieces = {f"▁{word}"[start : start + 5] for word in words for start in range(len(word) + 1)} | set("".join(words))
    tokenizer = Tokenizer(
        models.Unigram([(piece, -1.0) for piece in ("<s>", "<pad>", "</s>", "<unk>", *sorted(pieces))], 3)
    )
    tokenizer.pre_tokenizer = pre_tokenizers.Metaspace()
    tokenizer.post_processor = processors.TemplateProcessing("<s> $A </s>", None, [("<s>", 0), ("</s>", 2)])
    tokenizer.save(str(folder / "tokenizer.json"))
    shipped = load_heads(None)
    card = shipped.card.model_copy(update={"weights_digest": weights_digest(folder)})
    replace(shipped, card=card).save(folder / "heads.safetensors")
    return ScoreSettings(encoder=str(folder), heads=folder / "heads.safetensors")


def plain_loop(
    folder: Path, ids: list[list[int]], device: torch.device, dtype: torch.dtype, size: int
) -> Callable[[], None]:
    """transformers' forward pass alone, over batches that are already padded and on the device."""
    from transformers import AutoModel

    model = AutoModel.from_pretrained(folder, dtype=dtype).to(device).eval()
    batches = []
    for start in range(0, len(ids), size):
        rows = [torch.tensor(row) for row in ids[start : start + size]]
        tokens = torch.nn.utils.rnn.pad_sequence(rows, batch_first=True, padding_value=-1).to(device)
        batches.append({"input_ids": tokens.clamp(min=0), "attention_mask": (tokens >= 0).long()})

    @torch.inference_mode()
    def run() -> None:
        for batch in batches:
            model(**batch).last_hidden_state.mean(dim=1)

    return run


def library_call(folder: Path, texts: list[str], tokens: int) -> Callable[[], object]:
    """`SentenceTransformer.encode` with its defaults (fp32, sorted, batches of 32), and our token limit."""
    from sentence_transformers import SentenceTransformer

    with tempfile.TemporaryDirectory() as linked:
        for name in ("config.json", "tokenizer.json", "model.safetensors"):
            Path(linked, name).symlink_to((folder / name).resolve())
        # Folkways needs no such file. Without one, transformers takes the tokenizer for BERT's WordPiece.
        named = {"tokenizer_class": "PreTrainedTokenizerFast", "pad_token": "<pad>"}
        Path(linked, "tokenizer_config.json").write_text(json.dumps(named))
        model = SentenceTransformer(linked, device="cpu", local_files_only=True)
    model.max_seq_length = tokens
    return lambda: model.encode(texts)


def seconds(runs: dict[str, Callable[[], object]], device: torch.device) -> dict[str, float]:
    """Each run's median time over three rounds, after a warm-up. Runs take turns, so load affects them equally."""
    # One thread's CPU time leaves out what other programs take.
    clock = time.process_time if device.type == "cpu" and torch.get_num_threads() == 1 else time.perf_counter
    taken: dict[str, list[float]] = {name: [] for name in runs}
    for _ in range(4):
        for name, run in runs.items():
            start = clock()
            run()
            if device.type == "cuda":
                torch.cuda.synchronize()
            taken[name].append(clock() - start)
    return {name: float(np.median(times[1:])) for name, times in taken.items()}


def measure(settings: ScoreSettings, count: int | None, threads: int | None) -> dict[str, Any]:
    """The rates, their ratios, and the largest difference of a score from that in fp32."""
    folders = fetch_models(settings)
    scorer, exact = Scorer(settings, folders, threads), Scorer(settings, folders, dtype=torch.float32)
    device, folder = scorer.device, folders.encoder
    count = count or (200_000 if device.type == "cuda" else 512)
    tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
    tokenizer.no_padding()
    tokenizer.no_truncation()
    items = sentences(count, tokenizer)
    texts = items["text"].to_pylist()
    ids = [encoding.ids for encoding in tokenizer.encode_batch_fast(texts)]
    runs: dict[str, Callable[[], object]] = {OURS: lambda: scorer.score(items)}
    if device.type == "cpu":
        runs["in_fp32"] = lambda: exact.score(items)
        runs["sentence_transformers"] = library_call(folder, texts, settings.window_tokens)
    else:
        runs["fp32_loop"] = plain_loop(folder, ids[:FEW], device, torch.float32, 32)
        runs["bf16_sorted"] = plain_loop(folder, sorted(ids, key=len), device, torch.bfloat16, 256)
    rates = {name: (min(count, FEW) if name == "fp32_loop" else count) / s for name, s in seconds(runs, device).items()}
    speed_up = {name: rates[OURS] / rates[name] for name in TARGETS[device.type]}
    sample = items.slice(0, FEW)
    differences = np.abs(np.subtract(*(one.score(sample).scores["score"].to_numpy() for one in (scorer, exact))))
    fast = all(speed_up[name] >= times for name, times in TARGETS[device.type].items())
    return {
        "device": torch.cuda.get_device_name(device)
        if device.type == "cuda"
        else f"{torch.get_num_threads()} CPU threads",
        "precision": str(scorer.dtype),
        "torch": torch.__version__,
        "sentences": count,
        "mean_tokens": round(sum(map(len, ids)) / count, 1),
        "per_second": {name: round(rate, 1) for name, rate in rates.items()},
        "speed_up": {name: round(times, 2) for name, times in speed_up.items()},
        "difference_from_fp32": {
            "mean": round(float(differences.mean()), 4),
            "max": round(float(differences.max()), 4),
        },
        "fast_enough": fast,
        f"within_{TOLERANCE}_of_fp32": bool(differences.max() <= TOLERANCE),
    }


def main() -> None:
    """Print the report as JSON."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--sentences", type=int, help="by default 200,000 on a GPU and 512 on a CPU")
    parser.add_argument("--device", choices=["auto", "cpu", "cuda"], default="auto")
    parser.add_argument("--threads", type=int, help="for both sides; with 1, CPU time is measured")
    parser.add_argument("--token-budget", type=int)
    parser.add_argument("--random-weights", action="store_true", help="download nothing; the scores mean nothing")
    arguments = parser.parse_args()
    transformers.logging.disable_progress_bar()
    with tempfile.TemporaryDirectory() as folder:
        settings = random_encoder(Path(folder)) if arguments.random_weights else ScoreSettings()
        settings = settings.model_copy(
            update={"device": arguments.device, "token_budget": arguments.token_budget, "cascade": False}
        )
        print(json.dumps(measure(settings, arguments.sentences, arguments.threads), indent=2))


if __name__ == "__main__":
    main()
