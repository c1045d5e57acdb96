"""Recognises a forgotten text on its site, by hashes from which the text cannot be read."""

from collections import defaultdict
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import pyarrow as pa

from folkways.conf.settings import DedupeSettings
from folkways.udfs.extract.sites import site_of

NEAR = DedupeSettings().threshold
"""The similarity of a near copy. No setting changes it, so none can bring a forgotten text back."""


class TextHashes(NamedTuple):
    """What is kept of a forgotten text."""

    site: str | None
    """None stands for all the records that have no host."""
    text_hash: str
    signature: bytes | None
    """Without one, only exact copies are recognised."""


def site_or_none(host: str | None) -> str | None:
    """The `site` of `TextHashes`."""
    return site_of(host) if host else None


def hashes_of(host: str | None, text: str | None, near: bool = True) -> TextHashes | None:
    """The hashes of a text's plain spelling, with a signature if `near` copies are to match. None for an empty text."""
    from folkways.udfs.dedupe.spellings import plain_spelling

    return _as_written(host, plain_spelling(text or ""), near)


def _as_written(host: str | None, text: str | None, near: bool = True) -> TextHashes | None:
    from folkways.udfs.dedupe.minhash import exact_key, signatures

    if (key := exact_key(text)) is None:
        return None
    signature = signatures(pa.array([text]))[0].as_py() if near else None
    return TextHashes(site_or_none(host), key, signature or None)


@dataclass(frozen=True)
class ForgottenTexts:
    """The texts that takedowns have erased."""

    hashes: frozenset[TextHashes] = frozenset()

    @cached_property
    def _keys(self) -> dict[str | None, set[str]]:
        keys = defaultdict(set)
        for text in self.hashes:
            keys[text.site].add(text.text_hash)
        return dict(keys)

    @cached_property
    def _signatures(self) -> dict[str | None, pa.Array]:
        signatures = defaultdict(list)
        for text in self.hashes:
            if text.signature:
                signatures[text.site].append(text.signature)
        return {site: pa.array(found, pa.binary()) for site, found in signatures.items()}

    def on_site_of(self, host: str | None) -> bool:
        """Whether the host's site has a forgotten text."""
        return bool(self.hashes) and site_or_none(host) in self._keys

    def has_copy(self, host: str | None, text: str | None) -> bool:
        """Whether a masked text is an exact or near copy of one that was forgotten on its site."""
        if not self.on_site_of(host):
            return False
        # An older lake's takedowns hash the text as it was written, and the text is gone, so they cannot be redone.
        return any(self._matches(own) for own in {hashes_of(host, text), _as_written(host, text)} if own)

    def _matches(self, own: TextHashes) -> bool:
        if own.text_hash in self._keys[own.site]:
            return True
        if own.signature is None or own.site not in self._signatures:
            return False
        from folkways.udfs.dedupe.minhash import as_bins, similarity

        return bool(similarity(as_bins(self._signatures[own.site]), as_bins(pa.array([own.signature]))).max() >= NEAR)
