"""A short, seeded share of the fuzzing."""

import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

pytestmark = pytest.mark.fuzz


def run(*command, cwd):
    env = os.environ | {
        "PYTHONPATH": str(Path(__file__).parents[1]),
        "PYTHONHASHSEED": "0",
        "TMPDIR": str(cwd),
    }
    result = subprocess.run(
        command, cwd=cwd, env=env, capture_output=True, text=True, errors="replace", check=False
    )
    assert result.returncode == 0, (result.stdout + result.stderr)[-5000:]
    return result.stdout + result.stderr


@pytest.mark.parametrize("reader", ["positions", "moves", "records", "requests"])
def test_atheris(reader, tmp_path):
    flags = "--seconds=0", "-runs=10000", "-seed=1"  # counted, so that a slow machine does the same
    output = run(sys.executable, "-m", "fuzz.readers", reader, *flags, cwd=tmp_path)
    assert int(re.search(r"number_of_executed_units: *([0-9]+)", output)[1]) >= 10000


def test_schemathesis(server, tmp_path):
    """Only these checks: the service is lenient on purpose, and a well-typed position is rarely real."""
    checks = "not_a_server_error,status_code_conformance,content_type_conformance,response_schema_conformance"
    examples = os.environ.get("GIPF_FUZZ_EXAMPLES", "25")
    flags = f"--checks={checks}", f"--max-examples={examples}", "--seed=1", "--request-timeout=10"
    output = run(
        Path(sys.executable).with_name("schemathesis"),
        "run",
        f"{server.http_url}/openapi.json",
        *flags,
        cwd=tmp_path,
    )
    assert "Tested: 19" in output
