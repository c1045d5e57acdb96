import pytest

from folkways.errors import UsageError
from folkways.expectations.gates import run_gates
from folkways.expectations.suites import Suite, load_suites

SOUND = {
    "languages": {"stratum": "ind", "documents": 4, "rows": 5, "share": 0.5},
    "requested": {"stratum": "swh", "rows": 1},
    "kinds": {"stratum": "norms"}
    | dict.fromkeys(("repeated_ids", "without_provenance", "without_text", "personal_data", "taken_down"), 0),
    "totals": {"stratum": "release", "rows": 5, "sites_in_two_splits": 0},
    "accounts": {"stratum": "documents", "unaccounted": 0},
}
GATES = [gate for suite in load_suites() for gate in suite.gates]


def verdicts(suites, **changes):
    return run_gates(suites, {name: [row | changes.get(name, {})] for name, row in SOUND.items()}, {"max_share": 0.5})


def test_sound_measures_pass_every_gate():
    assert [verdict.passed for verdict in verdicts(load_suites())] == [True] * len(GATES)


@pytest.mark.parametrize("gate", GATES, ids=lambda gate: gate.must)
def test_each_gate_fails_and_says_what_it_saw(gate):
    column, bad = gate.kwargs["column"], 0 if "min_value" in gate.kwargs else 2
    [verdict] = verdicts([Suite(name="one", gates=(gate,))], **{gate.table: {column: bad}})
    assert verdict.blocking and not verdict.passed
    assert f"{SOUND[gate.table]['stratum']} has {column} = {bad}; wanted at " in verdict.detail


@pytest.mark.parametrize(
    ("column", "blocking", "said"), [("documents", False, "at least 10"), ("nothing", True, "no column")]
)
def test_a_users_warning_blocks_only_if_it_errors(tmp_path, column, blocking, said):
    (tmp_path / "ours.yaml").write_text(
        "name: ours\ngates:\n- {must: Enough, table: languages, severity: warning,"
        f" type: expect_column_values_to_be_between, kwargs: {{column: {column}, min_value: 10}}}}"
    )
    [verdict] = verdicts(load_suites([tmp_path / "ours.yaml"])[-1:])
    assert (verdict.passed, verdict.blocking) == (False, blocking) and said in verdict.detail


def test_a_malformed_suite_is_named(tmp_path):
    (tmp_path / "ours.yaml").write_text("name: ours\ngates: [{table: nowhere}]")
    with pytest.raises(UsageError, match="ours.yaml has mistakes"):
        load_suites([tmp_path / "ours.yaml"])
