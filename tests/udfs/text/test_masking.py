import random

import pytest

from folkways.udfs.text.masking import mask

# Every number and address is made up, or is a scheme's test value.
PERSONAL = {
    "<EMAIL>": [
        "sari.dewi+toko@contoh.co.id", "josé_ñ@correo.example", "o'neil@example.org", "budi [at] contoh [dot] com",
        "budi(at)contoh.com", "wang＠example.cn", "081234567890@example.com",
    ],
    "<PHONE>": [
        "+62 812-3456-7890", "+6281234567890", "(+62) 812 3456 7890", "+1 (415) 555-0132", "+1 555 123 4567",
        "+44 (0)20 7946 0958", "0049 30 12345678", "+33 6 12 34 56 78", "+34 612 345 678", "0812-3456-7890",
        "081234567890", "6281234567890", "(021) 555-0199", "021 - 5550199", "012-345 6789", "0917 123 4567",
        "0 2123 4567", "02-123-4567", "06 12 34 56 78", "06.12.34.56.78", "030/1234567", "090-1234-5678",
        "(415) 555-0132", "415-555-0132", "1-800-555-0199", "13812345678", "138 1234 5678", "8 (916) 123-45-67",
        "(11) 91234-5678", "98765 43210", "612 34 56 78", "๐๘๑-๒๓๔-๕๖๗๘", "０９０－１２３４－５６７８", "٠٥٠١٢٣٤٥٦٧",
    ],
    "<IP>": ["192.168.1.20", "10.0.0.1", "203.0.113.7", "192.168.100.200", "2001:db8::8a2e:370:7334", "fe80::1"],
    "<CARD>": ["4111 1111 1111 1111", "5555-5555-5555-4444", "4012888888881881", "3782 822463 10005"],
    "<ID>": [
        "1-2345-67890-12-1", "11010519491231002X", "529.982.247-25", "3171014508900001", "900101-14-5678",
        "900101-1234567", "123-45-6789", "12345678Z", "X1234567L", "S1234567D", "A123456789", "12.345.678-5",
        "2341 2341 2346", "DE89 3704 0044 0532 0130 00", "GB82 WEST 1234 5698 7654 32",
    ],
}  # fmt: skip
NOT_PERSONAL = [
    "Rp 1.250.100.200", "Rp1.250.100.200,00", "Rp. 12.250.100.200", "25.100.200.100 rupiah", "1.250.100.200",
    "RM 1,250,000.50", "13812345678元", "1 250 000 000", "naik +1.250.000.000", "+33 612 345 000", "2024-05-17",
    "01.02.2024 10.30", "01-02-2024 08:15:00", "05/06/2021 - 07/06/2021", "08.00-12.00 13.00-17.00", "12:30:45",
    "2024-05-17T08:15:00+07:00", "1998-2004", "call between 2019-2020", "hubungi sebelum 01-02-2024", "v10.2.3.4",
    "version 12.4.1.100", "1.2.3.4", "10.0.19041.1", "Chrome/120.0.0.0", "ISBN 978-0-306-40615-7", "0-306-40615-2",
    "ISBN 0306406152", "9780306406157", "-6.2087634, 106.845599", "+48.8583701, +2.2944813", "0.0812345678",
    "3,0812345678", "4111 1111 1111 1112", "1-2345-67890-12-2", "529.982.247-26", "12345678A", "logo@2x.png",
    "@sari.dewi", "3 @ 5.000", "std::vector", "a[1::2]", "00:1a:2b:3c:4d:5e", "https://example.org/a/0812345678",
    "16:47:01 20/03/2013", "1715934900123",
    "12.4.1.30", "11.5.4.1", "2.6.32.2", "19.0.0.185", "120.0.0.0", "バージョン112.40.55.47", "phiên bản 112.40.55.47",
    "§ 64.31.52.2", "Artikel 01.04.12.07.15", "the host then reads 14.9.4.22", "06.15 07.30 08.45 09.10",
    "call at 06.15 07.30", "06.15-07.30-08.45", "06.15/07.30/08.45", "06.15.30 07.30.45", "0615 0730 0845 0910",
    "06-15 07-30 08-45", "๐๖.๑๕ ๐๗.๓๐ ๐๘.๔๕", "https://example.org/%40kue.enak", "?u=%2F%40kue.enak", "logo%402x.png",
    "01 04.35 05.50 11.58", "SQL Server 12.0.2.5",
    "2019 2020 2021 2022", "01 02 03 04 05 06 07 08 09 10", "10.1000/0812345678", "AB0812345678",
]  # fmt: skip
CASES = [(item, placeholder) for placeholder, items in PERSONAL.items() for item in items]


