"""What can be wrong with an installation, said in one line."""

import sys
from importlib.util import find_spec
from pathlib import Path

_PACKAGE, _MESSAGES = "gipf.v1".split(".")  # noqa: SIM905


def why_no_server() -> str | None:
    if sys.platform == "win32":
        return "the server does not run on Windows; use WSL or the container image"
    if not find_spec("gipf_server"):
        return "serving needs the whole distribution; install gipf-rules in place of gipf-client"
    return None


def hides_our_package(folder: str) -> bool:
    """Whether a folder on Python's path holds a `gipf` of somebody else's."""
    module, package = Path(folder, f"{_PACKAGE}.py"), Path(folder, _PACKAGE)
    return module.is_file() or ((package / "__init__.py").is_file() and not (package / _MESSAGES).is_dir())


def check_our_package() -> None:
    found = find_spec(_PACKAGE)
    if found and found.origin and not Path(found.origin).with_name(_MESSAGES).is_dir():
        raise ImportError(f"{found.origin} hides the package {_PACKAGE}, which holds the messages; rename it")
