PYTHON ?= python3
DIR ?= examples/paper
BIN := .venv/bin

.PHONY: setup run test lint

setup: .venv/installed

# uv installs in a fraction of pip's time. Without bytecode, dbt starts slowly.
.venv/installed: pyproject.toml
	$(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --quiet uv
	$(BIN)/uv pip install --quiet --compile-bytecode --python $(BIN)/python --editable ".[dev]"
	touch $@

run: setup
	$(BIN)/respondiff run "$(DIR)"

test: setup
	$(BIN)/pytest --numprocesses 2 --dist loadfile

lint: setup
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/sqlfluff lint models tests/dbt
