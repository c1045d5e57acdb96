"""Model-written texts, and builders of the files that hold them."""

import gzip
import io
import json
from collections.abc import Iterable
from typing import Any

import pyarrow as pa
import pyarrow.parquet as pq

from folkways.sources import Damage, Item, Record

MALAY = "Tetamu lazimnya membawa buah tangan apabila berkunjung pada hari raya."
THAI = "คนไทยไม่ใช้เท้าชี้สิ่งของ และมักก้มตัวเล็กน้อยเมื่อเดินผ่านผู้ที่อาวุโสกว่า"
GERMAN = "Beim Anstoßen schaut man sich in die Augen; „Prost“ gehört für viele Gäste dazu."
CHINESE = "过年的时候，长辈会给孩子红包，晚辈则要说几句吉祥话，全家人围坐在一起吃年夜饭。"
JAPANESE = "引っ越したときは、隣の家に小さな品物を持って挨拶に行くことが多いです。"
KOREAN = "명절에는 온 가족이 모여 차례를 지내고 어른들께 세배를 드립니다."
RUSSIAN = "Перед дальней дорогой принято немного посидеть молча всей семьёй."
TEXTS = [MALAY, THAI, GERMAN]


def jsonl(rows: Iterable[Any]) -> bytes:
    return "".join(json.dumps(row, ensure_ascii=False) + "\n" for row in rows).encode()


def parquet(rows: list[dict[str, Any]] | pa.Table, **options: Any) -> bytes:
    sink = io.BytesIO()
    pq.write_table(pa.Table.from_pylist(rows) if isinstance(rows, list) else rows, sink, **options)
    return sink.getvalue()


def record(block: bytes, kind: str = "response", url: str = "https://example.org/", extra: str = "") -> bytes:
    content_type = "application/http" if kind == "response" else "text/plain"
    head = (
        f"WARC/1.1\r\nWARC-Type: {kind}\r\nWARC-Target-URI: {url}\r\nWARC-Date: 2024-03-02T01:00:00Z\r\n{extra}"
        f"WARC-Record-ID: <urn:test:1>\r\nContent-Type: {content_type}\r\nContent-Length: {len(block)}\r\n\r\n"
    )
    return head.encode() + block + b"\r\n\r\n"


def response(
    body: bytes, headers: str = "Content-Type: text/html", status: int = 200, url: str = "https://example.org/"
) -> bytes:
    return record(f"HTTP/1.1 {status} Status\r\n{headers}\r\n\r\n".encode() + body, url=url)


def member(data: bytes) -> bytes:
    return gzip.compress(data, mtime=0)


def bodies(items: Iterable[Item]) -> list[str]:
    return [item.body for item in items if isinstance(item, Record)]


def outline(items: Iterable[Item]) -> list[tuple[int | None, str]]:
    """Each record's offset and body, and each damage's offset and reason."""
    return [
        (item.offset, item.body if isinstance(item, Record) else item.reason)
        for item in items
        if isinstance(item, Record | Damage)
    ]
