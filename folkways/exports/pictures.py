"""A release's pictures as Parquet that img2dataset reads."""

from collections.abc import Iterable
from contextlib import ExitStack

import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.parquet as pq

from folkways.exports.destination import Destination, in_split
from folkways.lake.pictures import CURATED_PICTURES
from folkways.udfs.batches import Row
from folkways.udfs.columns import TEXT
from folkways.udfs.extract.page import IMAGE, VIDEO

FILES = r"pictures/(images|videos)/[^/]+-\d{5,}\.parquet"
RENAMED = {
    "media_url": "url", "text": "caption", "caption": "page_caption", "url": "page_url", "width": "stated_width",
    "height": "stated_height",
}  # fmt: skip
"""img2dataset reads `url` and `caption`, and writes its own `width` and `height`."""
_COPIED = """media_url text caption alt heading media width height licence credit page_licence culture community
    culture_from score topic language script region locale origin split item_id doc_id url site fetched_at release"""
COLUMNS = {RENAMED.get(column.name, column.name): column for column in CURATED_PICTURES.pick(_COPIED)}
# img2dataset copies extra columns into JSON, which has no type for times.
SCHEMA = pa.schema((name, TEXT if name == "fetched_at" else column.type) for name, column in COLUMNS.items())
USAGE = """## Pictures

`pictures/` lists addresses, with no media: nothing was downloaded, so some addresses are dead or show something else
now. A picture's `licence` and `credit` are its own, and `page_licence` need not cover it. To download the images:

```sh
img2dataset --url_list pictures/images --input_format parquet --url_col url --caption_col caption \\
  --save_additional_columns '["item_id", "culture", "licence", "credit", "page_url"]' --output_folder images
```"""


def picture_path(shard: str, media: str = "*") -> str:
    """img2dataset reads the files of one folder and no subfolders, so the language is in the file's name."""
    language, split, number = shard.split("/")
    return in_split(split, f"pictures/{media}s/{language}-{number}.parquet")


def write_pictures(destination: Destination, shard: str, chunks: Iterable[pa.Table]) -> list[Row]:
    """Writes a shard as a file of images and a file of videos, or as the one that has rows."""
    writers: dict[str, pq.ParquetWriter] = {}
    rows = dict.fromkeys((IMAGE, VIDEO), 0)
    with ExitStack() as files:
        for chunk in map(_exported, chunks):
            for media in pc.unique(chunk["media"]).to_pylist():
                if media not in writers:
                    file = files.enter_context(destination.create(picture_path(shard, media)))
                    writers[media] = files.enter_context(pq.ParquetWriter(file, SCHEMA, compression="zstd"))
                part = chunk.filter(pc.equal(chunk["media"], media))
                writers[media].write_table(part)
                rows[media] += len(part)
    return [destination.describe(picture_path(shard, media), count) for media, count in rows.items() if count]


def _exported(chunk: pa.Table) -> pa.Table:
    columns = {name: chunk[column.name].cast(column.type) for name, column in COLUMNS.items()}
    times = [time and f"{time:%Y-%m-%dT%H:%M:%SZ}" for time in columns["fetched_at"].to_pylist()]
    return pa.table(columns | {"fetched_at": pa.array(times, TEXT)})
