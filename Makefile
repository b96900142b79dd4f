#   make                    set up, then generate, build and test one curve (CURVE=bls12-381)
#   make test               the project's tests
#   make test-slow          the slowest of the tests that CI runs
#   make test-all           generate, compile and test every curve of the catalogue
#   make test-exhaustive    the long forms of the other tests
#   make test-docs          run the commands of the README and of every page of the manual
#   make test-install       install pairsmith and its bindings, and build in other toolchains
#   make test-peers         exchange bytes with gnark-crypto and arkworks; needs go and cargo
#   make lint               ruff, mypy, and the order of imports, with no circle
#   make out                regenerate the libraries in out/; make check-out only compares
#   make bench              our library beside its peers
#   make papers             repeat the papers' comparisons, and write docs/results/conclusions.md

PYTHON ?= python3
VENV = .venv
CURVE ?= bls12-381
JOBS ?= auto

BIN = $(VENV)/bin

.PHONY: all test test-slow test-all test-exhaustive test-docs test-install test-peers lint out check-out bench papers clean

all: $(VENV)/installed
	$(BIN)/pairsmith generate $(CURVE) --out build
	$(MAKE) -C build/$(CURVE) all test

test: $(VENV)/installed-dev
	$(BIN)/pytest -n $(JOBS) --dist loadfile

test-slow: $(VENV)/installed-dev
	$(BIN)/pytest -n $(JOBS) -m "slow and not exhaustive" --ignore tests/project

test-all: $(VENV)/installed-dev
	$(BIN)/pytest -n $(JOBS) -v -m catalogue

test-exhaustive: $(VENV)/installed-dev
	$(BIN)/pytest -n $(JOBS) -v -m exhaustive

test-docs: $(VENV)/installed-dev
	$(BIN)/pytest -n $(JOBS) -m manual tests/project

test-install: $(VENV)/installed-dev
	$(BIN)/pytest -n $(JOBS) -m "slow and not exhaustive" tests/project

test-peers: $(VENV)/installed-dev
	$(BIN)/pytest -v -m peers

lint: $(VENV)/installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/python tests/scripts/import_circles.py pairsmith

out: $(VENV)/installed
	$(BIN)/pairsmith generate --all

check-out: $(VENV)/installed
	$(BIN)/pairsmith generate --all --check

bench: $(VENV)/installed-dev
	$(BIN)/python harness/peers/compare.py $(BENCH)

papers: $(VENV)/installed-dev
	$(BIN)/python harness/papers/measure.py $(PAPERS)

clean:
	rm -rf build .venv

$(VENV)/installed: pyproject.toml
	$(PYTHON) -m venv $(VENV)
	$(BIN)/pip install --quiet --editable .
	touch $@

$(VENV)/installed-dev: $(VENV)/installed
	$(BIN)/pip install --quiet --editable ".[dev]"
	touch $@
