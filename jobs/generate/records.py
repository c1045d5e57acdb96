"""What the lake holds for one plan, and the commits that add to it."""

from collections import defaultdict
from collections.abc import Sequence

from folkways.compose.fits import read_fits
from folkways.compose.plans import is_withdrawn, quoted_ids, read_briefs, written
from folkways.jobs.run import Run
from folkways.lake.briefs import ATTEMPTS, BRIEFS, REPLIES
from folkways.lake.conditions import among, literal
from folkways.lake.contributions import CONTRIBUTIONS
from folkways.lake.grounds import unusable_ids
from folkways.lake.journal import clear_replies, saved_replies
from folkways.lake.schema import Table
from folkways.lake.system_tables import RELEASES
from folkways.lake.tables import DECISIONS
from folkways.udfs.batches import Row
from folkways.udfs.selection.takedowns import Takedowns


class Records:
    """Reads the lake once. It keeps replies and attempts only for the briefs that are not written."""

    def __init__(self, run: Run, plan: str) -> None:
        self.run, self.lake, self.plan, self.model = run, run.lake, plan, run.settings.generate.model or ""
        journal = saved_replies(self.lake, plan)
        self.briefs = {brief["brief_id"]: brief for brief in read_briefs(self.lake, plan)}
        self._takedowns, self._version = Takedowns(), self._contributions_version()
        self.written = written(self.lake) & self.briefs.keys()
        self.withheld: set[str] = set()
        """The unwritten briefs that quote a page which is in a blind test, is blocked or has opted out."""
        self._decided: list[int] = []
        self.fits = read_fits(self.lake)
        self.replies: dict[str, dict[str, Row]] = defaultdict(dict)
        """By brief, and then by request."""
        self._attempts: dict[str, list[Row]] = defaultdict(list)
        self._of_plan = f"brief_id in (select brief_id from briefs where plan = {literal(plan)})"
        query = f"select request_id from replies where {self._of_plan}"
        self._answered = {row["request_id"] for row in self.lake.select(query, REPLIES, BRIEFS)}
        for reply in self._unwritten(REPLIES, "true"):
            self.replies[reply["brief_id"]][reply["request_id"]] = reply
        for row in self._unwritten(ATTEMPTS, f"model = {literal(self.model)} order by attempt, revised"):
            self._attempts[row["brief_id"]].append(row)
        self.new_replies: list[Row] = []
        self._in_journal: list[Row] = []
        for reply in journal:
            self.add(reply, in_journal=True)

    def _unwritten(self, table: Table, where: str) -> list[Row]:
        columns = ", ".join(f'"{name}"' for name in table.schema.names if name != "run_id")
        unwritten = "not exists (select 1 from contributions as c where c.brief_id = t.brief_id)"
        query = f"select {columns} from {table.name} as t where {self._of_plan} and {unwritten} and {where}"
        return self.lake.select(query, table, BRIEFS, CONTRIBUTIONS)

    def add(self, reply: Row, in_journal: bool) -> bool:
        """Keeps a reply for the next commit. Returns False if its request has one already, or its brief is gone."""
        if in_journal:
            self._in_journal.append(reply)
        if reply["request_id"] in self._answered or reply["brief_id"] not in self.briefs:
            return False
        self._answered.add(reply["request_id"])
        self.new_replies.append(reply)
        self.replies[reply["brief_id"]][reply["request_id"]] = reply
        return True

    def newly_withdrawn(self) -> list[Row]:
        """Removes and returns the briefs that have been taken down since the last call."""
        if self.run.takedowns == self._takedowns:
            return []
        self._takedowns = self.run.takedowns
        gone = [key for key, brief in self.briefs.items() if is_withdrawn(brief, self._takedowns)]
        return [self.briefs.pop(key) for key in gone]

    def newly_withheld(self) -> list[Row]:
        """The briefs that have joined `withheld` since the last call. Their replies stay, as a block can be lifted."""
        if (versions := [self.lake.delta(table).version() for table in (DECISIONS, RELEASES)]) == self._decided:
            return []
        quoted = {key: quoted_ids(self.briefs[key]) for key in self.briefs.keys() - self.written - self.withheld}
        unusable = unusable_ids(self.lake, set().union(*quoted.values()))
        new = {key for key, ids in quoted.items() if ids & unusable}
        self._decided, self.withheld = versions, self.withheld | new
        return [self.briefs[key] for key in new]

    def newly_written(self) -> list[Row]:
        """The briefs that others have written since the last call. The lock must be held."""
        if (version := self._contributions_version()) == self._version:
            return []
        new = (written(self.lake) & self.briefs.keys()) - self.written
        self._version, self.written = version, self.written | new
        return [self.briefs[key] for key in new]

    def commit(self, attempts: dict[str, list[Row]], contributions: Sequence[Row]) -> None:
        """The lock must be held. Each write follows from the one before, so the next run redoes what a crash left."""
        # If the write is interrupted, a second try must neither repeat it nor clear the journal.
        new, in_journal, self.new_replies, self._in_journal = self.new_replies, self._in_journal, [], []
        if replies := [reply for reply in new if reply["brief_id"] in self.briefs]:
            self.run.write(REPLIES, replies)
        clear_replies(self.lake, self.plan, in_journal)
        if changed := [key for key, rows in attempts.items() if rows != self._attempts.get(key)]:
            earlier = f"model = {literal(self.model)} and {among('brief_id', changed)}"
            is_new = self._attempts.keys().isdisjoint(changed)  # Appending reads no data file.
            self.run.write(ATTEMPTS, [row for key in changed for row in attempts[key]], None if is_new else earlier)
        if contributions:
            self.run.write(CONTRIBUTIONS, contributions)
            self.written.update(row["brief_id"] for row in contributions)
            self._version = self._contributions_version()
        for key in attempts:
            self.replies.pop(key, None)

    def _contributions_version(self) -> int | None:
        return self.lake.delta(CONTRIBUTIONS).version() if self.lake.has(CONTRIBUTIONS) else None
