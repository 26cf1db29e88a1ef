PYTHON ?= python3
BIN := .venv/bin
# Python's container images set this, and then each of the tests' many processes compiles every library again.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: serve build test test-all nbval vitest site quick lint refresh bundle words lock bench bench-opponents studies bank

serve: .venv/installed
	$(BIN)/casino-tutor serve $(ARGS)

build: .venv/installed
	$(BIN)/casino-tutor build

test: .venv/installed-dev node_modules/.installed
	$(MAKE) -j2 site nbval lint vitest
	$(BIN)/python -m tests.browser.chromium
	$(BIN)/pytest -q -n 2 --dist worksteal tests

test-all:
	WHOLE_BOOK=1 $(MAKE) test

nbval: .venv/installed
	$(BIN)/python -m pytest -q -p tests.one_kernel --nbval book

vitest: .venv/installed node_modules/.installed
	npm test --silent

site: .venv/installed
	$(BIN)/jupyter-book build . --warningiserror

quick: lint vitest
	$(BIN)/pytest -q -n 2 --dist worksteal -m "not slow" --ignore tests/browser tests

lint: .venv/installed-dev node_modules/.installed
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports --no-logo
	$(BIN)/python -m casino_tutor.site.contract --check
	$(BIN)/python -m casino_tutor.site.messages --check
	npm run --silent lint
	npm run --silent types
	npm run --silent fresh
	$(if $(shell command -v actionlint),actionlint,@echo "actionlint is not installed, so the workflows were left out.")

refresh: .venv/installed-dev
	$(BIN)/python -m casino_tutor.site.notebooks $(CHAPTERS)
	$(BIN)/python -m casino_tutor.site.messages

words: .venv/installed-dev
	$(BIN)/python -m casino_tutor.site.messages

bundle: words node_modules/.installed
	$(BIN)/python -m casino_tutor.site.contract
	npm run --silent format
	npm run --silent bundle

bench: .venv/installed-dev build
	$(BIN)/python -m tests.browser.chromium
	$(BIN)/python -m benchmarks $(ARGS)

bench-opponents: .venv/installed-dev
	$(BIN)/python -m benchmarks.opponents $(ARGS)

studies: .venv/installed-dev
	$(BIN)/python -m casino_tutor.studies

bank: .venv/installed-dev
	$(BIN)/python -m casino_tutor.studies.mining

# One lock for every Python and platform. ARGS=--upgrade moves it to the newest versions.
LOCK := $(BIN)/uv pip compile --quiet --universal --no-annotate --python-version 3.11 --custom-compile-command "make lock" $(ARGS)
lock: .venv/installed-dev
	$(LOCK) pyproject.toml --all-extras -o requirements-dev.txt
	echo "-e .[book]" | $(LOCK) - -c requirements-dev.txt -o requirements.txt

.venv/installed: pyproject.toml requirements.txt
	@echo "Setting up .venv. The first time takes a few minutes."
	test -x $(BIN)/python || $(PYTHON) -m venv .venv
	$(BIN)/python -m pip install -r requirements.txt
	@touch $@

.venv/installed-dev: .venv/installed requirements-dev.txt
	$(BIN)/python -m pip install --quiet -r requirements-dev.txt
	@touch $@

node_modules/.installed: package-lock.json
	npm ci
	@touch $@
