"""The application for `spark-submit`: runs a `folkways` command on the platform's session."""

import sys

from pyspark.sql import SparkSession

from folkways.cli.main import run_command

if __name__ == "__main__":
    with SparkSession.builder.appName("folkways").getOrCreate():
        status = run_command(sys.argv[1:])
    sys.exit(status)
