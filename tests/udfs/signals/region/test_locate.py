import random

import pytest

from folkways.conf.places import load_regions
from folkways.udfs.extract.page import Markup
from folkways.udfs.signals.places.archive import countries
from folkways.udfs.signals.region import commerce
from folkways.udfs.signals.region.ngrams import BITS, LONGEST, MIX, STEP, ngram_hashes
from folkways.udfs.signals.region.verdict import Region, locate

ENGLISH = "We met on the bridge and talked about the weather for an hour or so."
AMERICAN = "My favorite neighbor painted the theater gray, and my mom liked the color."
COMMONWEALTH = "My favourite neighbour painted the theatre a new colour."
INDONESIAN = "Kami bertemu di jembatan dan berbicara tentang cuaca selama satu jam."


def place(text=ENGLISH, language="eng", url=None, **markup):
    return locate(text, language, None, url, Markup(**markup))


@pytest.mark.parametrize(
    ("url", "region", "evidence"),
    [
        ("https://news.example.co.id/a", "ID", "domain:.id"),
        ("https://example.co.uk/", "GB", "domain:.uk"),
        ("https://example.gov/", "US", "domain:.gov"),
        ("https://example.com.co/", "CO", "domain:.co"),
        ("https://пример.рф/", "RU", "domain:.xn--p1ai"),
        ("https://example.com/en-my/shop", "MY", "path:en-my"),
        ("https://example.com/sg/en/shop", "SG", "path:sg-en"),
        ("https://en-ph.example.com/", "PH", "subdomain:en-ph"),
        ("https://example.com/?hl=en_NZ", "NZ", "query:en_nz"),
    ],
)
def test_urls(url, region, evidence):
    found = place(url=url)
    assert (found.region, found.evidence) == (region, (evidence,))


@pytest.mark.parametrize(
    "url", ["example.tv", "example.io", "example.co", "ani.blogspot.co.id", "my.example.com/id/7", "example.com/de/"]
)
def test_brands_and_look_alikes_are_no_evidence(url):
    assert place(url=url) == Region(None, None, ())


def test_markup():
    assert place("Olá a todos", "por", og_locale="pt_BR").evidence == ("og:locale:pt_BR",)
    assert place(lang="en-AU").region == "AU"
    assert place(countries=("Kenya",)).evidence == ("publisher:KE",)
    assert place(countries=("CA-ON",)).region == "CA"
    assert place(lang="en-US", og_locale="en_US", ld_language="en-US").region is None
    assert place(INDONESIAN, "ind", lang="en-US").region == "ID"
    assert place("مرحبا", "arb", og_locale="ar_AR").region is None
    assert place("Hola", "spa", og_locale="es_LA").region is None


def test_evidence_omits_the_digits_of_prices_and_phone_numbers():
    found = place("Rooms cost RM 120. Call +60 3-2123 4567.")
    assert (found.region, found.evidence) == ("MY", ("phone:+60", "currency:RM"))
    assert place(phones=("+14165550123",), currencies=("CAD",)).region == "CA"
    assert place("The score rose by +12 345 678 to FIRM 120.").region is None
    assert place(currencies=("USD",)).region is None


def test_a_language_of_one_country_is_weak_evidence():
    assert place(INDONESIAN, "ind").evidence == ("language:ind",)
    assert place(INDONESIAN, "ind").score < place(INDONESIAN, "ind", "https://example.id/").score
    assert place(INDONESIAN, "ind", "https://example.com.my/").region == "MY"
    assert place("Halo", "ind").region is None
    assert place("Tulikutana darajani tukazungumza kuhusu hali ya hewa.", "swh").region is None
    assert place().region is None


@pytest.mark.parametrize(
    ("text", "language", "region"),
    [
        (AMERICAN, "eng", "US"),
        ("A equipa está a treinar no relvado e o guarda-redes chegou de autocarro.", "por", "PT"),
        ("A equipe está treinando no gramado e o goleiro chegou de ônibus.", "por", "BR"),
        ("Che, vos tenés que ir al laburo en bondi, acá no hay subte.", "spa", "AR"),
        ("Vosotros tenéis el ordenador en el maletero del coche, ha dicho el chaval.", "spa", "ES"),
        ("Après le cégep, mon chum va magasiner une tuque en fin de semaine.", "fra", "CA"),
        ("这个问题我们还没有讨论过。", "zho", "CN"),
        ("這個問題我們還沒有討論過。", "zho", "TW"),
        ("佢哋而家喺屋企，唔係返緊工。", "yue", "HK"),
        ("انا مش عايز اروح دلوقتي عشان الجو حر اوي النهارده", "arz", "EG"),
        ("أعلنت الوزارة أن الاجتماع سيعقد في الأسبوع المقبل لمناقشة الميزانية", "arb", None),
    ],
)
def test_varieties(text, language, region):
    assert place(text, language).region == region


