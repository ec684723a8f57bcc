PYTHON ?= python3
BIN := .venv/bin
NEXT := .venv-next/bin
# More workers than two cores, as many tests wait for a Hermes process.
PYTEST := -m pytest -n 3 --dist worksteal
LOCK := uv pip compile --quiet --universal --no-header --no-annotate

.PHONY: all test lint test-python test-front test-slow test-next demo bench generate dist format lock
all: .venv/ready

test: lint test-python test-front

lint: .venv/ready
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy

test-python: .venv/ready
	$(BIN)/python $(PYTEST) -m "not slow"

test-front: .venv/ready node_modules/.package-lock.json
	npm run check
	npm test
	npm run test:browser -- -m main_path

test-slow: .venv/ready node_modules/.package-lock.json
	$(BIN)/python $(PYTEST) -m slow
	npm run test:browser -- -m "not main_path"

test-next: .venv-next/ready .venv/ready node_modules/.package-lock.json
	$(NEXT)/python $(PYTEST) -m "not slow or each_host" --cov
	npm run test:browser:next
	$(NEXT)/python -m dev.harness.validate

demo: .venv/ready
	$(BIN)/python -m dev.demo

bench: .venv/ready
	$(BIN)/python -m dev.bench

generate: .venv/ready node_modules/.package-lock.json
	$(BIN)/python -m dev.generate
	npm run build

# setuptools would ship whatever an earlier build left behind.
dist: .venv/ready
	rm -rf build dist *.egg-info
	$(BIN)/python -m build --wheel --no-isolation

format: .venv/ready
	$(BIN)/ruff check --fix-only
	$(BIN)/ruff format

lock:
	$(LOCK) --python-version 3.11 requirements/host.in -o requirements/host.txt
	$(LOCK) --python-version 3.14 requirements/next.in -o requirements/next.txt

.venv/ready: requirements/host.txt
	@$(PYTHON) -c 'import sys; (3, 11) <= sys.version_info < (3, 14) or \
		sys.exit("Hermes 0.19 needs Python 3.11 to 3.13. Name one, as in: make PYTHON=python3.13")'
	$(PYTHON) -m venv --clear .venv
	$(BIN)/pip install --quiet --no-deps -r $<
	touch $@

# Run it rather than look it up: pyenv has shims for versions that aren't selected.
PYTHON_NEXT ?= $(shell python3.14 -c '' 2>/dev/null && echo python3.14 || echo .python-next/bin/python3.14)

.venv-next/ready: requirements/next.txt | $(filter .python-next/%,$(PYTHON_NEXT))
	$(PYTHON_NEXT) -m venv --clear .venv-next
	$(NEXT)/pip install --quiet --no-deps -r $<
	touch $@

.python-next/bin/python3.14:
	micromamba create --quiet --yes --prefix $(CURDIR)/.python-next --channel conda-forge python=3.14

node_modules/.package-lock.json: package-lock.json
	npm ci
