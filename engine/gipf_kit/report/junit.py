"""A run as JUnit XML: one test case for each game."""

from collections.abc import Collection, Sequence
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from gipf_kit.compare.trial import Result
from gipf_kit.play.games import Plan
from gipf_kit.report.findings import describe_finding

_COUNTS = {"tests": "testcase", "failures": "*/failure", "errors": "*/error", "skipped": "*/skipped"}


def junit_xml(
    plan: Plan, results: Sequence[Result], failing: Collection[str], report: str, trouble: str, seconds: float
) -> bytes:
    """`trouble` says why the run as a whole could not be finished, if it could not."""
    name = f"{plan.info.id}.{plan.variant}"
    suite = Element("testsuite", name=name, time=f"{seconds:.3f}")
    for result in results:
        if not result.trouble:
            case = SubElement(suite, "testcase", classname=name, name=result.script.name)
            _add_game(case, plan, result, failing)
    if trouble:
        case = SubElement(suite, "testcase", classname=name, name="engine")
        SubElement(case, "error", message=trouble.splitlines()[0]).text = trouble
    SubElement(suite, "system-out").text = report
    suite.attrib |= {count: str(len(suite.findall(path))) for count, path in _COUNTS.items()}
    root = Element("testsuites", suite.attrib)
    root.append(suite)
    indent(root)
    return bytes(tostring(root, "utf-8", xml_declaration=True)) + b"\n"


def _add_game(case: Element, plan: Plan, result: Result, failing: Collection[str]) -> None:
    if findings := [finding for kind, finding in result.findings.items() if kind in failing]:
        texts = ["\n".join(describe_finding(plan.info, finding)) for finding in findings]
        SubElement(case, "failure", message=texts[0].partition("\n")[0]).text = "\n\n".join(texts)
    elif result.findings:
        SubElement(case, "skipped", message=f"in the baseline: {', '.join(result.findings)}")
    elif result.cut_short:
        SubElement(case, "skipped", message=f"ignored: {', '.join(result.ignored)}")
    elif not result.positions:
        SubElement(case, "skipped", message="nothing was compared")
