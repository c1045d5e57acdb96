"""Runs suites with Great Expectations, which is kept from calling out."""

import os
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from folkways.expectations.suites import Gate, Suite
from folkways.udfs.batches import Row

STRATA_NAMED = 20
BOUNDS = {"min_value": "at least", "max_value": "at most", "value_set": "one of", "value": "exactly"}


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


def run_gates(
    suites: Sequence[Suite],
    tables: Mapping[str, list[Row]],
    parameters: Mapping[str, Any],
    release: str = "release",
    data_docs: Path | None = None,
) -> list[Verdict]:
    """A verdict for each gate. A gate that cannot be evaluated blocks, whatever its severity."""
    validator = _Validator(release, data_docs)
    verdicts: list[Verdict] = []
    for suite in suites:
        for gate in suite.gates:
            try:
                bound = gate.bind(parameters)
                name = f"{len(verdicts) + 1:02d} {suite.name} - {gate.must}"
                # A table of strata has no rows only if there is no such stratum; `totals` gates an empty release.
                failure = validator.judge(name, bound, rows) if (rows := tables[gate.table]) else None
                verdicts.append(Verdict(suite.name, gate.must, failure is None, bound.severity == "critical", failure))
            except Exception as error:
                detail = f"the gate could not be evaluated ({error}). Mend it in the suite {suite.name!r}."
                verdicts.append(Verdict(suite.name, gate.must, False, True, detail))
    if data_docs:
        validator.context.build_data_docs()
    return verdicts


class _Validator:
    def __init__(self, release: str, data_docs: Path | None) -> None:
        os.environ["GX_ANALYTICS_ENABLED"] = "false"
        import great_expectations as gx
        from great_expectations.data_context.types import base

        site = {
            "class_name": "SiteBuilder",
            "show_how_to_buttons": False,
            "store_backend": {"class_name": "TupleFilesystemStoreBackend", "base_directory": str(data_docs)},
        }
        config = base.DataContextConfig(
            store_backend_defaults=base.InMemoryStoreBackendDefaults(init_temp_docs_sites=False),
            data_docs_sites={"gates": site} if data_docs else {},
            progress_bars=base.ProgressBarsConfig(globally=False),
            analytics_enabled=False,
        )
        self.context: Any = gx.get_context(mode="ephemeral", project_config=config)
        asset = self.context.data_sources.add_pandas("folkways").add_dataframe_asset(release)
        self.whole = asset.add_batch_definition_whole_dataframe("all")

    def judge(self, name: str, gate: Gate, rows: list[Row]) -> str | None:
        """What is wrong, if anything."""
        import great_expectations as gx
        import pandas as pd
        from great_expectations.expectations.expectation_configuration import ExpectationConfiguration
        from great_expectations.expectations.metadata_types import FailureSeverity

        column = gate.kwargs.get("column")
        if unknown := [named for named in (column, *gate.show) if named and named not in rows[0]]:
            raise ValueError(f"{gate.table} has no column {unknown[0]!r}, only {', '.join(rows[0])}")
        name = re.sub(r"[^\w ,-]", "", name)[:60]  # It becomes a folder of the Data Docs.
        severity = FailureSeverity(gate.severity)
        expectation = ExpectationConfiguration(gate.type, gate.kwargs, severity=severity).to_domain_obj()
        suite = self.context.suites.add(gx.ExpectationSuite(name, expectations=[expectation]))
        validation = gx.ValidationDefinition(name=name, data=self.whole, suite=suite)
        frame = pd.DataFrame(rows)
        [outcome] = validation.run(batch_parameters={"dataframe": frame}, result_format="COMPLETE").results
        if outcome.success:
            return None
        if not outcome.result:
            raise ValueError(str(outcome.exception_info)[-200:])
        seen = [_seen(rows[index], column, gate.show) for index in outcome.result.get("unexpected_index_list") or []]
        if len(seen) > STRATA_NAMED:
            seen[STRATA_NAMED:] = [f"and {len(seen) - STRATA_NAMED} more"]
        wanted = " and ".join(f"{words} {gate.kwargs[key]}" for key, words in BOUNDS.items() if key in gate.kwargs)
        observed = ", ".join(seen) or f"saw {outcome.result.get('observed_value')}"
        return f"{observed}; wanted {wanted or gate.type}. {gate.remedy}".strip()


def _seen(row: Row, column: str | None, beside: Sequence[str]) -> str:
    value = f" has {column} = {_shown(row[column])}" if column else ""
    context = ", ".join(f"{name} {_shown(row[name])}" for name in beside)
    return f"{row['stratum']}{value}" + (f" ({context})" if context else "")


def _shown(value: object) -> str:
    return f"{value:.4g}" if isinstance(value, float) else str(value)
