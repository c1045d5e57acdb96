"""Draws the briefs of dialogues, balanced over topics and over what is done about the norm."""

from collections import defaultdict
from collections.abc import Mapping, Sequence

import numpy as np

from folkways.compose.fits import Pair, read_fits
from folkways.compose.frame.parts import open_parts
from folkways.compose.planning.casting import Casting
from folkways.compose.planning.lacks import Lacks
from folkways.compose.planning.norms import most_readable, read_norms
from folkways.compose.planning.notes import notes_on
from folkways.compose.planning.request import Drawn, Request
from folkways.compose.planning.usage import HANDICAP, Indexes, Usage
from folkways.compose.plans import ground_of, identified, read_briefs
from folkways.compose.tasks.dialogue import OUTLINES
from folkways.lake.conditions import literal
from folkways.udfs.batches import Row

PATTERNS = tuple(OUTLINES)
TURNS = (6, 14)
TRIES = 200
"""A topic has run out when this many draws in a row give a brief that exists."""


def plan_dialogues(request: Request) -> Drawn:
    """One audience's briefs, and what its frame lacks."""
    audience, settings = request.audience, request.settings.review
    parts = open_parts(request.lake, settings, audience.condition)
    linked = {key for part in parts for key in part.get("norm_ids") or ()}
    rows = [*parts, *read_norms(request.lake, settings, audience, linked)]
    fits = read_fits(request.lake, f"task = 'dialogue' and {audience.condition}")
    draw = Draw(request, rows, fits)
    briefs = draw.briefs(read_briefs(request.lake, where=f"draw = {literal(draw.usage.draw)}"))
    lacks = Lacks(request, rows, draw.casting, draw.scenarios.keys(), draw.spent)
    return Drawn(briefs, lacks.lines, lacks.steps(), notes_on(request, briefs, rows, fits))


