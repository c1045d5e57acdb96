"""What both kinds of gate need of Great Expectations. It is imported on first use, since that takes seconds."""

import os
from importlib import import_module
from pathlib import Path
from typing import Any, NamedTuple

from folkways.expectations.suites import Gate, RowGate

BOUNDS = {"min_value": "at least", "max_value": "at most", "value_set": "one of", "value": "exactly"}


class Failure(NamedTuple):
    """Why a gate failed."""

    detail: str
    failing_ids: list[str] | None = None


def import_offline() -> None:
    """Imports Great Expectations, with its analytics off."""
    os.environ["GX_ANALYTICS_ENABLED"] = "false"
    import_module("great_expectations")


def offline_context(data_docs: Path | None) -> Any:
    """An in-memory data context that sends no analytics, and builds its Data Docs in the folder given."""
    import_offline()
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
    return gx.get_context(mode="ephemeral", project_config=config)


def build_expectation(gate: Gate | RowGate) -> Any:
    """The expectation of a gate whose parameters are bound. Raises an error for an unknown name or argument."""
    import_offline()
    from great_expectations.expectations.expectation_configuration import ExpectationConfiguration
    from great_expectations.expectations.metadata_types import FailureSeverity

    return ExpectationConfiguration(gate.type, gate.kwargs, severity=FailureSeverity(gate.severity)).to_domain_obj()


def describe_failure(gate: Gate | RowGate, observed: str) -> str:
    """The message for a failed gate: what was observed, what the gate wanted, and the remedy."""
    wanted = " and ".join(f"{words} {gate.kwargs[key]}" for key, words in BOUNDS.items() if key in gate.kwargs)
    return f"{observed}; wanted {wanted or gate.type}. {gate.remedy}".strip()
