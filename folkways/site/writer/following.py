"""Keeps the site's copy of the briefs in step with the lake. It runs in the background, and takes no lock."""

from collections.abc import Collection, Sequence
from itertools import islice

from folkways.compose.plans import PURPOSE, is_gone, quoted_grounds, read_briefs, written
from folkways.lake.briefs import BRIEFS
from folkways.lake.conditions import among
from folkways.lake.contributions import CONTRIBUTIONS
from folkways.lake.grounds import unusable_ids
from folkways.lake.schema import Table
from folkways.lake.system_tables import RELEASES
from folkways.lake.tables import DECISIONS
from folkways.site.context import Site
from folkways.site.store import JSON_LIST, Store, packed, unpacked
from folkways.udfs.batches import Row
from folkways.udfs.selection.takedowns import Takedowns

BRIEFS_A_STEP, BRIEFS_A_TRANSACTION = 2000, 100
"""A large plan comes a part at a time, lowest numbers first, so that neither answers nor requests wait for it."""
_GROUND = ("kind", "item_id", "doc_id", "url", "host")


class Follower:
    """Reads a table again only after it has changed."""

    def __init__(self, site: Site) -> None:
        self._lake, self._store = site.lake, site.store
        self._seen: dict[str, list[int]] = {}
        self._missing: list[str] = []
        self._written: set[str] = set()
        self._barred: dict[str, bool] = {}
        """Whether each ground may no longer be shown."""

    def follow(self) -> None:
        """Copies new briefs, erases those that the lake has erased, and notes which are no longer to be written."""
        if (listed := self._versions(BRIEFS)) != self._seen.get("listed"):
            self._list()
            self._seen["listed"] = listed
        if not self._missing and not self._store.row("select 1 from briefs"):
            return
        if (contributed := self._versions(CONTRIBUTIONS)) != self._seen.get("contributed"):
            self._written = written(self._lake)
            self._flag("written", self._written)
            self._seen["contributed"] = contributed
        if (decided := self._versions(DECISIONS, RELEASES)) != self._seen.get("decided"):
            self._barred.clear()
            barred = packed(list(self._barred_among(_grounds(self._store))))
            self._flag("hidden", _ids(self._store, f"brief_grounds where ground in {JSON_LIST}", barred))
            self._seen["decided"] = decided
        if self._missing:
            self._add(read_briefs(self._lake, where=among("brief_id", self._missing[:BRIEFS_A_STEP])))
            del self._missing[:BRIEFS_A_STEP]

    def _versions(self, *tables: Table) -> list[int]:
        return [self._lake.delta(table).version() for table in tables]

    def _list(self) -> None:
        listed = [row["brief_id"] for row in self._lake.select("select brief_id from briefs order by number", BRIEFS)]
        copied = _ids(self._store, "briefs")
        _erase(self._store, copied.difference(listed))
        self._missing = [key for key in listed if key not in copied]

    def _flag(self, column: str, ids: set[str]) -> None:
        if changed := ids ^ _ids(self._store, f"briefs where {column}"):
            with self._store.transaction():
                self._store.rows(
                    f"update briefs set {column} = not {column} where brief_id in {JSON_LIST}", packed([*changed])
                )

    def _barred_among(self, grounds: Collection[str]) -> set[str]:
        """Those whose item or page is in a blind test, is blocked or has opted out."""
        new = {
            key: {unpacked(key)[name] for name in ("item_id", "doc_id")} for key in set(grounds) - self._barred.keys()
        }
        if ids := set().union(*new.values()):
            barred = unusable_ids(self._lake, ids)
            self._barred |= {key: bool(own & barred) for key, own in new.items()}
        return {key for key in grounds if self._barred[key]}

    def _add(self, briefs: Sequence[Row]) -> None:
        quoted = {brief["brief_id"]: _quoted(brief) for brief in briefs}
        store, barred, left = self._store, self._barred_among(set().union(*quoted.values())), iter(briefs)
        while some := list(islice(left, BRIEFS_A_TRANSACTION)):
            with store.transaction():
                for brief in some:
                    key, part = brief["brief_id"], (brief["plan"], packed([brief[name] for name in PURPOSE]))
                    store.rows("insert or ignore into plans (name) values (?)", brief["plan"])
                    store.rows("insert or ignore into plan_parts (plan, purpose) values (?, ?)", *part)
                    store.rows(
                        "insert or ignore into briefs (brief_id, part, number, written, hidden) "
                        "select ?, id, ?, ?, ? from plan_parts where plan = ? and purpose = ?",
                        *(key, brief["number"], key in self._written, bool(quoted[key] & barred), *part),
                    )
                    store.rows("insert or ignore into brief_rows values (?, ?)", key, packed(brief))
                    for ground in quoted[key]:
                        store.rows("insert or ignore into brief_grounds values (?, ?)", key, ground)


def erase_briefs(store: Store, takedowns: Takedowns) -> None:
    """Deletes the briefs that are taken down, or quote something that is, with their drafts and texts."""
    if takedowns:
        gone = [key for key in _grounds(store) if is_gone(unpacked(key), takedowns)]
        quoting = _ids(store, f"brief_grounds where ground in {JSON_LIST}", packed(gone))
        _erase(store, quoting | (_ids(store, "briefs") & takedowns.ids))


def _erase(store: Store, ids: Collection[str]) -> None:
    if ids:
        with store.transaction():
            theirs = f"select answer_id from drafts where brief_id in {JSON_LIST}"
            store.rows(f"delete from answers where id in ({theirs})", packed(list(ids)))
            store.rows(f"delete from briefs where brief_id in {JSON_LIST}", packed(list(ids)))
        store.purge()


def _quoted(brief: Row) -> set[str]:
    return {packed({name: ground[name] for name in _GROUND}) for ground in quoted_grounds(brief)}


def _grounds(store: Store) -> list[str]:
    return [row["ground"] for row in store.rows("select distinct ground from brief_grounds")]


def _ids(store: Store, source: str, *values: object) -> set[str]:
    return set(unpacked(store.rows(f"select json_group_array(brief_id) as ids from {source}", *values)[0]["ids"]))
