# Every target sets up the virtual environment that it needs.
PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/bin
BUILD_INPUTS := pyproject.toml setup.py src/wordsearch/_fast.pyx $(wildcard src/wordsearch/_kernels/*)

.PHONY: demo test lint bench clean

demo: $(VENV)/.built
	@$(BIN)/python examples/demo.py

test: $(VENV)/.extra-test $(VENV)/.built
	$(BIN)/python -m pytest $(ARGS)

lint: $(VENV)/.extra-lint $(VENV)/.built
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/cython-lint src/wordsearch/_fast.pyx src/wordsearch/_kernels/*.pyx
	$(BIN)/mypy
	$(BIN)/python -m mypy.stubtest wordsearch._fast

bench: $(VENV)/.extra-bench $(VENV)/.built
	$(BIN)/python -m benchmarks $(ARGS)

clean:
	rm -rf $(VENV) build dist src/*.egg-info src/wordsearch/*.so

$(BIN)/python:
	$(PYTHON) -m venv $(VENV)

$(VENV)/.built: $(BUILD_INPUTS) | $(BIN)/python
	$(BIN)/python -m pip install --quiet --disable-pip-version-check --editable .
	@touch $@

# An extra's packages alone, so that adding one does not compile the kernels again.
$(VENV)/.extra-%: pyproject.toml | $(BIN)/python
	$(BIN)/python -c "import tomllib; \
	print(*tomllib.load(open('$<', 'rb'))['project']['optional-dependencies']['$*'], sep='\n')" > $@.txt
	$(BIN)/python -m pip install --quiet --disable-pip-version-check --requirement $@.txt
	@mv $@.txt $@
