# Each target sets up .venv first if it has to. Choose the interpreter with `make PYTHON=python3.12`.
PYTHON ?= $(firstword $(foreach name,python3.11 python3.12 python3,$(shell $(name) -c "import sys; print(sys.executable)" 2>/dev/null)))
VENV ?= .venv
BIN := $(VENV)/bin

.PHONY: install demo test bench

install: $(VENV)/installed

$(VENV)/installed: pyproject.toml constraints.txt
	@$(PYTHON) -c "import sys; sys.version_info[:2] in ((3, 11), (3, 12)) or sys.exit('label-factory needs Python 3.11 or 3.12: make PYTHON=/path/to/python')"
	$(PYTHON) -m venv $(VENV)
	$(BIN)/pip install --quiet --disable-pip-version-check --constraint constraints.txt --editable ".[dev]"
	@touch $@

demo: install
	$(BIN)/label-factory demo

test: install
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports --no-cache
	OMP_NUM_THREADS=1 $(BIN)/pytest --numprocesses 2 --dist loadfile $(ARGS)

bench: install
	$(BIN)/python -m benchmarks.speed $(ARGS)
