"""Speed and stability, measured beside peers in one run: `make bench`, or `make bench ONLY="reading serving"`."""
