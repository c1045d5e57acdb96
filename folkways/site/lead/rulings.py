"""The lead's ruling on an item. It is stored as an answer, and reaches the lake like any other."""

import secrets
from datetime import UTC, datetime

from folkways.review.typed import stored_text
from folkways.review.verdicts import OF_ITEM
from folkways.site.items import subject_of
from folkways.site.store import Store, packed, unpacked
from folkways.udfs.batches import Row

LEAD = "lead"
"""The `reviewer` of a ruling. No reviewer can take it as a pseudonym."""


def rule(store: Store, lead: Row, item_id: str, accepted: bool, note: str) -> bool:
    """Verifies or rejects an item, in place of any earlier ruling. False if the site no longer has the item."""
    justification = stored_text(note)
    with store.transaction():
        if not (item := store.row("select round, shown from items where item_id = ? and sent", item_id)):
            return False
        earlier = store.row("select id from answers where person = ? and item_id = ?", lead["id"], item_id)
        key, shown = earlier["id"] if earlier else secrets.token_hex(16), unpacked(item["shown"])
        review = {name: shown.get(name) for name in OF_ITEM} | {"queue": item["round"], "subject": subject_of(shown)}
        review |= {"answers": [], "accepted": accepted, "offensive": False, "settles": True, "answer_id": key}
        review |= {"justification": justification, "reviewer": LEAD, "reviewed_at": datetime.now(UTC)}
        review |= dict.fromkeys(("qualifier", "better_topic", "reasons", "community"))
        store.rows(
            """insert into answers (id, person, item_id, version, accepted, review) values (?1, ?2, ?3, 1, ?4, ?5)
            on conflict (id) do update set version = version + 1, accepted = ?4, review = ?5""",
            *(key, lead["id"], item_id, accepted, packed(review)),
        )
    return True
