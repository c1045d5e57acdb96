"""Addresses, paths and names in what leaves the lake. All are made up."""

import json
import random

import pytest

from folkways.udfs.extract.datasets import masked_metadata
from folkways.udfs.extract.page import Label, Post, Supplied
from folkways.udfs.extract.sites import host_of
from folkways.udfs.identity import content_id
from folkways.udfs.selection.takedowns import Takedowns, clean_url
from folkways.udfs.text.masking.names import is_name
from folkways.udfs.text.masking.outgoing import _ADDRESSES, count_exposed, outgoing, public_settings
from folkways.udfs.text.masking.urls import mask_url, public_location
from tests.driving import document

SITE = "https://a.example"
MASKED = {
    "/?to=ratna@example.org&p=2": "/?to=<EMAIL>&p=2",
    "/u/ratna%40example.org/x": "/u/<EMAIL>/x",
    "/?next=%2Fin%3Fto%3Dratna%2540example.org": "/?next=%2Fin%3Fto%3D<EMAIL>",
    "/?phone=%2B6281234567801": "/?phone=<PHONE>",
    "/?phoneNumber=81234567801": "/?phoneNumber=<PHONE>",
    "/?q=hubungi+0812+3456+7801": "/?q=hubungi+<PHONE>",
    "/jual-rumah-wa-081234567801": "/jual-rumah-wa-<PHONE>",
    "/c/+6281234567801": "/c/<PHONE>",
    "/contact/+62-812-3456-7801/": "/contact/<PHONE>/",
    "/x/toko_%2B919812345678": "/x/toko_<PHONE>",
    "/x/6281234567801": "/x/<PHONE>",
    "/toko/081234567801": "/toko/<PHONE>",
    "/jual-rumah-0812-3456-7801-murah": "/jual-rumah-<PHONE>-murah",
    "/wa-081234567801-081234567802.html": "/wa-<PHONE>-<PHONE>.html",
    "/seller/919812345678": "/seller/<PHONE>",
    "/kontak/0912345678": "/kontak/<PHONE>",
    "/phone/12015550123": "/phone/<PHONE>",
    "/nik/3171014508900001": "/nik/<ID>",
    "/?access_token=Zq7madeUpK3x9Lw2": "/?access_token=<SECRET>",
    "/f?X-Amz-Credential=me%2F2024&X-Amz-Signature=0a1b": "/f?X-Amz-Credential=<SECRET>&X-Amz-Signature=<SECRET>",
}


@pytest.mark.parametrize(("given", "shown"), MASKED.items())
def test_an_address_is_masked_and_still_names_its_page(given, shown):
    assert mask_url(SITE + given) == mask_url(SITE + shown) == SITE + shown
    takedowns = Takedowns(urls=frozenset([clean_url(SITE + shown)]))
    assert takedowns.covers("d", SITE + given, "a.example")
    assert not takedowns.covers("d", f"{SITE}/other", "a.example")


@pytest.mark.parametrize(
    "url",
    [
        f"{SITE}/read/2020/01/02/0812345678/caf%C3%A9%FF",
        f"{SITE}/status/4111111111111111?id=0812345678&t=1600000000000",
        f"{SITE}/@ratna.wulan/logo@2x.png",
        f"{SITE}/mobile/20200102123456",
        "http://203.0.113.7:8080/a",
        "<urn:uuid:01234567-0812-3456-7890-123456789012>",
        "12345678901",
        f"{SITE}/post/62812345678/judul",
        f"{SITE}/photos/ani/13812345678",
        f"{SITE}/user/12015550123",
        f"{SITE}/berita-2020-01-02-123456",
        f"{SITE}/x/201012151030",
        f"{SITE}/home/ani/a.txt",
        f"{SITE}/10.1234%2F0123-4567.12345",
        "/wiki/Batik",
        "CC-MAIN-2024-10/segments/1707947473347.0/a.warc.gz/12",
        "abcdefab-0812-3456-7890-abcdefabcdef",
    ],
)
def test_an_ordinary_address_or_id_stays(url):
    assert mask_url(url) == url


WHOLE = {
    "https://WA.me/919812345678?text=a": "https://WA.me/<PHONE>?text=a",
    "wa.me/6281234567801": "wa.me/<PHONE>",
    "https://www.wa.me/c/6591234567": "https://www.wa.me/c/<PHONE>",
    "https://zalo.me/0912345678": "https://zalo.me/<PHONE>",
    "/home/ani/teks/a.txt": "/<PATH>/a.txt",
    "/ani/teks/a.jsonl/12": "/<PATH>/12",
    "/scratch2/ani/0001": "/<PATH>/0001",
    "~/teks/a.txt": "/<PATH>/a.txt",
    "../ani/a.txt": "/<PATH>/a.txt",
    "FILE:///ani/a.txt": "/<PATH>/a.txt",
    r"C:\Users\Ani W\a.txt": "/<PATH>/a.txt",
    r"\\nas\ani\a.txt": "/<PATH>/a.txt",
    "doc:/Users/ani/a.txt#3": "doc:/<PATH>/a.txt#3",
}


