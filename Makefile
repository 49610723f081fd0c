# `make serve` and `make test` need only Python 3.11 or later. Each target installs its own packages.

PYTHON ?= python3
BIN := .venv/bin
PYTEST := $(BIN)/pytest -q
# More processes than two cores can run, since many tests wait for a server.
PARALLEL := -n 3 --dist worksteal
GENERATED := proto/gipf/v1/*_pb2* proto/gipf/v1/openapi.json service/gipf_service/messages.py service/gipf_service/schema.py
BUF := .tools/buf/node_modules/.bin/buf

# The oldest generator that we support: what newer ones write refuses older runtimes.
GENERATOR := grpcio-tools==1.68.0

export PATH := $(CURDIR)/.tools/programs/bin:$(PATH)

.PHONY: serve test lint lint-proto generate check-generated bench bundle catalogue fuzz pin release-proto \
	test-browser test-fuzz test-install test-java test-k8s test-lowest test-node test-peers test-shared

serve: .venv/.serve
	exec $(BIN)/gipf serve

test: .venv/.test
	$(PYTEST) $(PARALLEL)

lint: .venv/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/mypy proto/*.py
	$(BIN)/lint-imports

lint-proto: $(BUF)
	$(BUF) lint proto
	$(BUF) format --diff --exit-code proto
	$(BUF) breaking proto --against proto/released.binpb

generate: .tools/generator/.ready
	.tools/generator/bin/python proto/generate.py

check-generated: .tools/generator/.ready
	@before=$$(cksum $(GENERATED)); $(MAKE) -s generate && [ "$$before" = "$$(cksum $(GENERATED))" ] \
		|| { echo "Generated files were out of date; commit what make generate wrote."; exit 1; }

test-install test-k8s test-peers: test-%: .venv/.dev
	$(PYTEST) -m $*

test-shared: .venv/.test
	$(PYTEST) $(PARALLEL) -m shared

test-java: .venv/.dev .tools/openapi/.ready
	$(PYTEST) -m java

test-node: .venv/.dev clients/typescript/node_modules/.package-lock.json
	npm --prefix clients/typescript run --silent check
	$(PYTEST) -m node

test-browser: .venv/.dev clients/typescript/node_modules/.package-lock.json clients/web/node_modules/.package-lock.json
	npm --prefix clients/web run --silent check
	$(PYTEST) -m browser

# The service and the Python client, with the oldest release of each dependency that pyproject.toml allows.
test-lowest: .tools/lowest/.ready
	.tools/lowest/bin/pytest -q $(PARALLEL) tests/service tests/clients \
		--ignore tests/service/test_whole_games.py

test-fuzz: .venv/.fuzz
	$(PYTEST) -m fuzz

fuzz: .venv/.fuzz
	PYTHONPATH=tests $(BIN)/python -m fuzz.readers $(ARGS)

catalogue: .venv/.test
	$(BIN)/python -m tools.catalogue $(LANGUAGE)

# /gipf-board.js, with its own words from the catalogues.
bundle: .venv/.test clients/typescript/node_modules/.package-lock.json
	$(BIN)/python -m tools.board_words > clients/typescript/src/board/catalogues.ts
	npm --prefix clients/typescript run --silent bundle > service/gipf_server/gipf-board.js

bench: .venv/.serve
	$(BIN)/python -m bench.run $(ARGS)

$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Python 3.11 or later is needed; set PYTHON")'
	$(PYTHON) -m venv .venv

.venv/.serve: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --editable .
	@touch $@

.venv/.test .venv/.dev: .venv/.%: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --editable '.[$*]'
	@touch $@

.venv/.fuzz: .venv/.dev
	$(BIN)/python -m pip install --quiet 'atheris>=2.3'
	@touch $@

.tools/generator/.ready:
	$(PYTHON) -m venv .tools/generator
	.tools/generator/bin/python -m pip install --quiet $(GENERATOR)
	@touch $@

.tools/openapi/.ready:
	$(PYTHON) -m venv .tools/openapi
	.tools/openapi/bin/python -m pip install --quiet openapi-generator-cli==7.26.0
	@touch $@

.tools/lowest/.ready: pyproject.toml
	$(PYTHON) -m venv --clear .tools/lowest
	.tools/lowest/bin/python -m pip install --quiet uv
	.tools/lowest/bin/uv pip install --quiet --python .tools/lowest/bin/python --resolution lowest-direct \
		--editable '.[test]'
	@touch $@

$(BUF):
	npm install --silent --prefix .tools/buf @bufbuild/buf@1.76.0

%/node_modules/.package-lock.json: %/package-lock.json
	npm --prefix $* ci --silent --ignore-scripts

# The image's pins: the newest releases within the ranges of pyproject.toml.
pin:
	$(PYTHON) -m venv --clear .tools/pin
	.tools/pin/bin/python -m pip install --quiet '.[otel]'
	.tools/pin/bin/python -m pip freeze --exclude gipf-rules > k8s/requirements.txt

# At a release: from then on, `buf breaking` also guards what was added since the last one.
release-proto: lint-proto
	$(BUF) build proto --exclude-source-info -o proto/released.binpb
