"""Ids and fingerprints, which come from content alone."""

import json
from hashlib import sha256


def content_id(*parts: str | bytes | None) -> str:
    """128 bits in hexadecimal. Each part is framed by its length, so no two lists of parts share their bytes."""
    digest = sha256()
    for part in parts:
        data = part if isinstance(part, bytes) else (part or "").encode("utf-8", "replace")
        digest.update(len(data).to_bytes(8, "little"))
        digest.update(data)
    return digest.hexdigest()[:32]


def fingerprint(*values: object) -> str:
    """A short hash of anything that JSON can hold."""
    return content_id(json.dumps(values, sort_keys=True, default=str))[:16]
