"""Has a language model annotate kept items, through Ray actors. It is no part of `run`, and needs no JVM."""
