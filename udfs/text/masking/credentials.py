"""Finds cloud keys, access tokens, private keys, and the passwords and signatures in URLs.

Each pattern either bounds its repeats or consumes what it scans, so the time is linear in the text.
"""

import re
from collections.abc import Iterator
from functools import cache

from ahocorasick_rs import BytesAhoCorasick, Implementation

from folkways.udfs.text.masking.placeholders import SECRET, Span

_ALNUM, _BASE64 = "[A-Za-z0-9]", "[A-Za-z0-9+/=]"
# Random text has both cases and no long lower-case stretch at its start, unlike a slug such as `sk-slavia-praha-2024`.
_RANDOM = r"(?=[\w-]{0,40}[A-Z])(?=[\w-]{0,40}[a-z])(?=[\w-]{0,60}\d)(?=[\w-]{0,40}[A-Za-z0-9]{16})"
_TOKENS = {
    "AKIA": rf"[A-Z0-9]{{16}}(?!{_ALNUM})",  # AWS
    "ASIA": rf"(?=[A-Z]{{0,15}}\d)[A-Z2-7]{{16}}(?!{_ALNUM})",
    "AIza": r"[\w-]{35,}",  # Google
    "ya29. GOCSPX-": r"[\w-][\w.-]{24,}[\w-]",
    "LTAI AKID": rf"{_RANDOM}{_ALNUM}{{16,}}",  # Alibaba Cloud, Tencent Cloud
    "dop_v1_ doo_v1_ dor_v1_ shpat_ shpss_ dapi": rf"[0-9a-f]{{32}}{_ALNUM}*",  # DigitalOcean, Shopify, Databricks
    "ghp_ gho_ ghu_ ghs_ ghr_ hf_ npm_ gsk_": rf"{_ALNUM}{{30,}}",  # GitHub, Hugging Face, npm, Groq
    "github_pat_": r"\w{40,}",
    "glpat- dckr_pat_ pypi-AgE": r"[\w-]{20,}",  # GitLab, Docker Hub, PyPI
    "xoxa- xoxb- xoxe- xoxp- xoxr- xoxs- xapp-": r"\d[\w-]{18,}",  # Slack
    "sk_live_ sk_test_ rk_live_ rk_test_ whsec_": rf"{_ALNUM}{{20,}}",  # Stripe
    "sk-": rf"(?:(?:proj|svcacct|admin|ant|or)-[\w-]{{40,}}|(?:{_RANDOM}|(?=[0-9a-f]{{32}})){_ALNUM}{{32,}})",  # LLMs
    "SG.": r"[\w-]{22}\.[\w-]{43,}",  # SendGrid
    "eyJ": r"(?<![_-]eyJ)[\w-]{10,}+\.eyJ[\w-]{7,}+(?:\.[\w-]+)?",  # JSON Web Tokens
}
"""What follows each of the prefixes."""

_KEY_NAME = r"[A-Z0-9 ]{0,20}PRIVATE KEY(?: BLOCK)?[-–—]{0,5}"
# Between the lines of a key, which may be quoted in an e-mail, in JSON or in source code.
_BREAK = r"""(?:[\s"',>]|\\[nr]|\+(?=\s)){1,40}+"""
_KEY_LINES = rf"{_BASE64}{{40,}}+(?:{_BREAK}{_BASE64}{{16,}}+)*+"
_PRIVATE_KEY = (
    rf"(?s)([-–—]{{0,5}}BEGIN {_KEY_NAME}(?:(?!BEGIN |END ).){{0,200}}?{_KEY_LINES}"
    rf"(?:(?:{_BREAK}{_BASE64}{{1,15}}+){{0,2}}(?:{_BREAK})?[-–—]{{1,5}}END {_KEY_NAME})?)"
)
_ASSIGNED = r"""["']?[ \t]{0,9}[=:][ \t]{0,9}["']?"""
_IN_CONTEXT = {
    "PRIVATE KEY": _PRIVATE_KEY,
    "Private-Lines": rf"Private-Lines: \d+\s+({_KEY_LINES})",  # PuTTY
    "Bearer ": rf"Bearer ({_RANDOM}[\w.~+/-]{{19,}}[\w/+]=*|[0-9a-f]{{32}}{_ALNUM}*)",
    ": Basic ": rf"[Aa]uthorization: Basic ({_BASE64}{{12,}})",
    "AccountKey=": rf"AccountKey=({_BASE64}{{40,}})",  # Azure
    "AccessKey": rf"(?:Secret|Shared)AccessKey{_ASSIGNED}({_BASE64}{{40,}})",
    "_access_key": rf"secret_access_key{_ASSIGNED}({_BASE64}{{40,}})",
    "_ACCESS_KEY": rf"SECRET_ACCESS_KEY{_ASSIGNED}({_BASE64}{{40,}})",
    "hooks.slack.com": r"hooks\.slack\.com/services/(T\w+/B\w+/\w{20,})",
    "/api/webhooks/": r"/api/webhooks/\d+/([\w-]{60,})",  # Discord
    ":AA": r"(?<=\d{8}):(AA[\w-]{32,})",  # Telegram
}
"""A pattern whose group is the secret, under a string that each match contains."""

