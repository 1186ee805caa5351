# Needs only Python 3.11 or later, with venv and pip. Choose another with `make test PYTHON=python3.13`.
PYTHON ?= python3
RUN := .venv-run
DEMO := .venv-demo
DEV := .venv-dev
PINS := .venv-pins
COMPILE := $(PINS)/bin/uv pip compile --quiet --universal --python-version 3.11 --no-header --no-annotate pyproject.toml

# The soak starts the bot a thousand times, and without bytecode each start compiles every library again.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: run demo test soak bench lint format messages pins

run: $(RUN)/ready
	@exec $(RUN)/bin/remi

demo: $(DEMO)/ready
	@exec $(DEMO)/bin/remi demo $(ARGS)

# Four processes even on two cores, since many tests spend their time waiting for a real bot.
test: $(DEV)/ready
	$(DEV)/bin/pytest -q -rfEs -n 4 --dist worksteal $(ARGS)

soak: $(DEV)/ready
	$(DEV)/bin/python -m tests.faults.soak $(ARGS)

bench: $(DEV)/ready
	$(DEV)/bin/python -m benchmarks $(ARGS)

lint: $(DEV)/ready
	$(DEV)/bin/ruff check .
	$(DEV)/bin/ruff format --check .
	$(DEV)/bin/mypy
	$(DEV)/bin/lint-imports

format: $(DEV)/ready
	$(DEV)/bin/ruff check --fix-only .
	$(DEV)/bin/ruff format .

# Sorted, with no dates or line numbers, so that the template changes only when a message does.
# The command line is always in English.
messages: $(DEV)/ready
	$(DEV)/bin/pybabel --quiet extract --omit-header --no-location --sort-output --width 120 \
		--no-default-keywords -k _ -k N_ -k language -k ngettext:1,2 --ignore-dirs '.* _* cli demo rehearsal' \
		-o bot/locales/remi.pot bot cogs

# Keeps the pins that still fit. `make pins ARGS=--upgrade` moves them all on.
pins: $(PINS)/ready
	$(COMPILE) $(ARGS) -o requirements.txt
	$(COMPILE) $(ARGS) --extra demo -c requirements.txt -o requirements-demo.txt
	$(COMPILE) $(ARGS) --extra demo --extra dev -c requirements-demo.txt -o requirements-dev.txt

define new_environment
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11))' || { \
		echo "Remi needs Python 3.11 or later, and $(PYTHON) is older or missing." >&2; \
		echo "Install one, and name it if need be: make $(MAKECMDGOALS) PYTHON=python3.13" >&2; exit 1; }
	$(PYTHON) -m venv --clear $(@D)
	$(@D)/bin/python -m pip install --quiet --disable-pip-version-check $(1)
	$(2)
	@touch $@
endef

$(RUN)/ready: requirements.txt pyproject.toml
	$(call new_environment,-r $< -e .)

$(DEMO)/ready: requirements-demo.txt pyproject.toml
	$(call new_environment,-r $< -e .)

# uv installs these many packages in a quarter of pip's time.
$(DEV)/ready: requirements-dev.txt pyproject.toml
	$(call new_environment,uv,$(@D)/bin/uv pip install --quiet --python $(@D) -r $< -e .)

$(PINS)/ready:
	$(call new_environment,uv)
