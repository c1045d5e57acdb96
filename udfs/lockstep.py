"""Takes several records through each step together, while that step's code and tables are in the CPU's cache."""

from collections.abc import Generator, Iterable, Iterator

from folkways.udfs.batches import Row

Steps = Generator[None, None, Row]
"""The work on one record, which pauses between its steps and returns the row."""
GROUP_RECORDS, GROUP_CHARACTERS = 64, 8 << 20


def in_lockstep(work: Iterable[tuple[Steps | Row, int]]) -> Iterator[Row]:
    """The rows, in order. Each piece of work comes with the characters that it holds on to."""
    group: list[Steps | Row] = []
    held = 0
    for steps, size in work:
        group.append(_advance(steps))  # The first step reads the record, which has only just been loaded.
        held += size
        if len(group) == GROUP_RECORDS or held > GROUP_CHARACTERS:
            yield from _complete(group)
            group, held = [], 0
    yield from _complete(group)


def _advance(steps: Steps | Row) -> Steps | Row:
    if not isinstance(steps, dict):
        try:
            next(steps)
        except StopIteration as end:
            row: Row = end.value
            return row
    return steps


def _complete(group: list[Steps | Row]) -> list[Row]:
    while len(rows := [row for row in group if isinstance(row, dict)]) < len(group):
        group = [_advance(steps) for steps in group]
    return rows
