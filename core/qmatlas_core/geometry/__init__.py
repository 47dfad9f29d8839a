"""The first paper's analyses. Each takes plain arrays and functions, so it works on any map and any property."""