def test_a_variety_does_not_default_to_its_best_known_country():
    assert place(COMMONWEALTH).region is None
    assert place(f"{COMMONWEALTH} It is the talk of Sydney, Melbourne and all of Queensland.").region == "AU"
    colombian = "La alcaldía de Bogotá informó que el trancón hacia Medellín sigue por el pico y placa."
    assert place(colombian, "spa").region == "CO"
    assert place(AMERICAN, url="https://example.com.au/").region == "AU"
    assert place(AMERICAN, countries=("MX",)).region == "MX"


def test_naming_a_country_does_not_make_a_text_from_there():
    assert place("India is large. We saw Mumbai, Delhi, Kerala and Rajasthan in India.").region is None
    assert place("Di Jepang, orang membungkuk saat bertemu tamu di Tokyo.", "ind").region == "ID"


@pytest.mark.parametrize("declared", ["BR", "br", "pt-BR", "BR-SP", "BRA", "Brasil"])
def test_a_declared_country_overrides_the_clues(declared):
    assert locate(ENGLISH, "eng", None, "https://example.pt/", Markup(), declared) == ("BR", 1.0, ("declared:BR",))


def test_any_input_gives_a_country_or_nothing():
    rng = random.Random(0)
    pieces = ["+", "62", " ", "Rp", "\ud800", "-", "en", "US", "/", ".", "İ", "語", "\n", "http://", "id", "ß", "٣"]
    for _ in range(300):
        a, b, c = ("".join(rng.choices(pieces, k=rng.randrange(12))) for _ in range(3))
        markup = Markup(lang=c, countries=(c,), currencies=(c,), phones=(c,))
        found = locate(a * 3, rng.choice(["eng", "zho", "por", "und"]), None, b, markup, c)
        assert found == (None, None, ()) or found.region in countries() and 0.7 <= found.score <= 1 and found.evidence
    assert place("+1 " * 2_000_000).region is None


def test_ngram_hashes_agree_with_plain_python():
    text, expected = " olá 語 ", []
    for size in range(2, LONGEST + 1):
        for start in range(len(text) - size + 1):
            value = 0
            for char in text[start : start + size]:
                value = value * int(STEP) + ord(char)
            expected.append(value * int(MIX) % 2**32 >> 32 - BITS)
    assert ngram_hashes("Olá 語").tolist() == expected


def test_the_data_names_real_countries():
    regions = load_regions()
    codes = {*regions.domains, *(code for key in regions.currencies for code in key.split("+"))}
    for language, shares in regions.shares.items():
        assert sum(shares.values()) < 1
        codes |= {*shares, *(code for kin in regions.norms.get(language, {}).values() for code in kin)}
    assert codes <= countries()


def test_searching_near_digits_loses_no_price(monkeypatch):
    rng = random.Random(0)
    pieces = ["5", "๕", " ", " ", "Rp", "francs CFA", "millones de ", "pesos", "brand", "円", "\ud800", "word " * 7]
    texts = ["".join(rng.choices(pieces, k=rng.randrange(30))) for _ in range(2000)]
    found = [list(commerce.currency_clues(text, Markup())) for text in texts]
    assert any(found)
    assert commerce.near_digits(f"{'a' * 40}5{'b' * 40}") == f"{'a' * 16}5{'b' * 32}"
    monkeypatch.setattr(commerce, "near_digits", str)
    assert found == [list(commerce.currency_clues(text, Markup())) for text in texts]


def test_every_currency_fits_near_its_digits():
    longest = max(len(sign) for signs in load_regions().currencies.values() for sign in signs)
    assert longest < min(commerce.BEFORE_DIGIT - 1, commerce.AFTER_DIGIT - len(" millones de "))
