"""Masks credentials, emails, phone numbers, IP addresses, and card and national ID numbers, in linear time."""

from collections.abc import Iterable, Iterator
from itertools import count

from folkways.udfs.text.masking.addresses import EMAIL_SIGNS, IPV6_SIGNS, email_spans, ipv6_spans
from folkways.udfs.text.masking.credentials import CREDENTIAL_SIGNS, credential_spans
from folkways.udfs.text.masking.numbers import NUMBER_SIGNS, number_spans
from folkways.udfs.text.masking.placeholders import Span
from folkways.udfs.text.sieve import Sieve

VERSION = 2
"""Raise it when more is masked. `tag` then masks the stored text again, so that the privacy gate still passes."""
_ROUNDS = 4
_SIEVE = Sieve({"credential": CREDENTIAL_SIGNS, "email": EMAIL_SIGNS, "ipv6": IPV6_SIGNS, "number": NUMBER_SIGNS})
"""A search finds nothing in a text that has none of its signs, and no placeholder makes one for a later search."""


def replace_spans(text: str, spans: Iterator[Span]) -> tuple[str, int]:
    """The text with each span's placeholder in its place, and the number of spans."""
    pieces, done = [], 0
    for start, end, placeholder in spans:
        pieces += [text[done:start], placeholder]
        done = end
    return ("".join([*pieces, text[done:]]), len(pieces) // 2) if pieces else (text, 0)


def _by_line(text: str, spans: Iterator[Span]) -> Iterator[Span]:
    for start, end, placeholder in spans:
        for line in text[start:end].split("\n"):
            yield start, start + len(line), placeholder
            start += len(line) + 1


def mask(text: str, keep_lines: bool = False) -> tuple[str, int]:
    """The text with its personal data replaced by placeholders, and the number replaced. Masking is idempotent.

    With `keep_lines`, each line of a private key gets its own placeholder, so that the text keeps its line numbers.
    """
    total, rounds = 0, count(1)
    # A placeholder changes the context of nearby numbers, so masking repeats until it finds nothing. Only contrived
    # text needs more than `_ROUNDS` rounds. After those, every long number is masked, which ends the loop.
    while signs := _SIEVE.find(text):
        secrets = emails = addresses = numbers = 0
        mask_all = next(rounds) > _ROUNDS
        # Credentials come first, because a URL's password and host look like an email address.
        if "credential" in signs:
            found = credential_spans(text)
            text, secrets = replace_spans(text, _by_line(text, found) if keep_lines else found)
        if "email" in signs:
            text, emails = replace_spans(text, email_spans(text))
        if "ipv6" in signs:
            text, addresses = replace_spans(text, ipv6_spans(text))
        if "number" in signs:
            text, numbers = replace_spans(text, number_spans(text, mask_all))
        if not secrets + emails + addresses + numbers:
            break
        total += secrets + emails + addresses + numbers
    return text, total


def masked_among(texts: Iterable[str | None]) -> dict[str, str]:
    """Each text that `mask` changes, with the result. Many short texts cost less this way."""
    suspects = _SIEVE.sift(list(filter(None, set(texts))))
    return {text: masked for text in suspects if (masked := mask(text)[0]) != text}
