"""A sieve may only spare a search that would find nothing."""

import random
import re
from types import SimpleNamespace

import pytest
from ftfy.chardata import CHARMAP_ENCODINGS
from hypothesis import given, settings
from hypothesis import strategies as st

from folkways.udfs.dedupe import spellings
from folkways.udfs.text import masking
from folkways.udfs.text.masking import credentials
from folkways.udfs.text.repair import mojibake
from folkways.udfs.text.sieve import Sieve
from tests.udfs.text.test_credentials import IN_CONTEXT, TOKENS, noise, private_key
from tests.udfs.text.test_masking import CASES, NOT_PERSONAL

seeded = settings(derandomize=True, deadline=None, max_examples=200)
SIGNS = st.lists(st.lists(st.text("abก𐐀", min_size=1, max_size=3), min_size=1, max_size=12), max_size=8)


def passing(*names):
    return SimpleNamespace(find=lambda text: names)


@seeded
@given(SIGNS, SIGNS, st.text("abก𐐀\ud800\U000e0001", max_size=30))
def test_a_sieve_agrees_with_a_regex(first, second, text):
    signs = {"first": first, "second": second}
    patterns = {name: ["".join(f"[{place}]" for place in sign) for sign in group] for name, group in signs.items()}
    assert Sieve(signs).find(text) == [name for name in signs if any(re.search(one, text) for one in patterns[name])]


def test_signs_may_take_several_passes():
    sieve = Sieve({letter: [letter * 30] for letter in "abcde"})
    assert sieve.find("a" * 29 + "c" * 30 + "e" * 30) == ["c", "e"]


def test_masking_finds_as_much_as_without_its_sieve(monkeypatch):
    rng = random.Random(0)
    items = [item for item, _ in CASES] + NOT_PERSONAL + TOKENS + [private_key()]
    items += [frame.format(secret) for frame, secret in IN_CONTEXT]
    items += [
        f"ani{at}desa.id"
        for at in ["＠", "[at]", "(AT)", "{at}", "(arroba)", "%40", "%2540", "&#64;", "&#x40;", "&commat;", "\\@"]
    ]
    items += ["fe80::1", "2001:db8::7", "ip 8.8.8.8", "tel ๐๘๑ー๒๓๔ー๕๖๗๘", "a://b:c@d", "?pwd=a"]
    texts = []
    for _ in range(4000):
        text = rng.choice(["", " ", "tel: ", "ก"]).join(rng.sample(items, rng.choice([1, 1, 2])))
        at = rng.randrange(len(text))
        texts.append(rng.choice([text, text[:at], text[at:], f"{text[:at]} {text[at:]}", text[:at] + text[at + 1 :]]))
    # The shortest secrets are those that a sieve would miss.
    tails = (noise(60), "Q7MADEUP3X5LW2ZZ", "0a" * 20)
    leads = (*credentials._SIGNS, "Authorization: Basic ")
    texts += [lead + tail[:size] for lead in leads for tail in tails for size in range(24)]
    sieved = list(map(masking.mask, texts))
    monkeypatch.setattr(masking, "_SIEVE", passing("credential", "email", "ipv6", "number"))
    assert sieved == list(map(masking.mask, texts))
    assert sum(count > 0 for _, count in sieved) > 1500


def test_spellings_are_as_plain_as_without_their_sieve(monkeypatch):
    rng = random.Random(0)
    marks = [chr(low + code) for low in (0xE00, 0xE80) for code in range(0x30, 0x4F)]
    pieces = [*marks, *spellings._LOOK_ALIKES, *spellings._JOINED, *"aก\u00ad\u200bﬁＡ𝐀"]
    texts = [one + other for one in marks for other in marks] + ["".join(rng.sample(pieces, 3)) for _ in range(2000)]
    texts += pieces
    sieved = list(map(spellings.plain_spelling, texts))
    monkeypatch.setattr(spellings, "_sieve", lambda: passing("spelling"))
    assert sieved == list(map(spellings.plain_spelling, texts))


@pytest.mark.parametrize("encoding", CHARMAP_ENCODINGS)
def test_any_misread_character_is_suspect(encoding):
    assert all(mojibake._is_suspect(f"a{char.encode().decode(encoding)}b") for char in "éñЖ’ก天😀")
    assert not mojibake._is_suspect("Café “déjà vu” – ภาษาไทย")
