"""The `folkways` command."""
