PYTHON ?= python3
DIR ?= examples/paper
BIN := .venv/bin
IS_SUPPORTED := import sys; sys.exit(not (3, 11) <= sys.version_info < (3, 14))

.PHONY: setup environment run test lint

setup: .venv/installed

# uv installs in a fraction of pip's time. Without bytecode, dbt starts slowly.
.venv/installed: pyproject.toml
	@$(BIN)/python -c "import pip; $(IS_SUPPORTED)" 2>/dev/null || $(MAKE) --no-print-directory environment
	$(BIN)/python -m pip install --quiet uv
	$(BIN)/uv pip install --quiet --compile-bytecode --python $(BIN)/python --editable ".[dev]"
	touch $@

# Where PYTHON will not do, uv finds or fetches one that meets pyproject.toml.
environment:
	@if $(PYTHON) -c "$(IS_SUPPORTED)"; then $(PYTHON) -m venv --clear .venv; else \
	    echo "Looking for a Python from 3.11 to 3.13, which $(PYTHON) is not."; \
	    tools=$$(mktemp -d) && trap 'rm -rf "$$tools"' EXIT && \
	    $(PYTHON) -m venv "$$tools" && "$$tools/bin/python" -m pip install --quiet uv && \
	    rm -rf .venv && "$$tools/bin/uv" venv --quiet --seed .venv; \
	fi || { echo "Install Python 3.11, 3.12 or 3.13 with its venv module, then name it: make run PYTHON=python3.13" >&2; exit 1; }

run: setup
	$(BIN)/respondiff run "$(DIR)"

test: setup
	$(BIN)/pytest --numprocesses 2 --dist loadfile

lint: setup
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/sqlfluff lint models tests/dbt
