import pytest

from folkways.jobs.increments import added_batches, basis
from folkways.lake.ledger import Ledger, Work


@pytest.mark.parametrize(
    ("since", "method", "expected"),
    [
        ([], "old", set()),
        ([("done", "mine", 2), ("done", "mine", 3)], "old", {2, 3}),
        ([("done", "mine", 2)], "new", None),
        ([("done", "mine", 1)], "old", None),
        ([("done", "forget", 0)], "old", None),
        ([("done", "mine", 2), ("started", "dedupe", 0)], "old", None),
    ],
)
def test_only_new_batches_are_an_increment(empty_lake, since, method, expected):
    ledger = Ledger(empty_lake)
    ledger.record("done", "run", Work("mine", 1))
    ledger.record("done", "run", Work("dedupe", details=basis(ledger, ("mine",), "old")))
    for state, job, batch in since:
        ledger.record(state, "run", Work(job, batch))
    assert added_batches(ledger, ("mine",), method, ledger.done("dedupe")) == expected
