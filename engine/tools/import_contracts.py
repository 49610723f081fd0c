"""A contract for import-linter, whose own can only forbid packages that it is told the names of."""

import sys

from importlinter import Contract, ContractCheck, fields, output


class StandardLibraryOnly(Contract):
    source_modules = fields.ListField(subfield=fields.StringField())
    optional_modules = fields.ListField(subfield=fields.StringField())
    allowed_packages = fields.ListField(subfield=fields.StringField())

    def check(self, graph, verbose):
        allowed = {*sys.stdlib_module_names, *self.allowed_packages}
        sources = {
            module for source in self.source_modules for module in (source, *graph.find_descendants(source))
        }
        sources = {module for module in sources if not module.startswith(tuple(self.optional_modules))}
        reached = sources | {module for source in sources for module in graph.find_upstream_modules(source)}
        foreign = sorted(
            (module, imported)
            for module in reached
            for imported in graph.find_modules_directly_imported_by(module)
            if imported.partition(".")[0] not in allowed
        )
        return ContractCheck(kept=not foreign, metadata={"foreign": foreign})

    def render_broken_contract(self, check):
        for module, imported in check.metadata["foreign"]:
            output.print_error(f"{module} imports {imported}")
