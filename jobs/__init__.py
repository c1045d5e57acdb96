"""One module or package per job: the only code that starts Spark or Ray."""
