"""The kit with which other repositories test their rules. The command uses only the names in `__all__`."""

from gipf_kit.checking import Run, check, ignorable
from gipf_kit.corpora import corpus
from gipf_kit.plans import plan_of, script_of
from gipf_kit.play.dialect import Dialect
from gipf_kit.play.games import Plan, Script
from gipf_kit.report.baseline import Baseline

__all__ = [
    "Baseline",
    "Dialect",
    "Plan",
    "Run",
    "Script",
    "check",
    "corpus",
    "ignorable",
    "plan_of",
    "script_of",
]
