"""Reads suites of gates from YAML."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, Literal

import yaml
from pydantic import ValidationError

from folkways.conf.section import Section
from folkways.errors import UsageError

BUILT_IN = Path(__file__).with_name("builtin")


class Gate(Section):
    """One expectation about one table of measures."""

    must: str
    """What must hold, in words."""
    table: Literal["languages", "requested", "strata", "sites", "drift", "kinds", "columns", "totals", "accounts"]
    type: str
    """The name of an expectation of Great Expectations."""
    kwargs: dict[str, Any]
    severity: Literal["critical", "warning"] | dict[Literal["$PARAMETER"], str] = "critical"
    show: tuple[str, ...] = ()
    """Further columns that a failure prints."""
    remedy: str = ""

    def bind(self, parameters: Mapping[str, Any]) -> "Gate":
        """The gate with a value in place of each `{$PARAMETER: NAME}`."""

        def bound(value: Any) -> Any:
            if not isinstance(value, dict) or "$PARAMETER" not in value:
                return value
            if value["$PARAMETER"] not in parameters:
                raise ValueError(f"there is no parameter {value['$PARAMETER']!r}, only {', '.join(parameters)}")
            return parameters[value["$PARAMETER"]]

        kwargs = {name: bound(value) for name, value in self.kwargs.items()}
        return Gate.model_validate(dict(self) | {"kwargs": kwargs, "severity": bound(self.severity)})


class Suite(Section):
    """A named group of gates."""

    name: str
    gates: tuple[Gate, ...]


def load_suites(further: Sequence[Path] = ()) -> list[Suite]:
    """The built-in suites, and then the user's."""
    return [_load(path) for path in (*sorted(BUILT_IN.glob("*.yaml")), *further)]


def _load(path: Path) -> Suite:
    try:
        return Suite.model_validate(yaml.safe_load(path.read_bytes()))
    except yaml.YAMLError as error:
        raise UsageError(f"The suite {path} is not valid YAML: {error}") from error
    except ValidationError as error:
        mistakes = "; ".join(f"{'.'.join(map(str, detail['loc']))}: {detail['msg']}" for detail in error.errors())
        raise UsageError(
            f"The suite {path} has mistakes ({mistakes}). The files in {BUILT_IN} show the form."
        ) from error
