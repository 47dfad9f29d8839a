"""Coverage-guided fuzzing of the reader: `make fuzz`. Bad input may give a Failure, and nothing else."""

import shutil
import sys
import tempfile
from pathlib import Path

import atheris
import numpy as np

# The modules with kernels stay as they are: numba cannot compile instrumented code.
with atheris.instrument_imports(
    include=["qmatlas_core.reading", "qmatlas_core.sources", "qmatlas_core.formulas"],
    exclude=["qmatlas_core.reading.sites"],
):
    from qmatlas_core.reading import other_formats, read_all

from qmatlas_core.crystal import Crystal
from qmatlas_core.errors import StructureError
from support.crystals import graphlets


def read(content):
    for outcome in read_all(content):
        if isinstance(outcome, Crystal) and len(outcome.positions) < 500:
            try:
                assert np.isfinite(graphlets(outcome)).all() and outcome.formula
            except StructureError:
                continue


if __name__ == "__main__":
    corpus = Path(shutil.copytree(Path(__file__).parent / "stored" / "kinds", tempfile.mkdtemp(), dirs_exist_ok=True))
    (corpus / "json").write_text(other_formats.write_json(read_all(corpus / "mixed_site.cif")[0]))
    (corpus / "xyz").write_text(
        '2\nLattice="3 0 0 0 3 0 0 0 3" Properties=species:S:1:pos:R:3\nCs 0 0 0\nCl 1.5 1.5 1.5\n'
    )
    atheris.Setup([*sys.argv, "-max_len=8000", "-timeout=30", f"-artifact_prefix={corpus}-", str(corpus)], read)
    atheris.Fuzz()
