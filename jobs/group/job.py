"""The `group` job."""

from folkways.conf.pack import pack_fingerprint
from folkways.jobs.increments import added_batches, basis
from folkways.jobs.job import Job
from folkways.jobs.run import Run
from folkways.lake.ledger import Work
from folkways.lake.tables import DECISIONS, EMBEDDINGS, NORM_GROUPS, NORM_MEMBERS, NORMS, SCORES
from folkways.udfs.identity import fingerprint

REVISION = 3
PACK_FIELDS = ("grouping", "negations", "norm_cues")
BY_BATCH = ("mine", "score")
FEW_NORMS = 20_000
"""Up to this many are grouped afresh in less time than it takes to read their stored groups."""
CHANGES = """select count(*) as norms from (select item_id, topic from decisions where kind = 'norm' and kept) as kept
    full join norm_members as members on kept.item_id = members.item_id
    left join norm_groups as led on led.group_id = members.item_id
    where kept.item_id is null or members.item_id is null
        or (led.group_id is not null and (led.topic is distinct from kept.topic))"""


class Group(Job):
    """Groups equivalent norms, and counts how many sites support each group."""

    name = "group"
    reads = (DECISIONS, NORMS, SCORES, EMBEDDINGS)
    writes = (NORM_GROUPS, NORM_MEMBERS)

    def __init__(self, run: Run) -> None:
        super().__init__(run)
        self._last = self.ledger.done(self.name)

    def work(self) -> list[Work]:
        """One unit of work that covers the whole lake."""
        method = fingerprint(REVISION, self.settings.group.model_dump(), pack_fingerprint(PACK_FIELDS))
        inputs = fingerprint(self.ledger.stamps("decide"))
        return [Work(self.name, inputs=inputs, settings=method, details=basis(self.ledger, BY_BATCH, method))]

    def perform(self, work: Work) -> None:
        """Replaces both tables, unless the same norms are kept. A lake in which nothing is scored has no groups."""
        if not any(map(self.lake.files, (SCORES, *self.writes))):
            return
        is_valid = added_batches(self.ledger, BY_BATCH, work.settings, self._last) is not None
        stored = self.lake.count(NORM_MEMBERS)
        # Past `task_norms`, every member's topic may matter, and the driver should not hold the ids.
        if not is_valid or stored > self.settings.group.task_norms or self._has_changes(stored):
            self._write(is_increment=is_valid and stored > FEW_NORMS)
        self.run.count(groups=self.lake.count(NORM_GROUPS), members=self.lake.count(NORM_MEMBERS))

    def _has_changes(self, stored: int) -> bool:
        if self.lake.count(DECISIONS, "kind = 'norm' and kept") != stored:
            return True
        return bool(self.lake.select(CHANGES, DECISIONS, *self.writes)[0]["norms"])

    def _write(self, is_increment: bool) -> None:
        from folkways.jobs.group.groups import describe_groups
        from folkways.jobs.group.members import find_members

        frames, settings = self.run.frames, self.settings.group
        members = frames.stage(find_members(frames, settings, is_increment)) if self.lake.files(SCORES) else None
        frames.replace(NORM_MEMBERS, members)
        frames.replace(
            NORM_GROUPS, None if members is None else describe_groups(frames, members, settings, is_increment)
        )
