"""How each job's time and memory grow with the input: `python -m benchmarks.scale FOLDER [--pages 200000]`.

It varies the HTML pages in FOLDER into two crawls, one a tenth of the other, and runs each job as its own command.
Then it adds 1% to the larger lake, and runs with nothing to do. A page takes about 40 KB of $TMPDIR.
"""

import argparse
import tempfile
from pathlib import Path

from benchmarks import crawls
from benchmarks.metering import Cost, metered
from folkways.lake.store import Lake
from folkways.lake.system_tables import RELEASES

JOBS = ("ingest", "tag", "mine", "dedupe", "score", "decide", "group", "release")
UP_TO_DECIDE = JOBS[: JOBS.index("decide") + 1]


def run_each(lake: Path, crawl: Path, jobs: tuple[str, ...], settings: list[str]) -> dict[str, Cost]:
    """Each job's cost, start-up included."""
    return {job: metered(lake, job, *(("--input", crawl) if job == "ingest" else ()), *settings) for job in jobs}


def show_growth(small: dict[str, Cost], large: dict[str, Cost]) -> None:
    """The larger crawl's costs, each with its ratio to the smaller one's."""
    print("job: seconds, and peak MB of the driver, the JVM and the largest worker")
    for job in large:
        pairs = zip(vars(large[job]).values(), vars(small[job]).values(), strict=True)
        print(f"  {job:8}", *(f"{now:6,.0f} x{now / before:<4.2f}" for now, before in pairs if before), flush=True)
    share = {job: cost.seconds / large["ingest"].seconds for job, cost in large.items()}
    print(f"of ingest's time: mine {share['mine']:.0%}, decide and release {share['decide'] + share['release']:.0%}")


def show_lake(lake: Path, crawl: Path) -> None:
    """What was released, and the size of each large table."""
    [release] = Lake(str(lake)).rows(RELEASES)
    print("released:", ", ".join(f"{release[kind]:,} {kind}" for kind in ("documents", "dialogues", "norms")))
    sizes = {path.name: sum(file.stat().st_size for file in path.rglob("*")) / 1e6 for path in (crawl, *lake.iterdir())}
    print("MB:", ", ".join(f"{name} {size:,.0f}" for name, size in sorted(sizes.items()) if size >= 1), flush=True)


def show_increment(start: dict[str, Cost], first: dict[str, Cost], more: dict[str, Cost]) -> None:
    """The seconds of the first run and of the increment, both less those of a run on two pages."""
    print("1% more, start-up aside: seconds of the first run, and of the increment")
    net = {job: [run[job].seconds - start[job].seconds for run in (first, more)] for job in more}
    for job, (before, now) in net.items():
        print(f"  {job:8} {before:6,.0f} {now:6,.1f}")
    before, now = map(sum, zip(*net.values(), strict=True))
    print(f"the increment costs {now / before:.1%} of the first run")


def main() -> None:
    """Prints as it goes."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--pages", type=int, default=200_000)
    parser.add_argument("--scored", action="store_true", help="run the encoder too; on a CPU, use few pages")
    args = parser.parse_args()
    settings = [] if args.scored else ["--set", "score.kinds=[]"]
    source = crawls.variants([record.body for record in crawls.records(args.folder, "html")])
    with tempfile.TemporaryDirectory() as name:
        scratch = Path(name)
        sizes = {"start": 2, "small": args.pages // 10, "large": args.pages, "more": args.pages // 100}
        crawl = {size: crawls.write(scratch / f"crawl-{size}", source, n, "html") for size, n in sizes.items()}
        small, large = (run_each(scratch / size, crawl[size], JOBS, settings) for size in ("small", "large"))
        show_growth(small, large)
        show_lake(scratch / "large", crawl["large"])
        idle = metered(scratch / "large", "run", "--input", crawl["large"], *settings)
        print(f"a run with nothing to do: {idle.seconds:.1f} s", flush=True)
        start = run_each(scratch / "start", crawl["start"], UP_TO_DECIDE, settings)
        show_increment(start, large, run_each(scratch / "large", crawl["more"], UP_TO_DECIDE, settings))


if __name__ == "__main__":
    main()
