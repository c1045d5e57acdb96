"""Runs suites with Great Expectations, which is kept from calling out."""

import os
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from folkways.expectations.suites import Gate, Suite
from folkways.udfs.batches import Row


@dataclass(frozen=True)
class Verdict:
    """How one gate went."""

    suite: str
    gate: str
    passed: bool
    blocking: bool
    detail: str | None = None

    def __str__(self) -> str:
        return f"{self.gate}: {self.detail}"


def run_gates(suites: Sequence[Suite], tables: Mapping[str, list[Row]], parameters: Mapping[str, Any]) -> list[Verdict]:
    """A verdict for each gate. A gate that cannot be evaluated blocks, whatever its severity."""
    os.environ["GX_ANALYTICS_ENABLED"] = "false"
    import great_expectations as gx
    import pandas as pd
    from great_expectations.data_context.types.base import ProgressBarsConfig

    context = gx.get_context(mode="ephemeral")
    context.variables.progress_bars = ProgressBarsConfig(globally=False)
    whole = (
        context.data_sources.add_pandas("release")
        .add_dataframe_asset("measures")
        .add_batch_definition_whole_dataframe("all")
    )
    verdicts = []
    for suite in suites:
        for gate in suite.gates:
            rows = tables[gate.table]
            try:
                # A table of strata has no rows only if there is no such stratum; `totals` gates an empty release.
                batch = whole.get_batch({"dataframe": pd.DataFrame(rows)})
                failure = _evaluate(batch, gate, rows, parameters) if rows else None
                verdicts.append(Verdict(suite.name, gate.must, failure is None, gate.severity == "critical", failure))
            except Exception as error:
                detail = f"the gate could not be evaluated ({error}). Mend it in the suite {suite.name!r}."
                verdicts.append(Verdict(suite.name, gate.must, False, True, detail))
    return verdicts


def _evaluate(batch: Any, gate: Gate, rows: list[Row], parameters: Mapping[str, Any]) -> str | None:
    """What is wrong, if anything."""
    from great_expectations.expectations.expectation_configuration import ExpectationConfiguration

    kwargs = {
        name: parameters[value["$PARAMETER"]] if isinstance(value, dict) and "$PARAMETER" in value else value
        for name, value in gate.kwargs.items()
    }
    if "column" in kwargs and kwargs["column"] not in rows[0]:
        raise ValueError(f"{gate.table} has no column {kwargs['column']!r}, only {', '.join(rows[0])}")
    outcome = batch.validate(ExpectationConfiguration(gate.type, kwargs).to_domain_obj(), result_format="COMPLETE")
    if outcome.success:
        return None
    if not outcome.result:
        raise ValueError(str(outcome.exception_info)[-200:])
    column = kwargs.get("column")
    failing = [rows[index] for index in outcome.result.get("unexpected_index_list") or []]
    seen = [f"{row['stratum']} has {column} = {_shown(row[column])}" if column else row["stratum"] for row in failing]
    bounds = {"min_value": "at least", "max_value": "at most", "value_set": "one of", "value": "exactly"}
    wanted = " and ".join(f"{words} {kwargs[name]}" for name, words in bounds.items() if name in kwargs) or gate.type
    observed = ", ".join(seen) or f"saw {outcome.result.get('observed_value')}"
    return f"{observed}; wanted {wanted}. {gate.remedy}".strip()


def _shown(value: object) -> str:
    return f"{value:.4g}" if isinstance(value, float) else str(value)
