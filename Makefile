# The first Python 3.11+ on PATH is used, unless PYTHON names one.
PYTHON ?=
UV ?= uv
# Passed on to boardroom or pytest: make run ARGS=doctor, make test ARGS="-k loans"
ARGS ?=

RUN := .venv-run
DEV := .venv-test
VENV := PYTHON="$(PYTHON)" sh deploy/setup/venv.sh
ENSURE := sh deploy/setup/ensure.sh
COMPILE := $(UV) pip compile --quiet --universal --python-version 3.11 --no-header --no-annotate pyproject.toml

.PHONY: run test test-slow test-browser test-chaos test-installed lint lock redis

run: $(RUN)/ready
	@$(ENSURE) redis || echo "Going on without redis-server."
	@exec $(RUN)/bin/boardroom $(ARGS)

test: $(DEV)/ready redis
	$(DEV)/bin/pytest -n auto $(ARGS)

test-slow: $(DEV)/ready redis
	$(DEV)/bin/pytest -n auto -m slow $(ARGS)

test-browser: $(DEV)/ready redis
	@$(ENSURE) chromium
	$(DEV)/bin/pytest -m browser $(ARGS)

test-chaos: $(DEV)/ready redis
	$(DEV)/bin/pytest -m chaos $(ARGS)

test-installed: $(DEV)/ready redis
	$(DEV)/bin/pytest tests/bot/runtime/installed.py $(ARGS)

lint: $(DEV)/ready
	$(DEV)/bin/ruff check .
	$(DEV)/bin/ruff format --check .
	$(DEV)/bin/mypy
	$(DEV)/bin/lint-imports

# Keeps the pinned versions where it can; ARGS=--upgrade moves them on.
lock:
	$(COMPILE) $(ARGS) --output-file requirements.lock
	$(COMPILE) $(ARGS) --extra dev --constraint requirements.lock --output-file requirements-dev.lock

redis:
	@$(ENSURE) redis

$(RUN)/ready: requirements.lock pyproject.toml
	@$(VENV) $(RUN) requirements.lock
	@touch $@

$(DEV)/ready: requirements-dev.lock pyproject.toml
	@$(VENV) $(DEV) requirements-dev.lock
	@touch $@
