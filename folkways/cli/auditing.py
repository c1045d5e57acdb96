"""The `report` and `diff` commands."""

from typer import Typer

commands = Typer()
