"""Work on more structures than fit in memory: collections in, worker processes, and resumable tables out."""
