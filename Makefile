BIN := .venv/bin

.PHONY: test
test: .venv/.ready
	$(BIN)/pytest

.venv/.ready: pyproject.toml
	python3 -m venv .venv
	$(BIN)/pip install --quiet -e '.[dev]'
	touch $@
