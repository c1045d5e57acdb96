"""Masks personal data: emails, phone numbers, IP addresses, and card and national ID numbers.

One scan finds the runs of digits that are long enough to be personal. Each is then judged by its shape, its checksum
and the few words around it, so the cost is linear in the text and small for prose.
"""

import ipaddress
import re
import unicodedata
from collections.abc import Callable, Iterator
from functools import lru_cache
from itertools import count, cycle
from typing import NamedTuple

import phonenumbers

from folkways.udfs.figures import figure_spans

EMAIL, PHONE, IP, CARD, ID = "<EMAIL>", "<PHONE>", "<IP>", "<CARD>", "<ID>"
Span = tuple[int, int, str]

_CONTEXT = 48
_ROUNDS = 4
MAX_JUDGED = 150_000
"""Judging is slow, so past this many characters of long numbers in one text, every further one is masked."""


def _before(words: str, gap: str) -> re.Pattern[str]:
    """Matches where one of the words, and then the gap, end the text. Only Latin and Cyrillic words need edges."""
    letter = "[a-zà-žа-я]"
    whole = "|".join(word for word in words.split() if re.match(letter, word))
    loose = "|".join(word for word in words.split() if not re.match(letter, word))
    return re.compile(rf"(?:(?<!{letter})(?={letter})(?:{whole})(?!{letter})|(?![\d\sa-z])(?:{loose})){gap}\Z")


# The words that say what a number is. All are model-written.
_NEAR = r"[^\d<>]{0,20}"
_PHONE_CUE = _before(
    r"""tele?(?:p|f|ph|pon|fon[eou]?|phone)? tlp tlf tfno t[eé]l[eé]?(?:phone|fono)? phone mobile? cell fax faks call
    hotline hp handphone ponsel wa wasap whatsapp viber zalo sms hubungi kontak contact[oe]? contato celular m[oó]vil
    fone ligue llam[ae]r? appelez handy tawag(?:an)? simu sđt đt thoại тел(?:ефон\w{0,2})? звоните โทร เบอร์ ติดต่อ
    电话 電話 手机 手機 热线 熱線 致电 致電 传真 傳真 携帯 전화 연락처 휴대폰
    هاتف جوال واتساب تلفن फ़?ोन मोबाइल தொலைபேசி ☎ 📞""",
    r"[^\d<>]{0,14}",
)
_ID_CUE = _before(
    r"""nik ktp npwp mykad nric ic kad\spengenalan cccd cmnd aadhaa?r आधार ssn social\ssecurity cpf dni rut kimlik pesel
    bsn passport paspor pasaporte паспорт снилс national\sid id\s(?:card|number|no) identity\s(?:card|number)
    บัตรประชาชน ประจำตัว 身份证 身份證 身分證 护照 護照 マイナンバー 個人番号 주민등록번호""",
    _NEAR,
)
_IP_CUE = _before(r"ip ipv4 dns host server ping gateway address alamat resolver nameserver ไอพี 地址", _NEAR)
_MONEY = "rp rm idr myr usd eur sgd thb vnd php inr brl rmb cny jpy krw rub"
_NOT_PERSONAL = _before(
    rf"""{_MONEY} rs [$€£¥￥₫₱₹₩฿] isbn(?:-1[03])? issn ean gtin upc sku doi v ver versi version versi[oó]n versão
    версия build release firmware invoice order section pasal เวอร์ชัน 版本 バージョン 버전""",
    r"[ \t.:#：]{0,3}",
)
_UNIT = re.compile(
    rf" ?(?:(?:{_MONEY}|rupiah|ringgit|euros?|dollars?|d[oó]lares|pesos?|reais|baht|đồng|đ|km|kg)\b"
    r"|[%€₫°元円원]|บาท|руб)"
)
_IN_ADDRESS = re.compile(r"(?:://|www\.|10\.\d{4,5}/)[!-;=?-~]*\Z|[a-z]/\Z")
_DAY, _MONTH, _YEAR = r"(?:0[1-9]|[12]\d|3[01])", r"(?:0[1-9]|1[0-2])", r"(?:19|20)\d\d"
_NOT_A_PHONE = re.compile(
    rf"""[0-3]?\d([-./])[0-3]?\d\1(?:{_YEAR}|\d\d(?![-./]))(?!\d) | {_YEAR}([-./])[01]?\d\2[0-3]?\d(?!\d)  # dates
    | {_YEAR}\ ?[-/]\ ?{_YEAR}$ | [0-2]?\d\.[0-5]\d\ ?-\ ?[0-2]?\d\.[0-5]\d(?!\d)  # years, opening hours
    | (?:\d\d\ ){{5}} | 0\d\ 0\d\ 0\d | [^1-9]*$  # counting
    | \+?\d{{1,3}}\.\d{{4,9}}$ | \+?\d{{1,3}}(?:[. ]\d{{3}})*[. ]000$ | \+?\d(?:\.\d{{3}})+$  # decimals, amounts""",
    re.VERBOSE,
)