_URL_PASSWORD = re.compile(
    r"://(?!mailto:)[\w.%+~$@<>-]{0,128}+:(?!\d{1,5}[?#,;)])([!#-.0-;=?-~]{1,256}|[A-Za-z0-9+/]{40})@(?=[\w\[<])",
    re.ASCII,
)
_VALUE, _VALUE_END = r"[\w%.~+/=*!$@:-]", r"[\w%~+/=*$-]"
_QUERY = re.compile(
    rf"""[?&;](?:
      (?:[\w-]{{0,30}}(?:password|passwd|secret|api[_-]?key|access[_-]?key(?:[_-]?id)?|secret[_-]?key
           |(?:access|auth|refresh|id|api|private|security|session)[_-]?token)
         |x-(?:amz|goog|oss)-(?:signature|credential)|pwd|jsessionid|phpsessid)=
      # These names have harmless uses too, so the value must be long.
      |(?:[\w-]{{0,30}}(?:token|signature)|sig|auth|hmac)=(?={_VALUE}{{16}})
      |key=(?=[\w-]{{0,40}}\d)(?=[\w-]{{0,40}}[a-z0-9]{{20}})
    )({_VALUE}*{_VALUE_END})""",
    re.ASCII | re.IGNORECASE | re.VERBOSE,
)
_PATTERNS = _IN_CONTEXT | {
    prefix: rf"({re.escape(prefix)}(?<!{_ALNUM}{re.escape(prefix)}){rest})"
    for prefixes, rest in _TOKENS.items()
    for prefix in prefixes.split()
}
CREDENTIAL_SIGNS = (["".join(map(chr, range(0x21, 0x7F)))] * 20, ": Ba", ["@="])
"""Each secret is in 20 ASCII characters without a space, follows `: Basic`, or is in a URL's authority or query."""
_SIGNS = list(_PATTERNS)
_FIND_SIGNS = BytesAhoCorasick([sign.encode() for sign in _SIGNS], implementation=Implementation.DFA)


@cache
def _pattern(sign: int) -> re.Pattern[str]:
    return re.compile(_PATTERNS[_SIGNS[sign]], re.ASCII)


def credential_spans(text: str) -> Iterator[Span]:
    """The secrets in order. One search for fixed strings picks the patterns to try, and most texts need none."""
    signs = _FIND_SIGNS.find_matches_as_indexes(text.encode("utf-8", "replace"))
    patterns = [_pattern(sign) for sign in {found[0] for found in signs}]
    if "@" in text:
        patterns.append(_URL_PASSWORD)
    if "=" in text:
        patterns.append(_QUERY)
    merged: list[Span] = []
    for start, end in sorted(match.span(1) for pattern in patterns for match in pattern.finditer(text)):
        if merged and start < merged[-1][1]:
            start, earlier_end, _ = merged.pop()
            end = max(end, earlier_end)
        merged.append((start, end, SECRET))
    return iter(merged)
