import pytest

from folkways.udfs.mining.norms import find_norms
from folkways.udfs.signals.culture.subject import About

RULE = "Guests should bring something small."


@pytest.mark.parametrize(
    ("text", "language", "occasion"),
    [
        ("Funerals\nGuests should not wear white to weddings.", "eng", ("weddings", "sentence")),
        (f"Weddings\nThey are long.\nThe funeral day\n{RULE}", "eng", ("The funeral day", "heading")),
        (f"Weddings\nThey are long.\nPresents\n{RULE}", "eng", ("Weddings", "title")),
        (f"Zorvan\nZorvan is a spring festival. {RULE}", "eng", ("Zorvan", "title")),
        (f"Presents\nThe ceremony is long. {RULE}", "eng", (None, None)),
        ("Trong bữa cơm ngày Tết, không được làm vỡ bát.", "vie", ("Tết", "sentence")),
        ("Es tradición bailar en la fiesta de San Roque con la familia.", "spa", ("fiesta de San Roque", "sentence")),
        ("결혼식에서는 흰 옷을 입지 않는 것이 예절이다.", "kor", ("결혼식", "sentence")),
        ("Secondo l'usanza, ai matrimoni non ci si veste di bianco.", "ita", ("matrimoni", "sentence")),
    ],
)
def test_the_occasion_comes_from_the_sentence_then_the_heading_then_the_title(text, language, occasion):
    norm = find_norms(text, language, About(None, None, ()))[-1]
    assert (norm.occasion, norm.occasion_from) == occasion