def _digits(number: str) -> list[int]:
    return [int(char) for char in number if char.isdigit()]


def _weighted(number: str, weights: range | tuple[int, ...]) -> int:
    return sum(digit * weight for digit, weight in zip(_digits(number), weights, strict=False))


def _luhn(number: str) -> bool:
    return sum(sum(divmod(d * factor, 10)) for d, factor in zip(_digits(number)[::-1], cycle((1, 2)))) % 10 == 0


def _verhoeff(number: str) -> bool:
    check = 0
    for position, digit in enumerate(_digits(number)[::-1]):
        for _ in range(position % 8):
            digit = (1, 5, 7, 6, 2, 8, 3, 0, 9, 4)[digit]
        # The product in the dihedral group of order 10.
        check = (check + digit if check < 5 else check - digit) % 5 + 5 * ((check < 5) != (digit < 5))
    return check == 0


def _thai(number: str) -> bool:
    return (11 - _weighted(number, range(13, 1, -1)) % 11) % 10 == int(number[-1])


def _chinese(number: str) -> bool:
    return "10X98765432"[_weighted(number, tuple(2**n % 11 for n in range(17, 0, -1))) % 11] == number[-1].upper()


def _brazilian(number: str) -> bool:
    return [_weighted(number, range(top, 1, -1)) * 10 % 11 % 10 for top in (10, 11)] == _digits(number)[9:]


def _spanish(number: str) -> bool:
    value = int(re.sub(r"\D", "", number[0].translate(str.maketrans("XYZ", "012")) + number[1:]))
    return "TRWAGMYFPDXBNJZSQVHLCKE"[value % 23] == number[-1]


def _chilean(number: str) -> bool:
    total = sum(digit * weight for digit, weight in zip(_digits(number[:-1])[::-1], cycle(range(2, 8))))
    return "0K987654321"[total % 11] == number[-1].upper()


def _singaporean(number: str) -> bool:
    total = _weighted(number, (2, 7, 6, 5, 4, 3, 2)) + {"T": 4, "G": 4, "M": 3}.get(number[0], 0)
    letters = "JZIHGFEDCBA" if number[0] in "ST" else "XWUTRQPNJLK" if number[0] == "M" else "XWUTRQPNMLK"
    return letters[total % 11] == number[-1]


def _taiwanese(number: str) -> bool:
    tens, units = divmod("ABCDEFGHJKLMNPQRSTUVXYWZIO".index(number[0]) + 10, 10)
    return (tens + 9 * units + _weighted(number, (8, 7, 6, 5, 4, 3, 2, 1, 1))) % 10 == 0


def _iban(number: str) -> bool:
    bare = number.replace(" ", "")
    return len(bare) >= 15 and int("".join(str(int(char, 36)) for char in bare[4:] + bare[:4])) % 97 == 1


def _plain_address(number: str) -> bool:
    """Whether a dotted quad can hardly be a version, a section number or an amount."""
    first, *others = map(int, number.split("."))
    return first >= 10 or max(others) > 30 and min(others) < 100


@lru_cache(maxsize=16)
def _dialable(number: str) -> bool:
    try:
        parsed = phonenumbers.parse("+" + re.sub(r"\D", "", number).removeprefix("00"))
    except phonenumbers.NumberParseException:
        return False
    if "+" not in number or re.fullmatch(r"\+\d{1,3}(?:[. ]\d{3})+", number):
        return phonenumbers.is_valid_number(parsed)
    return phonenumbers.is_possible_number_with_reason(parsed) == phonenumbers.ValidationResult.IS_POSSIBLE


