import pickle
import random
from urllib.parse import quote

import pytest

from folkways.udfs.extract.sites import host_of
from folkways.udfs.selection.takedowns import Takedowns, clean_url

SPELLINGS = [
    ("a.example/caf%C3%A9", "https://a.example/café", "http://WWW.A.example/caf%c3%a9/#top", "//a.example./café"),
    ("xn--dsa-bma.example/x", "https://désa.example/x", "DÉSA.example/x", "https://d%C3%A9sa.example/x"),
    ("a.example/x", "https://a.example:443/x", "http://a.example:80/y/../x?", "https://me:pw@a.example/%78"),
    ("a.example/X", "https://a.example/%58"),
    ("a.example:8080/x", "http://a.example:8080/x"),
    ("a.example/x%2Fy", "https://a.example/x%2fy"),
    ("a.example/x/y", "https://a.example/x/./y/"),
    ("a.example?Q=a%20b", "https://a.example/?Q=a+b", "https://a.example?Q=a b"),
    ("a.example/r?to=http://b.example", "https://a.example/r?to=http%3A%2F%2Fb.example"),
    ("app.example", "https://app.example/#/", "https://app.example/#!/", "https://app.example/#top"),
    ("app.example#/post/%C3%A9", "https://app.example/#/post/é/", "https://app.example/#!/post/%c3%a9#top"),
    ("app.example#/post/2", "https://www.app.example/#/post/2", "https://app.example/#!post/2"),
    ("[::1]/x", "http://[0:0::1]:80/x"),
]


def covers(stored, url):
    return pickle.loads(pickle.dumps(Takedowns.of([("url", stored)]))).covers("id", url, host_of(url))


@pytest.mark.parametrize("spellings", SPELLINGS, ids=lambda spellings: spellings[0])
def test_spellings_of_an_address_share_one_form_that_no_other_address_has(spellings):
    assert {clean_url(url) for url in spellings} == {spellings[0]}
    assert [url for group in SPELLINGS for url in group if covers(spellings[0], url)] == list(spellings)


@pytest.mark.parametrize(
    ("stored", "url"),
    [
        ("désa.example/café", "https://désa.example/café"),
        ("désa.example/café", "https://xn--dsa-bma.example/caf%C3%A9"),
        ("a.example:443/x", "https://a.example/x"),
        ("a.example?q=1", "https://a.example?Q=1"),
        ("b.example/x", "a.example/2020/http://b.example/x"),
    ],
)
def test_a_takedown_stored_as_it_was_typed_matches_and_keeps_its_fingerprint(stored, url):
    takedowns = Takedowns.of([("url", stored)])
    assert takedowns.covers("id", url, host_of(url)) and takedowns.terms() == [[], [stored], []]


def test_any_address_is_covered_by_its_own_takedown():
    rng = random.Random(0)
    pieces = [*"/?#@:%[]. +&=\\\n\x00é語😀Aa1", "://", "www.", "%2F", "%e9", "..", ":443", "xn--"]
    for _ in range(3000):
        tail = "".join(rng.choices(pieces, k=rng.randrange(8)))
        url = rng.choice(["", "https://", "https://a.example", "https://a.example/"]) + tail
        assert not clean_url(url) or covers(clean_url(url), url), url
        path = "".join(rng.choices("aZ é語~(,", k=5)) + "x"
        assert clean_url(f"https://a.example/{quote(path)}") == clean_url(f"a.example/{path}")