@pytest.mark.parametrize(("item", "placeholder"), CASES)
def test_masks_in_any_surroundings(item, placeholder):
    for frame in ("{}", "Ini dia: {}. Terima kasih", "ส่งมาที่{}ได้เลย", "请用{}联系我", "a ({}) b", "x\n{}\n2024"):
        assert mask(frame.format(item)) == (frame.format(placeholder), 1)


@pytest.mark.parametrize("item", NOT_PERSONAL)
def test_leaves_other_numbers_unmasked(item):
    for frame in ("{}", "Ini dia: {}. Terima kasih", "这是{}。"):
        assert mask(frame.format(item)) == (frame.format(item), 0)


@pytest.mark.parametrize(
    ("text", "masked"),
    [
        ("Tel: 6123 4567, 6123 4568", "Tel: <PHONE>, <PHONE>"),
        ("Lot 6123 4567", "Lot 6123 4567"),
        ("WA081234567890", "WA<PHONE>"),
        ("https://wa.me/6281234567890", "https://wa.me/<PHONE>"),
        ("081234567890/081234567891 081234567892", "<PHONE>/<PHONE> <PHONE>"),
        ("0812 3456 7890 0813 3456 7890", "<PHONE> <PHONE>"),
        ("+1 415 555 0132 24 hours", "<PHONE> 24 hours"),
        ("4111 1111 1111 1111 123", "<CARD> 123"),
        ("10.0.0.1,10.0.0.2", "<IP>,<IP>"),
        ("DNS 8.8.8.8 và 8.8.4.4", "DNS <IP> và <IP>"),
        ("サーバーのアドレスは23.5.4.1", "サーバーのアドレスは<IP>"),
        ("http://23.5.4.1/a, from 23.5.4.2:8080", "http://<IP>/a, from <IP>:8080"),
        ("23.5.4.1 is my IP", "<IP> is my IP"),
        ("マイナンバー 1234 5678 9012", "マイナンバー <ID>"),
        ("Tel 0812 3456 7890 08.00-17.00", "Tel <PHONE> 08.00-17.00"),
        ("https://a.example/?p=%2B6281234567890", "https://a.example/?p=<PHONE>"),
        ("https://a.example/?q=a%20b&to=sari.d%40contoh.id&p=2", "https://a.example/?q=a%20b&to=<EMAIL>&p=2"),
        ("?next=%2Fin%3Fto%3Djos%25C3%25A9%2540correo%252Eexample%26p", "?next=%2Fin%3Fto%3D<EMAIL>%26p"),
        ('<a href="mailto:&#115;ari&#64;c&#x6f;ntoh.id">', '<a href="mailto:<EMAIL>">'),
        (r"[sari\_d@contoh.id](mailto:sari_d@contoh.id?cc=budi%40contoh.id)", "[<EMAIL>](mailto:<EMAIL>?cc=<EMAIL>)"),
        ("http://192.168.1.20:8080/a", "http://<IP>:8080/a"),
        ("เลขบัตร1234567890121ครับ", "เลขบัตร<ID>ครับ"),
        ("CCCD: 001099012345", "CCCD: <ID>"),
    ],
)
def test_context_decides(text, masked):
    assert mask(text) == (masked, masked.count("<") - text.count("<"))


def test_masking_twice_finds_nothing_more():
    rng = random.Random(0)
    pieces = (
        [item for item, _ in CASES] + NOT_PERSONAL + ["tel", "NIK", "ip", "Rp", "<PHONE>", "<ID>", "İ", "7", "08", "ก"]
    )
    for _ in range(1000):
        chosen = [rng.choice(pieces) for _ in range(rng.randint(1, 6))]
        cut = [piece if rng.random() < 0.7 else piece[rng.randrange(len(piece)) :] for piece in chosen]
        text = "".join(piece + rng.choice(["", " ", " ", ".", "-", ", ", "/", "\n", "@", ":", "+"]) for piece in cut)
        masked, count = mask(text)
        assert count == masked.count("<") - text.count("<")
        assert mask(masked) == (masked, 0)


@pytest.mark.parametrize(
    "unit", ["1", "1 ", "1.", "a@", "@a.", "a", "abcd:", "+1 ", "(", "%40", "%25", "&#64;", "\ud800", "\0"]
)
def test_long_repeats_are_left_alone(unit):
    assert mask(unit * 5000)[1] == 0


def test_past_the_limit_long_numbers_are_masked_unchecked(monkeypatch):
    monkeypatch.setattr("folkways.udfs.text.masking.numbers.MAX_CHECKED", 10)
    masked = "Rp 1.250.100, 2020-05-02, Rp <ID>, 2020-05-03"
    assert mask("Rp 1.250.100, 2020-05-02, Rp 2.500.300, 2020-05-03") == (masked, 1)
    assert mask(masked) == (masked, 0)
