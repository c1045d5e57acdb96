"""Cues: words near a number that show what kind of number it is. All are model-written."""

import re


def _before(words: str, gap: str) -> re.Pattern[str]:
    """Matches one of the words and then `gap`, at the end of a text. Latin and Cyrillic words must be whole."""
    letter = "[a-zà-žа-я]"
    words = words.replace("ー", "[-ー]")  # The text around a number has a hyphen for each character like one.
    whole = "|".join(word for word in words.split() if re.match(letter, word))
    loose = "|".join(word for word in words.split() if not re.match(letter, word))
    return re.compile(rf"(?:(?<!{letter})(?={letter})(?:{whole})(?!{letter})|(?![\d\sa-z])(?:{loose})){gap}\Z")


_NEAR = r"[^\d<>]{0,20}"
PHONE_CUE = _before(
    r"""tele?(?:p|f|ph|pon|fon[eou]?|phone)? tlp tlf tfno t[eé]l[eé]?(?:phone|fono)? phone mobile? cell fax faks call
    hotline hp handphone ponsel wa wasap whatsapp viber zalo sms hubungi kontak contact[oe]? contato celular m[oó]vil
    fone ligue llam[ae]r? appelez handy tawag(?:an)? simu sđt đt thoại тел(?:ефон\w{0,2})? звоните โทร เบอร์ ติดต่อ
    电话 電話 手机 手機 热线 熱線 致电 致電 传真 傳真 携帯 전화 연락처 휴대폰
    هاتف جوال واتساب تلفن फ़?ोन मोबाइल தொலைபேசி ☎ 📞""",
    r"[^\d<>]{0,14}",
)
ID_CUE = _before(
    r"""nik ktp npwp mykad nric ic kad\spengenalan cccd cmnd aadhaa?r आधार ssn social\ssecurity cpf dni rut kimlik pesel
    bsn passport paspor pasaporte паспорт снилс national\sid id\s(?:card|number|no) identity\s(?:card|number)
    บัตรประชาชน ประจำตัว 身份证 身份證 身分證 护照 護照 マイナンバー 個人番号 주민등록번호""",
    _NEAR,
)
IP_CUE = re.compile(
    _before("ips? ipv4 dns ping ssh resolver nameserver айпи ไอพี 아이피 आईपी", _NEAR).pattern
    # These are everyday words too, so they must stand next to the number.
    + "|"
    + _before(
        r"r?host server(?<!sql\sserver) gateway router proxy address addr alamat адрес 地址 アドレス", r"[^\d<>]{0,8}"
    ).pattern
)
NUMBERING = _before(
    r"""verse?s? chapters? ch sections? sec clause paragraph para art(?:icle|ikel|ículo|igo|icolo)? rule table
    fig(?:ure)? vol rev(?:ision)? update patch kernel abschnitt kapitel chapitre verset cap[ií]tulo secci[oó]n seção
    vers[ií]culo versione versie wersj[aię] sürüm bersyon ayat bab butir mục điều phiên\sbản верси[ияю] раздел[ае]?
    пункт[ае]? глав[аеы] стать[еия] стих § ข้อ มาตรา รุ่น เวอร์ชั่น 第 版 제
    إصدار الإصدار نسخه المادة संस्करण श्लोक धारा பதிப்பு""",
    r"[ \t.:#：]{0,3}",
)
"""Words before a version, or the number of a verse or section."""
_MONEY = "rp rm idr myr usd eur sgd thb vnd php inr brl rmb cny jpy krw rub"
NOT_PERSONAL = _before(
    rf"""{_MONEY} rs [$€£¥￥₫₱₹₩฿] isbn(?:-1[03])? issn ean gtin upc sku doi v ver versi version versi[oó]n versão
    версия build release firmware invoice order section pasal เวอร์ชัน 版本 バージョン 버전""",
    r"[ \t.:#：]{0,3}",
)
UNIT = re.compile(
    rf" ?(?:(?:{_MONEY}|rupiah|ringgit|euros?|dollars?|d[oó]lares|pesos?|reais|baht|đồng|đ|km|kg)\b"
    r"|[%€₫°元円원]|บาท|руб)"
)
IN_URL = re.compile(r"(?:://|www\.|10\.\d{4,5}/)[!-;=?-~]*\Z|[a-z]/\Z")
THAI_CUE = re.compile(r"[ก-๛]|\bid\b")
