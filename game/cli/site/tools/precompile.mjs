// Runs precompile.py inside Pyodide, since bytecode must come from the Python that will load it.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";

const { loadPyodide } = createRequire(`${process.cwd()}/`)("pyodide");
const pyodide = await loadPyodide({ env: { PYTHONHASHSEED: "0" } });
pyodide.mountNodeFS("/build", process.cwd());
pyodide.runPython(readFileSync(new URL("precompile.py", import.meta.url), "utf8"));
