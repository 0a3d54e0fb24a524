PYTHON ?= python3
DIR ?= examples/paper
BIN := .venv/bin
VERSION := $(shell cat .python-version)
IS_SUPPORTED := import platform, sys; sys.exit(not platform.python_version().startswith('$(VERSION).'))

.PHONY: setup environment run test lint

setup: .venv/installed

# uv installs in a fraction of pip's time. Without bytecode, dbt starts slowly.
.venv/installed: pyproject.toml .python-version
	@$(BIN)/python -c "import pip; $(IS_SUPPORTED)" 2>/dev/null || $(MAKE) --no-print-directory environment
	$(BIN)/python -m pip install --quiet uv
	$(BIN)/uv pip install --quiet --compile-bytecode --python $(BIN)/python --editable ".[dev]"
	$(BIN)/python -m compileall -q ingest python_models/respondiff_stats
	touch $@

# Where PYTHON will not do, uv finds or fetches the one in .python-version.
environment:
	@if $(PYTHON) -c "$(IS_SUPPORTED)"; then $(PYTHON) -m venv --clear .venv; else \
	    echo "Looking for Python $(VERSION), which $(PYTHON) is not."; \
	    tools=$$(mktemp -d) && trap 'rm -rf "$$tools"' EXIT && \
	    $(PYTHON) -m venv "$$tools" && "$$tools/bin/python" -m pip install --quiet uv && \
	    rm -rf .venv && "$$tools/bin/uv" venv --quiet --seed .venv; \
	fi || { echo "Install Python $(VERSION) with its venv module, then name it: make run PYTHON=python$(VERSION)" >&2; exit 1; }

run: setup
	$(BIN)/respondiff run "$(DIR)"

test: setup
	$(BIN)/pytest --numprocesses 2 --dist loadgroup --no-loadscope-reorder

lint: setup
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/sqlfluff lint models tests/dbt
