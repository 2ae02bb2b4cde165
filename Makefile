PYTHON ?= python3
BIN := .venv/bin

# The tests start many processes, and with this set each would compile the source afresh.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: demo test test-all test-lowest lint lint-js types docs

demo: .venv/installed
	$(BIN)/kiitos judge sheep
	$(BIN)/kiitos hint dim --hand aenrst --target dimple

test: .venv/dev
	$(BIN)/pytest -q -n auto -m "not slow and not app"

# Also the slow tests, and those of the page and the offline app in browsers. They need npm.
test-all: .venv/dev node_modules/.installed
	$(BIN)/pytest -q -n auto

# The quick tests, with every dependency at the lowest version that pyproject.toml allows.
test-lowest: .venv/dev
	$(BIN)/python -m venv .venv/lowest
	grep -oE '[a-z-]+>=[0-9.]+' pyproject.toml | sed 's/>=/==/' > .venv/lowest/pins.txt
	.venv/lowest/bin/pip install -q --disable-pip-version-check -c .venv/lowest/pins.txt -e ".[dev]"
	.venv/lowest/bin/pytest -q -n auto -m "not slow and not app"

lint: .venv/dev
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports

docs: .venv/installed
	$(BIN)/python tools/api_reference.py docs/api.md

TYPES := cli/kiitos_cli/web/static/service.d.ts
PRINT_TYPES := $(BIN)/python -m kiitos_cli.web.openapi | node cli/page-types.js

types: .venv/dev node_modules/.installed
	$(PRINT_TYPES) > $(TYPES)

lint-js: .venv/dev node_modules/.installed
	$(PRINT_TYPES) | diff $(TYPES) - || { echo "$(TYPES) is stale: run make types"; exit 1; }
	npm run --silent lint

node_modules/.installed: package.json
	npm install --silent --no-package-lock --no-audit --no-fund
	@touch $@

# Installing compiles the English lexicon, so it is redone when the words or the compiler change.
.venv/installed: pyproject.toml $(wildcard data/*.py data/english/* data/glossary/*) \
		$(wildcard lexicon/kiitos_lexicon/index/*.py)
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Kiitos needs Python 3.11 or newer: try make PYTHON=python3.11")'
	$(PYTHON) -m venv .venv
	$(BIN)/pip install -q --disable-pip-version-check -e ".[web]"
	@touch $@

.venv/dev: .venv/installed
	$(BIN)/pip install -q --disable-pip-version-check -e ".[dev]"
	@touch $@
