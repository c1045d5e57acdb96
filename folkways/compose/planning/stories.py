"""Draws the briefs of stories: three at a time for one norm, one for each answer."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import chain, islice, product
from typing import get_args

import numpy as np

from folkways.compose.frame.parts import SPEAKERS, open_parts
from folkways.compose.planning.filling import Values
from folkways.compose.planning.norms import is_readable, read_norms, usable_norms
from folkways.compose.planning.request import Drawn, Request
from folkways.compose.planning.usage import HANDICAP, Usage
from folkways.compose.plans import ground_of, identified
from folkways.compose.tasks.story import ACTS
from folkways.conf.library import Gender
from folkways.lake.briefs import BRIEFS
from folkways.udfs.batches import Row
from folkways.udfs.text.plurals import counted

TRIES = 200
"""The norms and names have run out when this many draws in a row give briefs that exist."""
OFTEN = 3
"""Stories that share a norm and an answer differ only as far as their writers make them."""
_NOBODY = dict.fromkeys(field.name for field in BRIEFS.schema.field("speakers").type.value_type)


def plan_stories(request: Request) -> Drawn:
    """One audience's briefs, and the norms or names that it lacks."""
    audience = request.audience
    parts = open_parts(request.lake, request.settings.review, audience.condition)
    names, norms = [part for part in parts if part.get("slot") == "name"], usable_norms(request)
    usage = Usage([*norms, *filter(request.allows, names)], request.seed, str(audience), "story")
    drawn = islice(chain.from_iterable(_triples(request, usage)), request.count)
    briefs = [brief | {"number": number, "seed": request.seed} for number, brief in enumerate(drawn)]
    lacks, steps = _lacks(request, norms, names) if len(briefs) < request.count else ([], [])
    return Drawn(briefs, lacks, steps, list(_notes(request, briefs, norms)))


def _triples(request: Request, usage: Usage) -> Iterator[list[Row]]:
    """The three share their names, so that no name or topic says anything about the answer."""
    values, taken, misses = Values(usage), set(request.taken), 0
    names = [("name", gender) for gender in get_args(Gender)]
    casts = [needs for needs in product(names, repeat=2) if values.pick(needs)]
    norms = np.array(list(usage.of_kind("norm")), np.intp)
    topics = np.array([usage.rows[index]["topic"] for index in norms])
    usage.uses[norms] += [HANDICAP * _is_doubtful(usage.rows[index]) for index in norms]
    of_topic = np.zeros(len(norms))
    while casts and norms.size and misses < TRIES:
        usage.at_random = misses > 2
        # The least used norm comes first. Topics only break ties, or one with few norms would repeat them.
        place = usage.costs(norms, of_topic + usage.uses[norms] * of_topic.max()).argmin()
        used = [int(norms[place]), *(values.pick(casts[usage.random.randint(len(casts))]) or ())]
        columns = _columns(request, [usage.rows[index] for index in used])
        triple = {brief["brief_id"]: brief for brief in (identified(columns | {"pattern": one}) for one in ACTS)}
        misses = 0 if taken.isdisjoint(triple) else misses + 1
        if not misses:
            taken.update(triple)
            usage.count(used)
            of_topic[topics == topics[place]] += 1
            yield list(triple.values())


def _is_doubtful(norm: Row) -> bool:
    """An unreviewed norm that neither asks for nor forbids anything often only describes, and so has no story."""
    return norm["review"] != "verified" and norm["norm_kind"] not in ("expected", "forbidden")


def _columns(request: Request, used: Sequence[Row]) -> Row:
    norm, *names = used
    return vars(request.audience) | {
        "task": "story",
        "topic": norm["topic"],
        "norm_id": norm["item_id"],
        "norm": norm["text"],
        "speakers": [_NOBODY | {"name": name["value"], "gender": name["subtype"]} for name in names],
        "slots": [{"name": h, "slot": "name", "value": name["value"]} for h, name in zip(SPEAKERS, names, strict=True)],
        "split_key": norm["site"],
        "grounds": [ground_of(row) for row in used],
        "draft": any(row["review"] != "verified" for row in used),
    }


def _lacks(request: Request, norms: Sequence[Row], names: Sequence[Row]) -> tuple[list[str], list[str]]:
    """What there is too little of, and the steps that add to it."""
    usable, lacks, steps = "usable" if request.unverified else "verified", list[str](), list[str]()
    found = {"norm": read_norms(request.lake, request.settings.review, request.audience), "name": names}
    for kind, count in (("norm", len(norms)), ("name", sum(map(request.allows, names)))):
        waiting = sum(row["review"] == "unreviewed" and not request.allows(row) for row in found[kind])
        lacks.append(counted(count, f"{usable} {kind}") + (f" ({waiting:,} to review)" if waiting else ""))
        if waiting and not steps:
            steps.append(f"Have reviewers judge what awaits them, or add --unverified: {request.command('serve')}")
    if not names:
        steps.append(f"Build the frame, which has the names: {request.frame_command}")
    elif not steps:
        steps.append(f"Have reviewers add norms and names on the site, and then run: {request.command('run')}")
    return [f"a story needs a norm and two names, and there are {' and '.join(lacks)}"], steps


def _notes(request: Request, briefs: Sequence[Row], norms: Sequence[Row]) -> Iterator[str]:
    plots = Counter((brief["norm_id"], brief["pattern"]) for brief in briefs)
    if (most := max(plots.values(), default=0)) > OFTEN:
        yield f"Up to {most:,} briefs have the same norm and answer. Verify more norms, or the stories will be alike."
    foreign = {norm["item_id"] for norm in norms if not is_readable(norm, request.audience)}
    if count := sum(brief["norm_id"] in foreign for brief in briefs):
        yield f"In {counted(count, 'brief')}, the norm is in another language. Check that the writers can read it."
    if briefs and len({brief["split_key"] for brief in briefs}) == 1:
        yield "All the norms are from one site, so all the stories will be in one split."
