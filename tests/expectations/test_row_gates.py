"""Gates on a release's rows, against real Spark and Great Expectations."""

import logging
import re
from pathlib import Path

import pytest
import yaml

from folkways.conf.release import ReleaseSettings
from folkways.errors import UsageError
from folkways.expectations.gates import run_gates
from folkways.expectations.suites import Suite
from folkways.jobs.engines.frames import Frames
from folkways.jobs.release.gating import check_suites, row_tables
from folkways.lake.store import Lake
from folkways.lake.tables import CURATED
from tests.driving import UNSCORED, page, prose

SECRET = "xyzzy"
BETWEEN, QUERY = "expect_column_values_to_be_between", "unexpected_rows_expectation"
INDONESIAN = {"type": "comparison", "column": {"name": "language"}, "operator": "==", "parameter": "ind"}


def ids(*numbers):
    return [f"{number:032x}" for number in numbers]


def gate(type, table="documents", **kwargs):
    return {"must": "Ours", "table": f"curated_{table}", "type": type, "kwargs": kwargs}


@pytest.fixture(scope="module")
def tables(spark, tmp_path_factory):
    """150 documents of which the first 6 are Indonesian, two dialogues, and no norms. All the text has `SECRET`."""
    lake = Lake(str(tmp_path_factory.mktemp("rows")))
    lake.create()
    documents = [
        {"item_id": item_id, "text": f"{SECRET} {n}", "title": f"{SECRET} {n or 1}", "words": n}
        | {"language": "ind" if n < 6 else "eng", "release": "r0001"}
        for n, item_id in enumerate(ids(*range(150)))
    ]
    turns = [{"speaker": speaker, "text": f"{SECRET} {n}"} for n, speaker in enumerate("ABA")]
    lake.write(CURATED["document"], documents)
    lake.write(CURATED["dialogue"], [{"release": "r0001", "item_id": ids(n)[0], "turns": turns[:n]} for n in (1, 3)])
    frames = Frames(spark, lake, "test", lambda: None)
    return row_tables({kind: frames.read(table) for kind, table in CURATED.items()})


@pytest.fixture
def run(spark, tables, tmp_path, caplog, capfd):
    """Runs one gate, and checks what must be true of any: no text is reported, and the session is untouched."""

    def run_one(gate):
        caplog.set_level(logging.INFO)
        [verdict] = run_gates([Suite(name="ours", gates=[gate])], {}, tables, {}, "r0001", tmp_path)
        pages = "".join(path.read_text() for path in tmp_path.rglob("*.html"))
        assert SECRET not in f"{verdict!r} {pages} {caplog.text} {capfd.readouterr()}"
        assert all(item_id in pages for item_id in verdict.failing_ids or ())
        assert "data docs rendering" not in caplog.text
        assert type(spark).getActiveSession() is spark and spark.range(1).count() == 1
        return verdict

    return run_one


@pytest.mark.parametrize(
    ("failing", "rows"),
    [
        (gate("expect_column_values_to_not_match_regex", column="text", regex=" [27]$"), [2, 7]),
        (gate(BETWEEN, column="words", max_value=3, row_condition="language = 'ind'"), [4, 5]),
        (gate(BETWEEN, column="words", max_value=3, row_condition=INDONESIAN), [4, 5]),
        (gate("expect_column_values_to_be_unique", column="title"), [0, 1]),
        (gate("expect_column_pair_values_to_be_equal", column_A="text", column_B="title"), [0]),
        (gate("expect_compound_columns_to_be_unique", column_list=["title", "language"]), [0, 1]),
        (gate(QUERY, unexpected_rows_query="select * from {batch} where words > 147"), [148, 149]),
        (gate(BETWEEN, "dialogues", column="turn_count", min_value=2), [1]),
        (
            gate(QUERY, "dialogues", unexpected_rows_query="select * from {batch} where get(turns, 1).speaker = 'B'"),
            [3],
        ),
    ],
)
def test_a_failure_names_its_rows(run, failing, rows):
    verdict = run(failing)
    assert (verdict.passed, verdict.blocking, verdict.failing_ids) == (False, True, ids(*rows))
    assert f"(item_id {', '.join(ids(*rows))})" in verdict.detail


def test_a_dialogue_has_flat_columns(tables):
    rows = tables["curated_dialogues"].select("turn_count", "speaker_count", "text").collect()
    assert sorted(map(tuple, rows)) == [(1, 1, "xyzzy 0"), (3, 2, "xyzzy 0\nxyzzy 1\nxyzzy 2")]


def test_many_failing_rows_are_counted_and_sampled(run):
    verdict = run(gate("expect_column_values_to_be_null", column="text") | {"severity": "warning"})
    assert (verdict.passed, verdict.blocking, len(set(verdict.failing_ids))) == (False, False, 100)
    assert "150 of 150 rows" in verdict.detail and len(re.findall("[0-9a-f]{32}", verdict.detail)) == 10


@pytest.mark.parametrize(
    "passing",
    [
        gate(BETWEEN, column="words", min_value=1, mostly=0.99),
        gate(BETWEEN, "norms", column="words", min_value=1) | {"allow_empty": True},
        gate("expect_table_row_count_to_equal", value=0, row_condition="words > 500"),
    ],
)
def test_a_gate_that_is_met_passes(run, passing):
    verdict = run(passing)
    assert (verdict.passed, verdict.detail, verdict.failing_ids) == (True, None, None)