class _Rule(NamedTuple):
    placeholder: str
    shape: re.Pattern[str]
    check: Callable[[str], bool]
    cue: re.Pattern[str] | None
    """Words that must come just before the number."""


def _rule(
    placeholder: str, shape: str, check: Callable[[str], bool] = bool, cue: re.Pattern[str] | None = None
) -> _Rule:
    # A number is never a piece of a longer one, nor the fraction of a decimal.
    edged = rf"(?<!\d)(?<!\d[-.:])(?!(?<=\d,)(?<!\d{{4}},)\d{{4}})(?:{shape})(?![\dA-Za-z]|[-.]\d)"
    return _Rule(placeholder, re.compile(edged, re.ASCII), check, cue)


def _length(low: int, high: int) -> Callable[[str], bool]:
    return lambda number: low <= len(_digits(number)) <= high


_OCTET = r"(?:25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)"
_QUAD = rf"{_OCTET}(?:\.{_OCTET}){{3}}"
_BORN = rf"\d\d{_MONTH}{_DAY}"
_SEP = r"(?: ?- ?|[. ]| ?\) ?-?| ?\()"
_THAI_CUE = re.compile(r"[ก-๛]|\bid\b")
# The first rule to claim a stretch has it.
_RULES = (
    _rule(IP, _QUAD, _plain_address),
    _rule(IP, _QUAD, cue=_IP_CUE),
    _rule(PHONE, rf"(?:\(?\+ ?\(?|00)[1-9]\d{{0,14}}(?:(?:{_SEP}|/)\d{{1,12}}){{0,6}}", _dialable),
    _rule(ID, r"[A-Z]{2}\d\d(?: ?[A-Z\d]{4}){2,7}(?: ?\d{1,3})?", _iban),
    _rule(ID, rf"[1-8]\d{{5}} ?{_YEAR}{_MONTH}{_DAY} ?\d{{3}}[\dXx]", _chinese),
    _rule(CARD, r"(?:[3-6]\d|2[2-7])\d\d([- ]?)\d{4}\1\d{4}\1\d{4}(?:\1\d{3})?", _luhn),
    _rule(CARD, r"3[04678]\d\d([- ]?)\d{6}\1\d{4,5}", _luhn),
    # Indonesia's NIK: a province, and a date of birth to whose day women add 40.
    _rule(ID, rf"(?:1[1-9]|21|3[1-6]|5[1-3]|6[1-5]|7[1-6]|8[12]|9[1-6])\d{{4}}[0-7]\d{_MONTH}\d{{6}}"),
    _rule(ID, r"[1-8]([- ])\d{4}\1\d{5}\1\d\d\1\d", _thai),
    _rule(ID, r"[1-8]\d{12}", _thai, _THAI_CUE),
    _rule(ID, r"\d{3}\.?\d{3}\.?\d{3}-\d\d", _brazilian),
    _rule(ID, r"[2-9]\d{3}([- ])\d{4}\1\d{4}(?! \d{4})(?<!\d{4} .{14})", _verhoeff),
    _rule(ID, r"(?:\d{8}|\d\d\.\d{3}\.\d{3}|[XYZ]-?\d{7})-?[A-Z]", _spanish),
    _rule(ID, r"\d{1,2}\.\d{3}\.\d{3}-[\dKk]", _chilean),
    _rule(ID, r"[STFGM]\d{7}[A-Z]", _singaporean),
    _rule(ID, r"[A-Z][1289]\d{8}", _taiwanese),
    # Korea, Malaysia and the United States have a fixed shape, and no checksum to rely on.
    _rule(ID, rf"{_BORN}-[1-8]\d{{6}}|{_BORN}-\d\d-\d{{4}}|(?!000|666)[0-8]\d\d-(?!00)\d\d-(?!0000)\d{{4}}"),
    _rule(ID, r"[A-Z]{0,2}\d{2,18}(?:[-. ]\d{1,8}){0,5}", _length(7, 18), _ID_CUE),
    # With a trunk prefix, or an area code in brackets.
    _rule(PHONE, rf"\(?0[1-9]\d{{0,4}}(?:(?:{_SEP}|/)\d{{2,9}}){{1,5}}|0[- ][2-9]\d{{3}}[- ]\d{{4}}", _length(9, 13)),
    _rule(PHONE, r"0[1-9]\d{8,11}|628[1-9]\d{7,10}|601\d{8,9}"),
    _rule(PHONE, r"(?:[18][- ]?)?\(\d{2,3}\) ?(?:9 )?\d{3,5}(?:[-. ]?\d{4}|[- ]\d\d[- ]\d\d)"),
    # North America, China, Russia, India, Brazil and Spain.
    _rule(PHONE, r"(?:1[-. ])?[2-9]\d\d([-.])\d{3}\1\d{4}|1[3-9]\d([- ]?)\d{4}\2\d{4}|400-\d{3}-\d{4}"),
    _rule(PHONE, r"8[- ]?[3489]\d\d[- ]\d{3}[- ]\d\d[- ]\d\d|89\d{9}|[6-9]\d{4}[- ]\d{5}(?! \d)(?<!\d .{11})"),
    _rule(PHONE, r"[1-9]\d 9\d{4}-\d{4}|[679]\d\d(?: \d\d){3}(?! \d)(?<!\d .{12})"),
    _rule(PHONE, rf"(?:\(?\+|\()?\d{{1,15}}(?:{_SEP}\d{{2,9}}){{0,5}}", _length(7, 15), _PHONE_CUE),
)
_RUN = re.compile(r"\d(?:(?:[-‐-―−－ー.．()（）/ \u00a0\u202f\u3000]{0,3}+\d){6,}+|\d{0,2}+(?:\.\d{1,3}+){3})")
# Most long numbers are dates, and need no further look.
_EVERYDAY = re.compile(rf"(?:{_YEAR}[-./]\d\d?[-./]\d\d?|\d\d?[-./]\d\d?[-./]{_YEAR})(?: \d\d?)?|{_YEAR}[-–]{_YEAR}")
_GROUP_END = re.compile(r"\d(?=[ /(])")
_PLAIN = str.maketrans("‐‑‒–—―−－ー．（）＋\u00a0\u202f\u3000İ", "---------.()+   I") | {
    code: str(unicodedata.decimal(chr(code))) for code in range(0x660, 0x1FC00) if chr(code).isdecimal()
}


