PYTHON ?= python3
BIN := $(CURDIR)/.venv/bin
export PATH := $(BIN):$(PATH)
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check -c constraints.txt -e

.PHONY: demo test lint bench fuzz starter

demo: .venv/user
	$(BIN)/qmatlas embed examples/*.cif

test: .venv/developer
	OMP_NUM_THREADS=1 $(BIN)/pytest -n 2 --dist loadgroup

lint: .venv/developer
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

# Needs this repository's own `qmatlas data fetch && dvc repro` first.
bench: .venv/developer
	$(BIN)/python -m benchmarks $(ONLY)

fuzz: .venv/developer
	$(BIN)/python -m pip install --quiet atheris
	$(BIN)/python tests/fuzz_reader.py -max_total_time=600

starter: .venv/developer
	rm -rf build/starter
	$(BIN)/qmatlas models export build/bundle build/starter --no-references
	rm -rf core/qmatlas_core/starter
	mv build/starter core/qmatlas_core/starter

.venv/pyvenv.cfg:
	$(PYTHON) -m venv .venv

.venv/user: pyproject.toml | .venv/pyvenv.cfg
	$(INSTALL) .
	touch $@

.venv/developer: pyproject.toml constraints.txt | .venv/pyvenv.cfg
	$(INSTALL) '.[serve,train,cluster,team,dev]'
	touch $@ .venv/user
