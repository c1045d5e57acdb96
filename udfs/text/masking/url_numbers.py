"""Tells a personal number in an address from a page's id, by its place and its format."""

import re

import phonenumbers
from phonenumbers import PhoneNumberType

from folkways.udfs.text.masking import mask
from folkways.udfs.text.masking.cues import ID_CUE, PHONE_CUE
from folkways.udfs.text.masking.placeholders import ID, PHONE

CONTEXT = 48
DIALLERS = r"wa\.me|zalo\.me|whatsapp\.com|viber\.click"
"""The hosts whose paths are phone numbers."""
_KEY = re.compile(r"([^/?&;#=]*)=\Z")
_FOLDER = re.compile(r"([^/?&;#=]*)/\Z")
_WORD_BREAK = re.compile(r"[\W\d_]+|(?<=[a-z])(?=[A-Z])")
_ID_KEY = re.compile(r"\b(?:\w*ids?|[a-pr-z]|no|nr|page|post|item|article|story|ref|code|date|time|ts) *\Z")
_PAGE_FOLDER = re.compile(
    r"(?:id|\d+|p|dp|page|post|item|article|artikel|story|stories|news|berita|read|status|video|photo|product|thread"
    r"|topic|archive|detail)s?"
)
_PERSON = re.compile(r"\b(?:u|(?:user|profile?|member|seller|agent?|customer|contact)s?|chat|send|to|msisdn) *\Z")
_NUMBER = re.compile(r"(?<![A-Za-z\d])(?<!\d[-.])\(?\+?\(?\d(?:[-._+ ()]{0,2}\d){6,18}(?![A-Za-z\d])")
_UUID = re.compile(r"[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}", re.IGNORECASE)
_DOI = re.compile(r"\b10\.\d{4,5}/")
_DIALLED = re.compile(rf"(?:\b(?:{DIALLERS})(?::\d+)?/(?:c/|send/|p/\d+/)?|\b(?:tel|sms|callto|whatsapp):/*)\Z")
_INTERNATIONAL = re.compile(r"\(?\+")
# Ids seldom look like these: three groups of digits, or a mobile number of Indonesia, Malaysia or the Philippines.
_UNLIKE_AN_ID = re.compile(r"(?=(?:\D*\d){10})\(?\d+(?:\D+\d+){2,}|(?:0[89]|628|601)\d+(?<=\d{11})")
_SHORTEST_MOBILE = 10


def without_numbers(part: str, before: str) -> str:
    """A segment of a path, or a key or value of a query, with placeholders. `before` is the address up to there."""
    pieces, done, position = [], 0, 0
    while number := _NUMBER.search(part, position):
        start, position = number.span()
        # The match may run on into the next number of a slug.
        ends = [position, *(start + gap.start() for gap in re.finditer(r"(?<=\d{5})\D|\D(?=0\d{3})", number[0]))]
        for end in ends:
            if placeholder := _placeholder(part, start, end, before):
                pieces += [part[done:start], placeholder]
                done = position = end
                break
    return "".join([*pieces, part[done:]])


def _placeholder(part: str, start: int, end: int, before: str) -> str | None:
    # A plus sign is a space, unless it starts an international number.
    number = part[start : start + 2] + re.sub("[+_]", " ", part[start + 2 : end])
    lead = (before + part[max(start - CONTEXT, 0) : start])[-CONTEXT:].lower()
    digits = sum(map(str.isdigit, number))
    if digits < 7 or _UUID.search(part, max(start - 36, 0), end + 36):
        return None
    if _DIALLED.search(lead):
        return PHONE
    key, folder = _KEY.search(before), _FOLDER.search(before)
    name = _WORD_BREAK.sub(" ", named[1]).lower() if (named := key or folder) else ""
    alone = not (part[max(start - 1, 0) : start] + part[end : end + 1]).strip("+ ")
    if key and alone and (ID_CUE.search(name) or PHONE_CUE.search(name) and not name.endswith("id")):
        masked = mask(f"{name}: {number}")[0].partition(": ")[2]
        return masked if re.fullmatch("<[A-Z]+>", masked) else None
    if alone and ID_CUE.search(name) and mask(number)[0] == ID:
        return ID
    is_called = bool(PHONE_CUE.search(lead))
    is_cued = is_called or bool(not start and _PERSON.search(name))
    if key:
        is_likely = alone and not _ID_KEY.search(name) or bool(start and _UNLIKE_AN_ID.fullmatch(number))
    else:
        is_page_id = not start and folder and _PAGE_FOLDER.fullmatch(folder[1].lower()) and number.isdigit()
        is_id = is_page_id or _DOI.search(lead)
        is_likely = alone and not before or bool(not is_id and _UNLIKE_AN_ID.fullmatch(number))
    if _INTERNATIONAL.match(number):
        return PHONE if _kind(number) != PhoneNumberType.UNKNOWN or mask(number)[0] == PHONE else None
    if (is_cued or is_likely) and mask(number)[0] == PHONE:
        return PHONE
    # Many ids are some country's fixed line, and North America's mobile numbers cannot be told from those.
    kind = _kind(number) if is_cued and digits >= _SHORTEST_MOBILE else PhoneNumberType.UNKNOWN
    is_mobile = kind == PhoneNumberType.MOBILE or is_called and kind == PhoneNumberType.FIXED_LINE_OR_MOBILE
    return PHONE if is_mobile else None


def _kind(number: str) -> int:
    """The kind of line, if the digits start with a country's code."""
    try:
        return phonenumbers.number_type(phonenumbers.parse("+" + re.sub(r"\D", "", number)))
    except phonenumbers.NumberParseException:
        return PhoneNumberType.UNKNOWN
