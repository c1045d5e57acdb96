"""Reads suites of gates from YAML."""

from collections.abc import Sequence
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
    table: Literal["languages", "requested", "kinds", "totals", "accounts"]
    type: str
    """The name of an expectation of Great Expectations."""
    kwargs: dict[str, Any]
    severity: Literal["critical", "warning"] = "critical"
    remedy: str = ""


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