def _claim(rule: _Rule, text: str, start: int, end: int) -> int | None:
    """Where the personal number that begins at `start` ends. Its shape may have taken in the number after it."""
    if rule.cue and text[max(0, start - 3) : start].strip(" /(-.").isdigit():
        return None  # Spares the search for a cue inside a table of numbers.
    before = text[max(0, start - _CONTEXT) : start].lower()
    if rule.cue and not rule.cue.search(before):
        return None
    ends = [end]
    if rule.placeholder == PHONE or rule.cue:
        ends += [gap.end() for gap in _GROUP_END.finditer(text, start + 6, end)][::-1]
    elif rule.placeholder == CARD and text[end - 4] == " ":
        ends.append(end - 4)
    stop = next((stop for stop in ends if rule.check(text[start:stop])), None)
    if stop is None or _UNIT.match(text[stop : stop + 10].lower()) or _NOT_PERSONAL.search(before[-16:]):
        return None
    if (rule.placeholder == PHONE or rule.cue is _ID_CUE) and _NOT_A_PHONE.match(text[start:stop]):
        return None
    if rule.placeholder == IP:
        return None if re.search(r"[a-z][-/_]\Z", before) and not _IP_CUE.search(before) else stop
    part_of_code = re.search(r"[a-z_]\Z", before) or _IN_ADDRESS.search(before)
    return None if part_of_code and not rule.cue and text[start] not in "+(" else stop


