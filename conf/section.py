"""The base of every typed section of the settings and the packs."""

from typing import Annotated, Any

from pydantic import BaseModel, ConfigDict, Field

Share = Annotated[float, Field(ge=0, le=1)]


class Section(BaseModel):
    """Immutable, and strict about unknown keys. A field's docstring is its entry in the settings reference."""

    model_config = ConfigDict(extra="forbid", frozen=True, use_attribute_docstrings=True)


def setting_keys(section: type[BaseModel], prefix: str = "") -> dict[str, Any]:
    """Each setting's pydantic field, by its dotted key."""
    keys: dict[str, Any] = {}
    for name, field in section.model_fields.items():
        if isinstance(field.annotation, type) and issubclass(field.annotation, BaseModel):
            keys |= setting_keys(field.annotation, f"{prefix}{name}.")
        else:
            keys[prefix + name] = field
    return keys


def with_paths(value: object) -> object:
    """Accepts one entry in place of a list, and a plain path in place of an entry."""
    entries = value if isinstance(value, list | tuple) else [value]
    return [{"path": entry} if isinstance(entry, str) else entry for entry in entries]
