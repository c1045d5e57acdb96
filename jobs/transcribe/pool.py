"""Screens recordings in Ray tasks, and transcribes them in a pool of actors."""

from collections.abc import Callable, Collection, Iterable, Iterator
from typing import Any

import ray

from folkways.conf.settings import Settings
from folkways.errors import FolkwaysError
from folkways.inference.downloads import whisper_folder
from folkways.jobs.engines.ray_actors import pool_size
from folkways.jobs.engines.ray_models import Model, SentModels
from folkways.jobs.transcribe.draft import Draft
from folkways.jobs.transcribe.files import Opener
from folkways.jobs.transcribe.workers import Result, TranscribingActor, screen_recording


def screen_all(drafts: Iterable[Draft], opener: Opener) -> Iterator[Result]:
    """One recording on each CPU at a time."""
    task = ray.remote(screen_recording).options(num_cpus=1)
    slots = max(1, int(ray.cluster_resources().get("CPU", 1)))
    return _as_finished([lambda draft: task.remote(draft, opener)] * slots, drafts)


def transcribe_all(
    drafts: Iterable[Draft], count: int, models: Collection[str], opener: Opener, settings: Settings
) -> Iterator[Result]:
    """`models` has `whisper`, `encoder` or both. Only those are downloaded."""
    speech = settings.speech
    most, threads, gpus = pool_size(settings.ray, speech.device, "speech.device")
    resources = {"num_gpus": gpus} if gpus else {"num_cpus": threads}
    whisper = Model.of(speech.model, whisper_folder(speech)) if "whisper" in models else None
    scoring = settings.score.model_copy(update={"classifiers": {}, "device": speech.device})
    encoder = SentModels(scoring) if "encoder" in models else None
    remote: Any = ray.remote(TranscribingActor).options(max_restarts=3, max_task_retries=3, **resources)
    actors = [remote.remote(speech, whisper, encoder, threads, opener) for _ in range(min(most, count))]
    try:
        yield from _as_finished([actor.transcribe.remote for actor in actors], drafts)
    finally:
        for actor in actors:
            ray.kill(actor)


def _as_finished(slots: list[Callable[[Draft], Any]], drafts: Iterable[Draft]) -> Iterator[Result]:
    """Keeps each slot busy with one draft, since recordings differ too much in length to be dealt out ahead."""
    waiting = iter(drafts)
    running = {slot(draft): slot for slot, draft in zip(slots, waiting, strict=False)}
    while running:
        [finished], _ = ray.wait(list(running))
        slot = running.pop(finished)
        if draft := next(waiting, None):
            running[slot(draft)] = slot
        try:
            result = ray.get(finished)
        except FolkwaysError as error:  # Ray's copy of it has a traceback for a message.
            raise getattr(error, "cause", error) from None
        yield result
