from pathlib import Path
from tempfile import TemporaryDirectory

from pyarrow import parquet

from benchmarks.harness import BUNDLE, command, distinct, show, write_parquet


def run():
    for size in (100_000, 1_000_000):
        with TemporaryDirectory() as scratch:
            source, output = write_parquet(Path(scratch, "in.parquet"), distinct(size)), Path(scratch, "out.parquet")
            time, peak = command("qmatlas", "screen", source, "-o", output, "--model", BUNDLE, statuses=(0, 1))
            assert parquet.read_metadata(output).num_rows == size
        show(f"screening {size:,}", f"{time:.0f} s, {size / time:,.0f} a second, {peak:.2f} GB in all processes")
