# Every target sets up what it needs in .venv/, and changes nothing outside this folder.
# `make help` lists them.

PYTHON ?= $(shell tools/find-python.sh)
BIN := .venv/bin
SHEETPRESS := $(BIN)/sheetpress
OXLINT_VERSION := 1.97.0
OXLINT := .venv/oxlint-$(OXLINT_VERSION)/node_modules/.bin/oxlint
QUICK := $(addprefix tests/,dice formulas games load model systems test_patterns.py test_write.py)
export PATH := $(CURDIR)/$(BIN):$(PATH)
export XDG_CACHE_HOME := $(CURDIR)/.venv/cache
unexport PYTHONDONTWRITEBYTECODE
export PIP_DISABLE_PIP_VERSION_CHECK := 1
export PIP_PREFER_BINARY := 1
export PIP_CACHE_DIR := $(XDG_CACHE_HOME)/pip

include templates/init/options.mk

.PHONY: test quick lint format bench docs system-deps pango chromium

site check schemas clean: .venv/installed
build cards sheets kit book serve: .venv/installed pango

test bench docs: .venv/installed-dev pango chromium
test bench docs: export LD_LIBRARY_PATH := $(CURDIR)/.venv/chromium/driver$(LD_LIBRARY_PATH:%=:%)

test: ## Run the tests
	$(BIN)/pytest -n auto --maxprocesses 4 --dist loadfile -q $(TESTS)

quick: .venv/installed-dev ## Run the tests of reading and of the rules, which need no PDF or browser
	$(BIN)/pytest -n auto --maxprocesses 4 --dist loadfile -q --quick $(QUICK)

lint: .venv/installed-dev $(OXLINT) ## Run ruff, mypy, the import contracts, the search for cycles and oxlint
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/python -m tools.cycles
	$(OXLINT) --deny-warnings templates tests

format: .venv/installed-dev ## Let ruff tidy the code
	$(BIN)/ruff check --fix .
	$(BIN)/ruff format .

bench: .venv/installed-bench ## Measure speed beside other tools and the last release: RUNS PARTS SCALE SAVE
	$(BIN)/python -m tools.bench $(PARTS) $(call option,RUNS,runs) $(call option,SCALE,scale) \
		$(call flag,SAVE,save)

docs: ## Remake the pictures and generated pages in docs/, schemas/ and the catalogues
	$(BIN)/python -m tools.schemas
	$(BIN)/python -m tools.key_tables
	$(BIN)/python -m tools.option_tables
	$(BIN)/python -m tools.problem_codes
	$(BIN)/python -m tools.messages
	$(BIN)/python -m tools.pictures

system-deps: ## Install Pango, Chromium, Ghostscript and npm with the system's package manager
	tools/system-deps.sh

pango: .venv/installed
	@tools/need-pango.sh

chromium: .venv/installed-dev
	@tools/need-chromium.sh

$(BIN)/pip:
	@test -n "$(PYTHON)"
	@$(PYTHON) -m venv .venv || { rm -rf .venv; exit 2; }

.venv/installed: pyproject.toml | $(BIN)/pip
	@echo "Installing Sheetpress in .venv/ ..." >&2
	@$(BIN)/pip install --quiet --editable . >&2
	@touch $@

.venv/installed-dev: .venv/installed
	@echo "Installing the development tools in .venv/ ..." >&2
	@$(BIN)/pip install --quiet --editable '.[dev]' >&2
	@touch $@

.venv/installed-bench: .venv/installed-dev
	@echo "Installing Typst in .venv/ ..." >&2
	@$(BIN)/pip install --quiet --editable '.[bench]' >&2
	@touch $@

$(OXLINT): | $(BIN)/pip
	@command -v npm >/dev/null || { echo "The JavaScript linter needs npm: make system-deps" >&2; exit 2; }
	@echo "Installing oxlint in .venv/ ..." >&2
	@npm install --silent --no-audit --no-fund --cache $(XDG_CACHE_HOME)/npm \
		--prefix .venv/oxlint-$(OXLINT_VERSION) oxlint@$(OXLINT_VERSION) >&2
