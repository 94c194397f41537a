"""What the library can do, beside its peers. Run `python -m benchmarks --help`."""
