"""Sizes a pool of Ray actors that run a model, and starts those that wait on a model server."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any, NamedTuple

from folkways.conf.settings import RaySettings
from folkways.errors import UsageError
from folkways.jobs.engines.ray_cluster import ray_session

Start = Callable[..., Any]
"""Starts an actor, given its class, its number of threads and its constructor's arguments."""


class PoolSize(NamedTuple):
    """The actors of a pool, and what each gets."""

    actors: int
    threads: int
    gpus: float


def pool_size(wanted: RaySettings, device: str, setting: str) -> PoolSize:
    """As many actors as fit on the cluster's GPUs or else its CPUs, up to `ray.actors`. `setting` names `device`."""
    import ray

    if device != "cpu" and (gpus := ray.cluster_resources().get("GPU", 0)):
        fitting = int(gpus / wanted.gpus_per_actor)
        return PoolSize(min(wanted.actors or fitting, fitting), wanted.cpus_per_actor, wanted.gpus_per_actor)
    if device == "cuda":
        raise UsageError(f"{setting} is cuda, and Ray sees no GPU. Set it to auto, or use a cluster with one.")
    cpus = [int(node["Resources"].get("CPU", 0)) for node in ray.nodes() if node["Alive"]]
    threads = max(1, min(wanted.cpus_per_actor, max(cpus), sum(cpus) // (wanted.actors or 1)))
    fitting = max(1, sum(own // threads for own in cpus))
    return PoolSize(min(wanted.actors or fitting, fitting), threads, 0)


@contextmanager
def ray_actors(settings: RaySettings) -> Iterator[Start]:
    """The actors are killed when the block ends, so that no request outlives the job."""
    with ray_session(settings):
        import ray

        started: list[Any] = []

        def start(actor: type, threads: int, *arguments: object) -> Any:
            # They reserve no CPU. A run that holds the lock could wait for it, while this job waits for the lock.
            options = {"num_cpus": 0, "max_concurrency": threads, "max_restarts": 3, "max_task_retries": 3}
            started.append(ray.remote(actor).options(**options).remote(*arguments))
            return started[-1]

        try:
            yield start
        finally:
            for actor in started:
                ray.kill(actor)
