// The service's own Python, for `gipf-client/offline`.

import { readdirSync, readFileSync } from "node:fs";
import { loadPyodide } from "pyodide";

const PACKAGES = { gipf_engine: "../../engine", gipf_service: "../../service" };
const NOT_NEEDED = /^(env|wire)\//;

// Compiling would take a third of every start. Another Python than this one ignores the bytecode, and reads the source.
const ZIP = `
import base64, io, pathlib, py_compile, zipfile, zlib

def pack(files):
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for name, text in files:
            archive.writestr(zipfile.ZipInfo(name), text)
            if name.endswith(".py"):
                pathlib.Path("source").write_text(text, "utf-8")
                unchecked = py_compile.PycInvalidationMode.UNCHECKED_HASH
                py_compile.compile("source", "compiled", name, doraise=True, invalidation_mode=unchecked)
                archive.writestr(zipfile.ZipInfo(name + "c"), pathlib.Path("compiled").read_bytes())
    return base64.b64encode(zlib.compress(packed.getvalue())).decode()

pack
`;

/** A zip file that is compressed as a whole, in base64. */
export async function packPython() {
  const files = Object.entries(PACKAGES).flatMap(([name, folder]) =>
    readdirSync(`${folder}/${name}`, { recursive: true })
      .map((path) => path.replaceAll("\\", "/"))
      .filter((path) => /\.p[yo]$/.test(path) && !NOT_NEEDED.test(path))
      .sort()
      .map((path) => [`${name}/${path}`, readFileSync(`${folder}/${name}/${path}`, "utf8")]),
  );
  return (await loadPyodide()).runPython(ZIP)(files);
}
