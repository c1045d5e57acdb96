"""Pure functions over text and Arrow batches. No Spark, no Ray, no table access."""
