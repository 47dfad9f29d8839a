"""Finished 2-D maps of any collection, as in the second paper: placing, drawing, clusters and quality."""
