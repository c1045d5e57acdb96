# `make demo` and `make test` each do their own set-up first. PYTHON must be 3.11 or later.
PYTHON ?= python3
BIN := .venv/bin
UV := $(BIN)/uv
# Each process has its own Spark session, which keeps little more than one core busy.
PYTEST := $(BIN)/pytest --numprocesses 2 --dist loadfile --no-loadscope-reorder
export UV_HTTP_TIMEOUT ?= 300

.PHONY: install demo test quick lint lock messages models proofs

install: .venv/.installed
	@deploy/install-java.sh
	$(BIN)/folkways fetch

demo: .venv/.for-demo
	@deploy/install-java.sh
	$(BIN)/folkways fetch
	$(BIN)/folkways demo

test: install
	@deploy/install-chromium.sh
	@deploy/install-espeak.sh
	$(PYTEST) -m "not slow"

quick: .venv/.installed
	@deploy/install-espeak.sh
	$(PYTEST) -m "not engine"

proofs: install
	$(PYTEST) -m slow
	$(BIN)/pytest deploy/proofs

lint: .venv/.installed
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

lock: $(UV)
	$(UV) pip compile pyproject.toml --extra dev --universal --python-version 3.11 --no-annotate --no-header \
		--quiet --output-file requirements.lock

messages: .venv/.installed
	$(BIN)/python -m folkways.site.messages

models: .venv/.installed
	$(BIN)/python -m training --data $(DATA)

.venv/.installed: pyproject.toml requirements.lock | $(UV)
	$(UV) pip install --quiet --compile-bytecode --python $(BIN)/python --requirement requirements.lock
	$(UV) pip install --quiet --python $(BIN)/python --no-deps --editable .
	touch $@ .venv/.for-demo

.venv/.for-demo: pyproject.toml requirements.lock | $(UV)
	@deploy/install-packages.sh
	touch $@

$(UV):
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Python 3.11+ is needed: make PYTHON=python3.11")'
	$(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --quiet uv
