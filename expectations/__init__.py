"""The release gates: Great Expectations suites as data, and the code that runs them."""
