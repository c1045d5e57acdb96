"""Parses the YAML that users write. PyYAML alone keeps the last value of a repeated key, and drops the others."""

from typing import Any

import yaml

from folkways.errors import UsageError


def parse_yaml(content: bytes | str, source: str) -> Any:
    """Like `yaml.safe_load`, but a repeated key is a `UsageError` whose message starts with `source`."""

    class Loader(yaml.SafeLoader):
        # Keys are compared before `<<` is expanded, so a mapping may still override what it merges.
        def compose_mapping_node(self, anchor: Any) -> yaml.MappingNode:
            node = super().compose_mapping_node(anchor)
            lines: dict[Any, int] = {}
            for key, _ in node.value:
                if isinstance(key, yaml.ScalarNode):
                    name = self.construct_object(key) if key.tag in self.yaml_constructors else key.value
                    line = key.start_mark.line + 1
                    if name in lines:
                        raise UsageError(
                            f"{source} repeats the key {key.value!r} on line {line}; it is first on line "
                            f"{lines[name]}. Write the key once, with everything that belongs under it."
                        )
                    lines[name] = line
            return node

    return yaml.load(content, Loader)
