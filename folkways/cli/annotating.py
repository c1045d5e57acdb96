"""The `annotate` command."""

from typer import Typer

commands = Typer()
