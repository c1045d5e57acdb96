# One machine: Spark and Ray start on loopback, and use every core.
spark:
  driver_memory: 2g
  jars: fetch