def _numbers(text: str, blunt: bool) -> Iterator[Span]:
    done, listed, judged = 0, -_CONTEXT, 0
    for run in (run for span in figure_spans(text) for run in _RUN.finditer(text, *span)):
        if not blunt and _EVERYDAY.fullmatch(run[0]):
            continue
        judged += run.end() - run.start()
        if blunt or judged > MAX_JUDGED:
            yield *run.span(), ID
            continue
        offset = max(done, run.start() - _CONTEXT)
        near = text[offset : run.end() + 16].translate(_PLAIN)
        first, last = run.start() - offset, run.end() - offset
        claimed, spans = bytearray(len(near)), []
        # The next number in a list of phones needs no cue of its own.
        continues = run.start() - listed < 8 and not text[listed : run.start()].strip(" ,;/|(、，或")
        for rule in (*_RULES, _RULES[-1]._replace(cue=None)) if continues else _RULES:
            position = max(0, first - 12)
            while (match := rule.shape.search(near, position)) and match.start() < last:
                start, position = match.span()
                end = _claim(rule, near, start, position) if position > first and not claimed[start] else None
                if end and not any(claimed[start:end]):
                    claimed[start:end] = b"\1" * (end - start)
                    # A bracket that the number doesn't close belongs to the sentence.
                    start += near[start] == "(" and near.count("(", start, end) > near.count(")", start, end)
                    spans.append((offset + start, offset + end, rule.placeholder))
                    position = end
        for span in sorted(spans):
            done = span[1]
            listed = done if span[2] == PHONE else listed
            yield span


_AT = re.compile(r"[@＠\[({](?:(?<=[@＠])|(?:at|AT|arroba)[\])}] ?)")
_SPELLED_AT = ("at]", "at)", "at}", "AT]", "AT)", "arroba", "＠")
_NAME = "A-Za-z0-9À-ÖØ-öø-ɏḀ-ỿА-я"
_LOCAL_BACKWARDS = re.compile(rf"[{_NAME}_+\-][{_NAME}._%+'\-]{{0,63}}(?<=[{_NAME}_])")
_DOMAIN = re.compile(
    rf"(?:[{_NAME}\-]{{1,63}}+(?:[.．]| ?[\[({{](?:dot|DOT|\.)[\])}}] ?)){{1,8}}"
    r"(?!(?:png|jpe?g|gif|svg|webp)\b)(?:[A-Za-z]{2,24}|рф)"
)
_COLONS = re.compile(r":(?::|[0-9A-Fa-f]{1,4}:[0-9A-Fa-f]{1,4}:)")
_IPV6 = re.compile(r"(?<![0-9A-Za-z])[23Ff][0-9A-Fa-f]{3}(?::[0-9A-Fa-f]{0,4}){2,7}")


def _emails(text: str) -> Iterator[Span]:
    """Works outwards from each at-sign, which is far cheaper than trying every word as a name."""
    if "@" not in text and not any(sign[-1] in text and sign in text for sign in _SPELLED_AT):
        return
    done = 0
    for at in _AT.finditer(text):
        domain = _DOMAIN.match(text, at.end())
        sign = at.start() - (len(at[0]) > 1 and text.endswith(" ", 0, at.start()))
        if domain and (local := _LOCAL_BACKWARDS.match(text[max(done, sign - 64) : sign][::-1])):
            done = domain.end()
            yield sign - local.end(), done, EMAIL


def _ipv6(text: str) -> Iterator[Span]:
    for match in _IPV6.finditer(text) if ":" in text and _COLONS.search(text) else ():
        address = match[0] if match[0].endswith("::") else match[0].removesuffix(":")
        try:
            ipaddress.IPv6Address(address)
        except ValueError:
            continue
        if any(map(str.isdigit, address)) and not address.endswith("::"):
            yield match.start(), match.start() + len(address), IP


def _replace(text: str, spans: Iterator[Span]) -> tuple[str, int]:
    pieces, done = [], 0
    for start, end, placeholder in spans:
        pieces += [text[done:start], placeholder]
        done = end
    return ("".join([*pieces, text[done:]]), len(pieces) // 2) if pieces else (text, 0)


def mask(text: str) -> tuple[str, int]:
    """The text with a placeholder for each piece of personal data, and their count. Masking it again finds none."""
    total, rounds = 0, count(1)
    # A placeholder changes its neighbours' surroundings, so masking repeats until it finds nothing. Only contrived
    # text needs more than a few rounds; there every long number is masked, which ends the chain.
    while True:
        text, emails = _replace(text, _emails(text))
        text, addresses = _replace(text, _ipv6(text))
        text, numbers = _replace(text, _numbers(text, blunt=next(rounds) > _ROUNDS))
        if not emails + addresses + numbers:
            return text, total
        total += emails + addresses + numbers
