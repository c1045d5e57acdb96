"""Masks personal data and credentials in addresses, and removes local folders from paths."""

import re
from urllib.parse import quote, unquote

from folkways.udfs.text.masking import replace_spans
from folkways.udfs.text.masking.addresses import email_spans
from folkways.udfs.text.masking.credentials import credential_spans
from folkways.udfs.text.masking.placeholders import PATH
from folkways.udfs.text.masking.url_numbers import CONTEXT, DIALLERS, without_numbers

_ENCODINGS = 4
"""How often a part is percent-decoded. An address inside another's query is encoded once more."""
_AUTHORITY = re.compile(r"\s*((?:[a-z][a-z0-9+.-]*:)?//)(?:[^/?#]*@)?([^/?#]*)", re.IGNORECASE)
_PART = re.compile(r"[^/?&;#=]+")
_REMOTE = re.compile(r"(?:https?|ftp|s3a?|gc?s|az|abfss?|hf)://", re.IGNORECASE)
_LOCAL = re.compile(r"[/\\~]|\.\.?[/\\]|[A-Za-z]:[/\\]|file:", re.IGNORECASE)
_ROOTS = """home Users root tmp var mnt media srv opt usr run private Volumes data datasets work workspace scratch
lustre gpfs nfs fsx net dbfs storage projects? content kaggle app"""
# A path that starts with a slash can be a page's too, such as `/wiki/Batik`, unless it has a system's folder or a file.
_LOCAL_PATH = re.compile(
    rf"""(?<![^\s<(|:=])(?: (?i:file):[/\\] | ~[\w.-]{{0,32}}/ | [A-Za-z]:(?:\\|/(?!/)) | \\\\\w
        | /(?:{"|".join(_ROOTS.split())})\d{{0,3}}/ )
    | ^\s*(?: \.\.?[/\\] | /(?!/|{PATH})(?=[^/]*/.*\.[A-Za-z]\w{{1,7}}(?:[/#:]|$)) )""",
    re.VERBOSE,
)
_DIALLER = re.compile(rf"(?:^|\.)(?:{DIALLERS})(?::\d+)?$", re.IGNORECASE)


def mask_url(url: str) -> str:
    """The address without its user, and with placeholders in its path, query and fragment. The rest keeps its spelling.

    It also suits a record's id, which is often an address or a local path.
    """
    start = _AUTHORITY.match(url)
    if (not start or start[1].lower() == "file://") and (path := _LOCAL_PATH.search(url)):
        return _masked(url[: path.start()] + without_folders(url[path.start() :]), "", _ENCODINGS)
    if not start:
        return _masked(url, "", _ENCODINGS)
    head = start[1] + start[2]
    url = head + url[start.end() :]
    # The search for credentials includes the host, which shows that a path is a webhook's.
    url = replace_spans(url, (span for span in credential_spans(url) if span[0] >= len(head)))[0]
    return head + _masked(url[len(head) :], head if _DIALLER.search(start[2]) else "/", _ENCODINGS)


def public_location(location: str) -> str:
    """A remote file's address without its query, or the name of any other file."""
    if _REMOTE.match(location):
        return mask_url(re.split(r"[?#]|::", location)[0])
    return file_name(location.partition("?")[0] if "://" in location and "file:" not in location else location)


def public_name(name: str) -> str:
    """A model's name as it is, or the last part if it is a path. A name on the hub has one slash at most."""
    return public_location(name) if is_local_path(name) or name.count("/") > 1 else name


def is_local_path(text: str) -> bool:
    """Whether the text starts as only a path does."""
    return bool(_LOCAL.match(text))


def without_folders(path: str) -> str:
    """A local path with a placeholder for its folders. `forget` and `explain` accept it, as any masked address."""
    return f"/{PATH}/{file_name(path)}"


def file_name(path: str) -> str:
    """The path's last part, masked."""
    return _masked(re.split(r"[/\\]", path.rstrip("/\\"))[-1], "/", _ENCODINGS)


def _masked(text: str, before: str, encodings: int) -> str:
    """A placeholder changes the context of the parts after it, so masking repeats until it finds nothing."""
    while (masked := _masked_once(text, before, encodings)) != text:
        text = masked
    return text


def _masked_once(text: str, before: str, encodings: int) -> str:
    text = replace_spans(text, credential_spans(text))[0]

    def part(match: re.Match[str]) -> str:
        context = (before + text[max(match.start() - CONTEXT, 0) : match.start()])[-CONTEXT:]
        if encodings and (decoded := unquote(match[0])) != match[0]:
            masked = _masked_once(decoded, context, encodings - 1)
            return match[0] if masked == decoded else quote(masked, safe="<>+")
        return without_numbers(replace_spans(match[0], email_spans(match[0]))[0], context)

    return _PART.sub(part, text)
