"""The Ray Data pipeline: tasks read items, CPU workers prepare them for any GPUs, and one fixed pool scores them."""

import math
from collections.abc import Callable, Generator, Iterator
from typing import Any, TypeVar

import pyarrow as pa
import ray

from folkways.conf.scoring import ScoreSettings
from folkways.conf.settings import RaySettings
from folkways.errors import FolkwaysError
from folkways.jobs.engines.ray_actors import PoolSize, pool_size
from folkways.jobs.engines.ray_models import SentModels
from folkways.jobs.score.queue import READ_ROWS
from folkways.jobs.score.scoring import Backlog, Scoring
from folkways.udfs.batches import Row

T = TypeVar("T")
GPU_CALL_ITEMS = 16 * READ_ROWS
"""Items in one call to a scorer with a GPU, and so in one file. A scorer with no GPU takes one block of `READ_ROWS`."""
PREPARERS_PER_GPU = 12


class PreparingActor:
    """Tokenises on one CPU."""

    def __init__(self, models: SentModels) -> None:
        from folkways.udfs.scoring.preparing import Preparer

        self._prepare = Preparer(*models.receive())

    def __call__(self, items: pa.Table) -> pa.Table:
        return self._prepare(items)


class ScoringActor(Scoring):
    """Gets its models from the driver."""

    def __init__(self, models: SentModels, threads: int, backlog: Backlog) -> None:
        super().__init__(*models.receive(), threads, backlog)


class RayWorkers:
    """The Ray cluster that this process has joined."""

    def __init__(self, settings: RaySettings) -> None:
        self._settings = settings

    def submit(self, function: Callable[..., T], *arguments: Any) -> Callable[[], T]:
        """Starts a task. Its result stays in Ray's object store."""
        result: ray.ObjectRef[T] = ray.remote(_call).remote(function, *arguments)
        return lambda: ray.get(result)

    def share(self, function: Callable[..., T], *arguments: Any) -> Callable[[], T]:
        """A task that waits for a result gives up its CPU, so Ray would start a process for each one that waited."""
        result: ray.ObjectRef[T] = ray.remote(_call).remote(function, *arguments)
        ray.wait([result], fetch_local=False)
        return lambda: ray.get(result)

    def score(self, backlog: Backlog, settings: ScoreSettings) -> Generator[Row]:
        """One pipeline for all batches, so that the pool never waits for a batch to end."""
        written = _pipeline(backlog, SentModels(settings), pool_size(self._settings, settings.device, "score.device"))
        try:
            for rows in written.iter_batches(batch_size=None, batch_format="pyarrow", prefetch_batches=0):
                yield from rows.to_pylist()
        except FolkwaysError as error:  # Ray's copy of it has a traceback for a message.
            raise getattr(error, "cause", error) from None


def _call(function: Callable[..., T], *arguments: Any) -> T:
    return function(*arguments)


def _pipeline(backlog: Backlog, models: SentModels, size: PoolSize) -> Any:
    def read(numbers: pa.Table) -> Iterator[pa.Table]:
        for number in numbers["id"].to_pylist():
            yield from backlog.items(backlog.files[number])

    ray.data.DataContext.get_current().enable_progress_bars = False
    files = ray.data.range(len(backlog.files), override_num_blocks=len(backlog.files))
    items = files.map_batches(read, batch_format="pyarrow", batch_size=None)
    # A task ends only when its whole block is scored, and Ray gives up on a pipeline in which none ends for 30 minutes.
    items = items.repartition(target_num_rows_per_block=READ_ROWS)
    call = GPU_CALL_ITEMS if size.gpus else READ_ROWS
    actors = min(size.actors, math.ceil(backlog.size / call))
    if preparers := _preparers(actors * size.gpus, backlog.size):
        items = items.map_batches(
            PreparingActor,
            fn_constructor_args=(models,),
            batch_format="pyarrow",
            batch_size=None,
            compute=ray.data.ActorPoolStrategy(size=preparers),
            num_cpus=1,
        )
    return items.map_batches(
        ScoringActor,
        fn_constructor_args=(models, size.threads, backlog),
        batch_format="pyarrow",
        batch_size=call,
        compute=ray.data.ActorPoolStrategy(
            size=actors, max_concurrent_calls_per_actor=2, enable_true_multi_threading=True
        ),
        # A pool that reserved every CPU would leave none for the tasks that read, and hang.
        **({"num_gpus": size.gpus} if size.gpus else {"num_cpus": size.threads - 1}),
    )


def _preparers(gpus: float, items: int) -> int:
    """How many CPU workers feed these GPUs. They leave an eighth of the CPUs, and at least one, for reading."""
    free = int(ray.cluster_resources().get("CPU", 0) * 7 / 8)
    return min(math.ceil(gpus * PREPARERS_PER_GPU), free, math.ceil(items / READ_ROWS))
