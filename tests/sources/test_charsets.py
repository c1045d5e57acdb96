import pytest

from folkways.sources.charsets import decode_page
from tests.sources.samples import CHINESE, GERMAN, JAPANESE, KOREAN, RUSSIAN, THAI


@pytest.mark.parametrize(
    ("text", "codec", "header", "meta"),
    [
        (f"{THAI}…", "cp874", "TIS-620", ""),
        (GERMAN, "cp1252", "latin1", ""),
        (f"①{JAPANESE}", "cp932", "", "Shift_JIS"),
        (f"{CHINESE}镕", "gbk", "gb2312", ""),
        (JAPANESE, "iso2022_jp", "iso-2022-jp", ""),
        (RUSSIAN, "koi8_r", "koi8-r", "windows-1251"),
        (THAI, "utf-16", "latin1", ""),
        (GERMAN, "utf-16-be", "", ""),
        # Wrong declarations.
        (THAI, "utf-8", "tis-620", "latin1"),
        (THAI, "cp874", "iso-8859-1", "windows-874"),
        (RUSSIAN, "cp1251", "iso-8859-1", ""),
        (CHINESE, "gbk", "utf-8", "utf-8"),
        (GERMAN, "cp1252", "utf-16", "nonsense"),
        # No declaration.
        (KOREAN, "cp949", "", ""),
        (JAPANESE, "euc_jp", "", ""),
        (THAI, "cp874", "", ""),
    ],
)
def test_pages_decode_to_what_was_written(text, codec, header, meta):
    page = f'<!-- <meta charset="big5"> --><meta charset="{meta}"><p>{text}</p>'
    assert decode_page(page.encode(codec), f"text/html; charset={header}") == page


def test_a_stray_byte_becomes_one_replacement_character():
    assert decode_page(THAI.encode() + b"\xff!", "text/html; charset=latin1") == f"{THAI}\ufffd!"


def test_leading_nuls_are_not_taken_for_utf16():
    assert decode_page(b"\0" * 3 + GERMAN.encode()) == GERMAN
