import zipfile
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.harness import command, distinct, show
from support import run as run_command


def run():
    for size in (1000, 220_000):
        with TemporaryDirectory() as scratch:
            with zipfile.ZipFile(archive := Path(scratch, "structures.zip"), "w") as file:
                for number, text in enumerate(distinct(size)):
                    file.writestr(f"{number}.cif", text)
            run_command("qmatlas", "init", project := Path(scratch, "project"))
            time, peak = command("qmatlas", "data", "add", "lab", archive, statuses=(0, 1), cwd=project)
            assert (project / "data" / "lab").is_dir()
            if size == 1000:
                time += command("dvc", "repro", "check_features@lab", cwd=project)[0]
            show(
                f"adding {size:,} structures" + ", and their features" * (size == 1000), f"{time:.0f} s, {peak:.2f} GB"
            )
