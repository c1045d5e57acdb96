"""The `group` job."""

from folkways.conf.pack import pack_fingerprint
from folkways.jobs.job import Job
from folkways.lake.ledger import Work
from folkways.lake.tables import DECISIONS, EMBEDDINGS, NORM_GROUPS, NORM_MEMBERS, NORMS, SCORES
from folkways.udfs.identity import fingerprint

REVISION = 2
PACK_FIELDS = ("grouping", "negations", "norm_cues")


class Group(Job):
    """Groups equivalent norms, and counts how many sites support each group."""

    name = "group"
    reads = (DECISIONS, NORMS, SCORES, EMBEDDINGS)
    writes = (NORM_GROUPS, NORM_MEMBERS)

    def work(self) -> list[Work]:
        """One unit of work that covers the whole lake."""
        method = fingerprint(REVISION, self.settings.group.model_dump(), pack_fingerprint(PACK_FIELDS))
        return [Work(self.name, inputs=fingerprint(self.ledger.stamps("decide")), settings=method)]

    def perform(self, work: Work) -> None:
        """Replaces both tables. A lake in which nothing is scored has no groups."""
        from folkways.jobs.group.groups import describe_groups, find_members

        if not any(map(self.lake.files, (SCORES, *self.writes))):
            return
        frames, settings = self.run.frames, self.settings.group
        members = frames.stage(find_members(frames, settings)) if self.lake.files(SCORES) else None
        frames.replace(NORM_MEMBERS, members)
        frames.replace(NORM_GROUPS, None if members is None else describe_groups(frames, members, settings))
        self.run.count(groups=self.lake.count(NORM_GROUPS), members=self.lake.count(NORM_MEMBERS))