@pytest.mark.parametrize(("given", "shown"), WHOLE.items())
def test_a_dialling_link_or_a_local_path_is_masked_and_still_names_its_page(given, shown):
    assert outgoing({"url": given, "record_id": given}) == {"url": shown, "record_id": shown}
    assert mask_url(shown) == shown
    assert Takedowns(urls=frozenset([clean_url(shown)])).covers("d", given, host_of(given))


def test_a_path_beside_the_input_is_local_whatever_its_name():
    row = {"source_uri": "file:///ani/a.jsonl", "record_id": "/ani/teks/7", "url": "/wiki/Batik"}
    assert outgoing(row) == {"source_uri": "a.jsonl", "record_id": "/<PATH>/7", "url": "/wiki/Batik"}


@pytest.mark.parametrize(
    "url", [f"{SITE}/?to=ani%40example.org", f"{SITE}/c/%2B6281234567801", "https://wa.me/6591234567", "/home/ani/a"]
)
def test_the_gate_catches_what_masking_misses(url, monkeypatch):
    assert count_exposed(outgoing({"url": url})) == 0
    monkeypatch.setitem(_ADDRESSES, "url", str)
    assert count_exposed(outgoing({"url": url})) == 1


def test_any_masked_address_passes_the_gate_and_masking_it_again_changes_nothing():
    pieces = [*"/?&=#%+@.-:_ ", "%40", "%2B", "%25", "ani", "example.org", "phone", "id", "081234567801", "token", "é"]
    pieces += ["6281234567801", "wa.me/", "/home/", "password=", "file:"]
    draw = random.Random(1)
    for _ in range(3000):
        masked = mask_url(draw.choice([f"{SITE}/", ""]) + "".join(draw.choices(pieces, k=draw.randrange(12))))
        assert mask_url(masked) == masked
        assert count_exposed({"url": masked}) == 0


def test_paths_keep_only_what_is_public():
    assert public_location("file:///home/ani/a.warc.gz") == public_location("/home/ani/a.warc.gz") == "a.warc.gz"
    assert public_location("https://ani:pw@data.example/a.gz?sig=1") == "https://data.example/a.gz"
    settings = {"policy": {"blocklist": "ani/hosts.txt", "other": ["/home/ani/x"], "share": 0.5}}
    assert public_settings(settings) == {"policy": {"blocklist": "hosts.txt", "other": ["x"], "share": 0.5}}


@pytest.mark.parametrize(
    "fields",
    [
        {"record_id": "ani@example.org"},
        {"record_id": "+6281234567801"},
        {"source_uri": "/home/ani/a.jsonl"},
        {"labels": [{"name": "audio", "value": "/home/ani/a.wav"}]},
        {"title": "Tulis ke ani@example.org"},
        {"before": "Telp 0812-3456-7801"},
        {"signals": [{"name": "x", "value": None, "label": "ani@example.org"}]},
        {"scores": [{"model": "/home/ani/encoder@12ab+norm.1"}]},
        {"method": "supplied", "turns": [{"speaker": "Ratri", "text": "Halo."}]},
    ],
)
def test_every_string_is_checked_and_masked(fields):
    assert (count_exposed(fields), count_exposed(outgoing(fields))) == (1, 0)


def test_roles_are_not_names():
    assert not any(map(is_name, ["user", "assistant", "A", "Guru", "Speaker 2", "#Person1#", "S1", "speaker_1", "7"]))
    assert all(map(is_name, ["Sari", "Bu Ani", "王伟", "ani92", "081234567801"]))


def test_names_are_replaced_at_ingest_and_in_older_releases_alike():
    said = [("Ratri Kinasih", "Pagi, Will."), ("Guru", "Ini ratri kinasih."), ("Will", "I will come.")]
    labels = (Label(None, "author", "Bayu Prakosa"), Label(0, "note", "Ratri Kinasih greets."))
    supplied = Supplied(tuple(Post(*turn) for turn in said), labels, None)
    page = document("\n".join(text for _, text in said), None, "dialogue", None, supplied=supplied)
    turns = [{"speaker": speaker, "text": text} for speaker, text in said]
    old = outgoing({"method": "supplied", "turns": turns, "labels": [label._asdict() for label in labels]})
    for found, given in ((page["thread"], page["labels"]), (old["turns"], old["labels"])):
        assert [(turn["speaker"], turn["text"]) for turn in found] == [
            ("speaker_1", "Pagi, speaker_3."),
            ("Guru", "Ini speaker_1."),
            ("speaker_3", "I will come."),
        ]
        assert [label["value"] for label in given] == ["speaker_4", "speaker_1 greets."]
    assert outgoing(old) == old
    assert page["doc_id"] == content_id(page["url"], page["record_id"], json.dumps([said, labels]))
    metadata = json.dumps({"participants": [{"name": "Ratri Kinasih"}, {"name": "Dewi"}]})
    assert masked_metadata(metadata, supplied) == '{"participants": [{"name": "speaker_1"}, {"name": "speaker_5"}]}'
