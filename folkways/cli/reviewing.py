"""The `review` and `train` commands."""

from typer import Typer

commands = Typer()
