"""Tools for maintainers, each run as `.venv/bin/python -m tools.NAME`. They are in no distribution."""
