"""The process from which a local Spark forks its Python workers. It imports once what each of them would."""

import gc
import sys
from importlib import import_module
from pathlib import Path

SPARKS_ARCHIVES = ("pyspark.zip", "py4j-*.zip", "spark-core_*.jar")
"""Spark puts these before the installed pyspark. They hold no bytecode, and every task would read their indexes."""
PRELOADED = ("pandas", "folkways.jobs.engines.frames", "folkways.jobs.ingest.worker")

if __name__ == "__main__":
    sys.path[:] = [entry for entry in sys.path if not any(map(Path(entry).match, SPARKS_ARCHIVES))]
    sys.path_importer_cache.clear()
    gc.disable()
    from pyspark.daemon import manager

    # Spark starts daemons for other purposes too. On macOS, some system libraries do not survive a fork.
    if sys.argv[1:] in ([], ["pyspark.worker"]) and sys.platform == "linux":
        for name in PRELOADED:
            import_module(name)
    gc.freeze()  # A worker collects garbage after every task, and need not search the modules for it.
    gc.enable()
    manager()  # type: ignore[no-untyped-call]
