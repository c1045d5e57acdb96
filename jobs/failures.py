"""Reduces an engine's long error to one line."""

import re

from folkways.errors import FolkwaysError


def describe(error: BaseException) -> str:
    """The innermost cause, without stack frames or credentials."""
    if isinstance(error, FolkwaysError):
        return without_secrets(str(error))
    text = re.sub(r"\x1b\[[0-9;]*m", "", f"{type(error).__name__}: {error}")
    causes = re.findall(r"(?m)^\s*(?:Caused by: |: )?(?:[\w$]+\.)*(\w*(?:Error|Exception)\b[^\n]*: \S.*)$", text)
    return without_secrets((causes[-1] if causes else text.splitlines()[0]).rstrip(": "))[:500]


def without_secrets(text: str) -> str:
    """Drops the passwords and queries of URLs, and keeps the punctuation after them."""
    return re.sub(r"""(://[^\s?]*)\?\S*[^\s'").,:;]""", r"\1", re.sub(r"://[^/\s]*@", "://", text))
