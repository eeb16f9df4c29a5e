"""`python -m benchmarks`: the product against a floor, in one run. See docs/performance.md."""
