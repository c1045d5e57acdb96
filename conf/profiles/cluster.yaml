# A platform's Spark and Ray clusters. Choose it with `profile: cluster`.
reading:
  batch_bytes: 549755813888  # 512 GiB: about 500 Common Crawl WARC files
  task_bytes: 536870912
spark:
  driver_memory: 8g
  jars: provided
ray:
  address: auto
