"""The privacy gate's own reading of an address. It shares no code with masking, so that it can catch a miss.

It looks only for what cannot be mistaken, since a find refuses the release.
"""

import re
from urllib.parse import unquote

import phonenumbers

_DECODINGS = 3
_PLAINLY_PRIVATE = re.compile(
    r"""(?:^|[/=:\s])[a-z0-9][\w.+-]{0,40}[a-z0-9]@(?:[a-z0-9-]{1,63}\.){1,3}(?:com|org|net|edu|gov|[a-z]{2})\b
    | ^\w+://[^/?\#@]+@  # a user or password
    | [?&](?:password|access_token|api_key|x-amz-signature)=[a-z0-9]
    | (?:^|[/.])wa\.me/\+?\d{8,15}(?:[/?]|$)
    | ^(?:file:/|~/|[a-z]:\\|(?-i:/(?:home|Users|root|tmp|mnt)/))""",
    re.IGNORECASE | re.ASCII | re.VERBOSE,
)
_INTERNATIONAL = re.compile(r"(?:^|(?<=[/=]))\+\d(?:[- ]?\d){8,14}(?=[/?&#]|$)")


def is_exposed(address: str) -> bool:
    """Whether a URL, an id or a path shows an e-mail address, a phone number, a credential or a local folder."""
    for _ in range(_DECODINGS):
        if _PLAINLY_PRIVATE.search(address) or any(map(_is_in_service, _INTERNATIONAL.findall(address))):
            return True
        if "%" not in address:
            break
        address = unquote(address)
    return False


def _is_in_service(number: str) -> bool:
    try:
        return phonenumbers.is_valid_number(phonenumbers.parse(number))
    except phonenumbers.NumberParseException:
        return False
