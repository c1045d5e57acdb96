"""A fingerprint of the models that the settings name. Computing it needs neither torch nor the network."""

import json
from pathlib import Path

import xxhash

from folkways.conf.pack import load_pack, pack_languages
from folkways.conf.policy import Policy
from folkways.conf.scoring import ScoreSettings
from folkways.errors import UsageError
from folkways.udfs.scoring.cascade_file import shipped_digest
from folkways.udfs.scoring.heads import OF_NORMS, OF_PASSAGES, Card, load_heads
from folkways.udfs.scoring.lexical import term_groups
from folkways.udfs.scoring.model_files import require_complete, weights_digest

# Increment this whenever a code change, or a new `captions.npz`, alters the scores.
METHOD = 3
# Likewise for the vectors of documents.
VECTOR_METHOD = 1
# And for which items the cascade spares.
CASCADE_METHOD = 1


def scorer_version(settings: ScoreSettings) -> str:
    """A hash of what the encoder's scores depend on in every language. The device and the kinds do not count."""
    heads = load_heads(settings.heads)
    if Path(settings.encoder).is_dir():
        check_encoder_weights(settings, heads.card, require_complete(Path(settings.encoder)))
    else:
        check_encoder_name(settings, heads.card)
    classifiers = {
        name: [_identity(spec.model, spec.revision), spec.label, sorted(spec.kinds)]
        for name, spec in settings.classifiers.items()
    }
    parts = [
        METHOD,
        heads.card.weights_digest,
        heads.card.topics,
        {name: heads.version(name) for name in OF_NORMS + OF_PASSAGES},
        settings.revision or heads.card.revision,
        classifiers,
        [settings.window_tokens, settings.max_windows],
    ]
    return xxhash.xxh3_64_hexdigest(json.dumps(parts, sort_keys=True).encode())


def language_version(settings: ScoreSettings, language: str) -> str:
    """A hash of what the language's pack adds: the terms that are counted, and the negations that embeddings omit."""
    if language not in pack_languages():
        return ""
    pack = load_pack(language)
    counted = term_groups(language, load_heads(settings.heads).card.topics)
    parts = [counted, pack.topics, pack.negations, pack.not_negations]
    return xxhash.xxh3_64_hexdigest(json.dumps(parts, sort_keys=True).encode())


def cascade_version(settings: ScoreSettings, policy: Policy) -> str:
    """A hash of what an estimated score depends on besides. The encoder's own scores do not depend on it."""
    if not settings.cascade:
        return ""
    thresholds = [min(policy.min_norm_score, 0.5), policy.min_document_relevance]
    thresholds += [policy.min_dialogue_relevance, policy.min_dialogue_usable]
    return xxhash.xxh3_64_hexdigest(json.dumps([CASCADE_METHOD, shipped_digest(), *map(float, thresholds)]).encode())


def vectors_version(settings: ScoreSettings) -> str:
    """A hash of everything that affects a document's vector. New heads for the same encoder do not."""
    parts = [VECTOR_METHOD, load_heads(settings.heads).card.weights_digest, settings.window_tokens]
    return xxhash.xxh3_64_hexdigest(json.dumps(parts).encode())


def check_encoder_name(settings: ScoreSettings, card: Card) -> None:
    """Raises `UsageError` unless `score.encoder` names the hub model that the heads were trained on."""
    if settings.encoder != card.encoder:
        raise _mismatch(settings, card)


def check_encoder_weights(settings: ScoreSettings, card: Card, folder: Path) -> None:
    """Raises `UsageError` unless the folder holds the weights that the heads were trained on."""
    if weights_digest(folder) != card.weights_digest:
        raise _mismatch(settings, card)


def _mismatch(settings: ScoreSettings, card: Card) -> UsageError:
    wanted = settings.encoder + (f" --revision {settings.revision}" if settings.revision else "")
    return UsageError(
        f"The heads were trained for the encoder {card.encoder}@{card.revision[:12]}, and score.encoder names another. "
        f"Train heads for it with `python -m training.heads --data DIR --encoder {wanted} --out FOLDER`, "
        "and set score.heads to the file."
    )


def _identity(name: str, revision: str | None) -> str:
    return weights_digest(Path(name)) if Path(name).is_dir() else f"{name}@{revision or 'main'}"
