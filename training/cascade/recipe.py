"""Distils both students from an encoder and its heads."""

from collections import Counter

import pyarrow as pa
import pyarrow.compute as pc

from folkways.conf.scoring import ScoreSettings
from folkways.udfs.scoring.cascade_file import Distilled, Trust, teacher_of
from folkways.udfs.scoring.encoder import Encoder
from folkways.udfs.scoring.heads import load_heads
from folkways.udfs.scoring.norms import layers_on
from training.cascade import fitting, margins

STEPS = {"norms": (fitting.for_norms, margins.for_norms), "passages": (fitting.for_passages, margins.for_passages)}
FEWEST = {"norms": 50, "passages": 20}
"""A language with fewer training items than this is left to the encoder."""
ALSO_NAMED = {"ind": ("bew", "mui"), "btk": ("bbc",)}
"""The training texts give these languages another code than `ingest` does."""


def distil(name: str, items: pa.Table, encoder: Encoder, settings: ScoreSettings) -> Distilled:
    """The student of that name, from prepared items that have the column `held_out`."""
    heads, (fit, measure) = load_heads(settings.heads), STEPS[name]
    layers, seen = layers_on(encoder.device, heads), items.filter(pc.invert(items["held_out"]))
    student = fit(seen, encoder, layers).half().float()  # As it will be stored.
    known = [code for code, count in Counter(seen["language"].to_pylist()).items() if count >= FEWEST[name]]
    trust = Trust(
        teacher=teacher_of(name, heads, settings),
        languages=tuple(sorted(each for code in known for each in (code, *ALSO_NAMED.get(code, ())))),
        margins=measure(items.filter(items["held_out"]), student, encoder, layers),
    )
    return Distilled(trust, {part: values.half().cpu().numpy() for part, values in student.state_dict().items()})