class Draw:
    """Each brief depends only on those before it, so a longer plan starts with a shorter one."""

    def __init__(self, request: Request, rows: Sequence[Row], fits: Mapping[Pair, bool]) -> None:
        self.request = request
        self.usage = Usage(filter(request.allows, rows), request.seed, str(request.audience))
        self.casting, self._ids = Casting(self.usage), set(request.taken)
        self.spent: list[str] = []
        """The topics that ran out of different briefs."""
        self._grounds = [ground_of(row) for row in self.usage.rows]
        self._indexes = {row["item_id"]: index for index, row in enumerate(self.usage.rows)}
        self._norms = self._norms_by_scenario()
        self._scenario_repeats = np.zeros((len(PATTERNS), len(self.usage.rows)))
        self._norm_repeats = {index: np.zeros((len(PATTERNS), len(norms))) for index, norms in self._norms.items()}
        self._learn(fits)
        # A topic stays even if all its pairs are misfits, so that a draw's topics keep their order.
        by_topic: dict[str, list[int]] = defaultdict(list)
        for index, norms in self._norms.items():
            by_topic[self.usage.rows[index]["topic"]] += [index] if norms.size else []
        self.scenarios = {topic: np.array(by_topic[topic], np.intp) for topic in sorted(by_topic)}

    def briefs(self, stored: Sequence[Row] = ()) -> list[Row]:
        """As many as were asked for, unless every topic runs out. This draw's `stored` briefs keep their places."""
        topics, briefs = self.usage.random.permutation(list(self.scenarios)).tolist(), list[Row]()
        kept = {brief["number"]: brief for brief in stored}
        self._ids.update(brief["brief_id"] for brief in stored)
        while topics and (number := len(briefs)) < self.request.count:
            rounds, place = divmod(number, len(topics))
            # With a multiple of three topics, each would always get the same pattern, so each round starts one later.
            pattern = (number + (0 if len(topics) % len(PATTERNS) else rounds)) % len(PATTERNS)
            brief = kept.get(number) or self._new_brief(topics[place], pattern, number)
            # A stored brief of another topic shows that this one ran out here.
            if brief and (brief["topic"] == topics[place] or brief["topic"] not in topics):
                self._count(brief)
                briefs.append(brief)
            else:
                self.spent.append(topics.pop(place))
        return briefs

    def _norms_by_scenario(self) -> dict[int, Indexes]:
        """The norms for each scenario that can be cast: its own, else those of its topic."""
        norms, audience = self.usage.of_kind("norm"), self.request.audience
        by_id, by_topic, found = {norm["item_id"]: index for index, norm in norms.items()}, defaultdict(list), {}
        for norm in most_readable([norm for norm in norms.values() if not norm["held_out"]], audience):
            by_topic[norm["topic"]].append(by_id[norm["item_id"]])
        self.usage.uses[[index for index, norm in norms.items() if norm["language"] != audience.language]] += HANDICAP
        for index, scenario in self.usage.of_kind("scenario").items():
            own = _own_norms(scenario, by_id, norms)
            if (options := own or by_topic[scenario["topic"]]) and self.casting.pairs(scenario).size:
                found[index] = np.array(options, np.intp)
                self.usage.uses[index] += 0 if own else HANDICAP
        return found

    def _learn(self, fits: Mapping[Pair, bool]) -> None:
        """Drops the misfits. A norm that has been written in a scenario ranks as if it were the scenario's own."""
        rows = self.usage.rows
        for index, norms in self._norms.items():
            known = [fits.get((rows[index]["item_id"], rows[norm]["item_id"])) for norm in norms]
            possible = np.array([fit is not False for fit in known])
            if any(known) and rows[norms[0]]["item_id"] not in (rows[index]["norm_ids"] or ()):
                self.usage.uses[index] -= HANDICAP
                self._norm_repeats[index] += [0 if fit else HANDICAP for fit in known]
            self._norms[index], self._norm_repeats[index] = norms[possible], self._norm_repeats[index][:, possible]

    def _count(self, brief: Row) -> None:
        scenario, norm, *_ = used = [self._indexes[ground["item_id"]] for ground in brief["grounds"]]
        pattern = PATTERNS.index(brief["pattern"])
        self._ids.add(brief["brief_id"])
        self.usage.count(used)
        self._scenario_repeats[pattern, scenario] += 1
        if scenario in self._norms:
            self._norm_repeats[scenario][pattern] += self._norms[scenario] == norm

    def _new_brief(self, topic: str, pattern: int, number: int) -> Row | None:
        usage, scenarios = self.usage, self.scenarios[topic]
        usage.restart(number)
        for attempt in range(TRIES if scenarios.size else 0):
            usage.at_random = attempt > 2
            scenario = int(scenarios[usage.costs(scenarios, self._scenario_repeats[pattern, scenarios]).argmin()])
            norms, repeats = self._norms[scenario], self._norm_repeats[scenario][pattern]
            place = usage.costs(norms, repeats).argmin()
            cast = self.casting.cast(usage.rows[scenario])
            used = [scenario, int(norms[place]), *cast.used]
            brief = identified(self._columns(used) | cast.columns | {"topic": topic, "pattern": PATTERNS[pattern]})
            if brief["brief_id"] not in self._ids:
                return brief | {"number": number, "seed": self.request.seed, "draw": usage.draw}
        return None

    def _columns(self, used: Sequence[int]) -> Row:
        scenario, norm = (self.usage.rows[index] for index in used[:2])
        grounds = [self._grounds[index] for index in used]
        return vars(self.request.audience) | {
            "task": "dialogue",
            "scenario_id": scenario["item_id"],
            "split_key": scenario["split_key"],
            "norm_id": norm["item_id"],
            "norm": norm["text"],
            "turn_count": int(self.usage.random.randint(TURNS[0], TURNS[1] + 1)),
            "grounds": grounds,
            "draft": any(ground["review"] != "verified" for ground in grounds),
        }


def _own_norms(scenario: Row, by_id: Mapping[str, int], norms: Mapping[int, Row]) -> list[int]:
    """A held-out norm counts only if the scenario's dialogues go to the norm's own site, and so to its split."""
    own = sorted({by_id[key] for key in scenario["norm_ids"] or () if key in by_id})
    return [index for index in own if not norms[index]["held_out"] or norms[index]["site"] == scenario["split_key"]]
