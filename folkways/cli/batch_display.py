"""What `annotate` and `generate` print about their batch files."""

from collections.abc import Mapping, Sequence

from folkways.cli.display import plain
from folkways.udfs.batches import Row
from folkways.udfs.text.plurals import counted


def show_replies(counts: Mapping[str, int], wording: Mapping[str, str]) -> None:
    """Prints how many lines of `--replies` had each outcome, in the order of `wording`."""
    said = (f"{counts[outcome]:,} {words}" for outcome, words in wording.items() if counts.get(outcome))
    print(f"Replies: {'; '.join(said) or 'none'}.")


def show_request_files(files: Sequence[Row]) -> None:
    """Prints the files that `--requests` wrote, and what to do with them."""
    for file in files:
        print(plain(f"Wrote {counted(file['requests'], 'request')} for {file['model']} to {file['path']}."))
    print("Run the batch, and give its output to the same command with --replies FILE.")
