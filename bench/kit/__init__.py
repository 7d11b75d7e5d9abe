"""What the benchmarks share: real servers, and players who use the real forms."""
