"""The TypeScript package, installed from its tarball outside the checkout."""

import os
import subprocess
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

from support.manual import ROOT

PACKAGE = ROOT / "clients/typescript"


def run(*command, cwd, **env):
    result = subprocess.run(
        command, cwd=cwd, env=os.environ | env, capture_output=True, text=True, check=False
    )
    assert result.returncode == 0, result.stdout + result.stderr
    return result.stdout


@cache
def tarball():
    """Packed once, since building takes a while."""
    with TemporaryDirectory() as folder:
        return Path(folder, run("npm", "pack", "--silent", PACKAGE, cwd=folder).strip()).read_bytes()


def install(folder, *more):
    (folder / "gipf-client.tgz").write_bytes(tarball())
    run("npm", "install", "--offline", "--no-audit", "./gipf-client.tgz", *more, cwd=folder)
    return folder


def new_project(folder, *more):
    """An app that has installed the package, and `more` from the package's own node_modules."""
    (folder / "package.json").write_text('{"type": "module"}')
    return install(folder, *(PACKAGE / "node_modules" / name for name in more))