@pytest.mark.parametrize(
    ("failing", "said"),
    [
        (gate("expect_column_mean_to_be_between", column="words", min_value=80), "saw 74.5; wanted at least 80"),
        (gate("expect_column_most_common_value_to_be_in_set", column="title", value_set=["a"]), "does not meet"),
        (gate("expect_column_distinct_values_to_be_in_set", column="text", value_set=["a"]), "does not meet"),
        (gate(QUERY, unexpected_rows_query="select text as item_id from {batch}"), "150 rows (select item_id"),
        (gate(BETWEEN, "norms", column="words", min_value=1), "nothing to check"),
        (gate(BETWEEN, column="words", min_value=1, row_condition="language = 'id'"), "nothing to check"),
        (gate(BETWEEN, column="score", min_value=1), "nothing to check"),
    ],
)
def test_a_failure_without_ids_says_why(run, failing, said):
    verdict = run(failing)
    assert not verdict.passed and verdict.failing_ids is None and said in verdict.detail


@pytest.mark.parametrize(
    ("broken", "said"),
    [
        (gate(BETWEEN, "norms", column="words", min_value=1, row_condition="langauge = 'ind'"), "`langauge`"),
        (gate(QUERY, unexpected_rows_query="select * from {batch} where cast(text as int) > 1"), "CAST_INVALID_INPUT"),
        (gate("expect_column_values_to_match_regex", column="text", regex="("), "INVALID_PARAMETER_VALUE.PATTERN"),
        (gate("expect_column_values_to_match_like_pattern", column="text", like_pattern="%"), "on Spark"),
    ],
)
def test_an_error_blocks_even_a_lenient_gate(run, broken, said):
    verdict = run(broken | {"severity": "warning", "allow_empty": True})
    assert (verdict.passed, verdict.blocking) == (False, True) and said in verdict.detail


def test_the_jvms_log_is_off_only_while_a_gate_runs(run, spark, tables, tmp_path):
    log4j, log = spark.sparkContext._jvm.org.apache.logging.log4j, tmp_path / "jvm.log"
    appender = log4j.core.appender.FileAppender.newBuilder().withFileName(str(log)).setName("test").build()
    appender.start()
    log4j.LogManager.getRootLogger().addAppender(appender)
    try:
        run(gate("expect_column_values_to_be_in_set", column="text", value_set=[1]))
        assert SECRET not in log.read_text()
        with pytest.raises(Exception, match=SECRET):
            tables["curated_documents"].where("cast(text as int) = 1").count()
        assert SECRET in log.read_text()
    finally:
        log4j.LogManager.getRootLogger().removeAppender(appender)
        appender.stop()


@pytest.mark.parametrize(
    ("mistaken", "said"),
    [
        (gate("expect_column_values_to_be_betwen", column="words"), f"did you mean {BETWEEN}"),
        (gate(BETWEEN, column="wrods", min_value=1), "no column 'wrods'"),
        (gate(BETWEEN, column="words", min_value=1, max_valeu=2), "max_valeu"),
        (gate(BETWEEN, column="words", min_value={"$PARAMETER": "nothing"}), "no parameter"),
        (
            gate(BETWEEN, column="words", min_value=1, row_condition=INDONESIAN | {"column": {"name": "x"}}),
            "column 'x'",
        ),
        (gate("expect_compound_columns_to_be_unique", column_list=["url", "turn_count"]), "no column 'turn_count'"),
        (gate("expect_column_values_to_be_unique", "dialogues", column="turns"), "is nested"),
        (gate(QUERY, unexpected_rows_query="select * from curated_documents"), "must select from {batch}"),
        (gate(BETWEEN, column="words", min_value=1) | {"show": ["text"]}, "remove `show`"),
    ],
)
def test_a_mistake_is_found_without_data(tmp_path, mistaken, said):
    (tmp_path / "ours.yaml").write_text(yaml.safe_dump({"name": "ours", "gates": [mistaken]}))
    with pytest.raises(UsageError, match=re.escape(said)):
        check_suites(ReleaseSettings(suites=[tmp_path / "ours.yaml"]))


@pytest.mark.usefixtures("spark")
def test_the_manuals_example_refuses_a_release_and_names_the_rows(folkways):
    manual = (Path(__file__).parents[2] / "docs/releases.md").read_text("utf-8")
    [example] = re.findall(r"(?s)```yaml\n(name: rows\n.*?)```", manual)
    suite, short = folkways.folder / "rows.yaml", page(9, "ind") | {"text": prose(9, "ind", sentences=6)[:480] + "."}
    options = ("--set", f"release.suites=[{suite}]", *UNSCORED)
    folkways.put("a.jsonl", [page(1), page(2, site="shop.toys"), page(3, "ind"), page(4, "ind"), short])

    suite.write_text(example.replace("column: words", "column: wrods"))
    assert "no column 'wrods'" in folkways.run(*options, status=2).err and not folkways.rows("sources")

    suite.write_text(example)
    refused = folkways.run(*options, status=4)
    [short_id], [shop_id] = (folkways.column("documents", "doc_id", f"url like '%/{n}'") for n in (9, 2))
    assert f"1 of 3 rows of curated_documents failed (item_id {short_id}); wanted at least 500" in refused.err
    assert f"the query returned 1 row (item_id {shop_id})" in refused.err
    failed = {row["blocking"]: row["failing_ids"] for row in folkways.rows("checks", "not passed and suite = 'rows'")}
    assert failed == {True: [short_id], False: [shop_id]} and not folkways.rows("releases")
    assert any(short_id in path.read_text() for path in (folkways.folder / "lake/_data_docs").rglob("*.html"))

    suite.write_text(example.replace("min_value: 500", "min_value: 400"))
    assert folkways.run(*options).json["release"] == "r0001"
