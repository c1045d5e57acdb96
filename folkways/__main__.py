"""`python -m folkways`."""

from folkways.cli.main import main

main()
