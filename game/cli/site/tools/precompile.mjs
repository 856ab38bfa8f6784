// Runs precompile.py inside Pyodide, since bytecode must come from the Python that will load it.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";

// Node's own report would quote a megabyte of minified Pyodide.
process.on("uncaughtException", (error) => {
  console.error(error.message);
  process.exit(1);
});

const { loadPyodide } = createRequire(`${process.cwd()}/`)("pyodide");
const pyodide = await loadPyodide({
  env: { PYTHONHASHSEED: "0" },
  // Started as the page starts it, Python loads just the modules that the page will need.
  fsInit: async (files, { sitePackages }) =>
    files.writeFile(`${sitePackages}/sitecustomize.py`, readFileSync("in/sitecustomize.py")),
});
pyodide.mountNodeFS("/build", process.cwd());
pyodide.runPython(readFileSync(new URL("precompile.py", import.meta.url), "utf8"));
