"""Finds email and IPv6 addresses."""

import ipaddress
import re
from collections.abc import Iterator
from string import hexdigits

from folkways.udfs.text.masking.escapes import spans_through_escapes
from folkways.udfs.text.masking.placeholders import EMAIL, IP, Span

_AT = re.compile(r"[@＠\[({](?:(?<=[@＠])|(?:at|AT|arroba)[\])}] ?)")
_SPELLED_AT = ("at]", "at)", "at}", "AT]", "AT)", "arroba", "＠")
_ESCAPED_AT = re.compile(r"%(?:25){0,3}40|&(?:#0{0,2}64|#[xX]0{0,2}40|commat);")
_NAME = "A-Za-z0-9À-ÖØ-öø-ɏḀ-ỿА-я"
_LOCAL_BACKWARDS = re.compile(rf"[{_NAME}_+\-][{_NAME}._%+'\-]{{0,63}}(?<=[{_NAME}_])")
_DOMAIN = re.compile(
    rf"(?:[{_NAME}\-]{{1,63}}+(?:[.．]| ?[\[({{](?:dot|DOT|\.)[\])}}] ?)){{1,8}}"
    r"(?!(?:png|jpe?g|gif|svg|webp)\b)(?:[A-Za-z]{2,24}|рф)"
)
_COLONS = re.compile(r":(?::|[0-9A-Fa-f]{1,4}:[0-9A-Fa-f]{1,4}:)")
_IPV6 = re.compile(r"(?<![0-9A-Za-z])[23Ff][0-9A-Fa-f]{3}(?::[0-9A-Fa-f]{0,4}){2,7}")
EMAIL_SIGNS = (["@＠"], ["aA", "tT", "])}"], "arrob", ["%", "24", "05"], ["&", "#c"])
IPV6_SIGNS = (["23Ff", hexdigits, hexdigits, hexdigits, ":"],)


def email_spans(text: str) -> Iterator[Span]:
    """Email addresses, also where a link escapes their characters."""
    has_sign = "@" in text or any(sign[-1] in text and sign in text for sign in _SPELLED_AT)
    if has_sign or ("%" in text or "&" in text) and _ESCAPED_AT.search(text):
        yield from spans_through_escapes(text, _plain_email_spans)


def _plain_email_spans(text: str) -> Iterator[Span]:
    """Searching outwards from each at-sign is far cheaper than trying a pattern at every word."""
    done = 0
    for at in _AT.finditer(text):
        domain = _DOMAIN.match(text, at.end())
        sign = at.start() - (len(at[0]) > 1 and text.endswith(" ", 0, at.start()))
        if domain and (local := _LOCAL_BACKWARDS.match(text[max(done, sign - 64) : sign][::-1])):
            done = domain.end()
            yield sign - local.end(), done, EMAIL


def ipv6_spans(text: str) -> Iterator[Span]:
    """Complete IPv6 addresses. A prefix such as `2001:db8::` is not one."""
    for match in _IPV6.finditer(text) if ":" in text and _COLONS.search(text) else ():
        address = match[0] if match[0].endswith("::") else match[0].removesuffix(":")
        try:
            ipaddress.IPv6Address(address)
        except ValueError:
            continue
        if any(map(str.isdigit, address)) and not address.endswith("::"):
            yield match.start(), match.start() + len(address), IP
