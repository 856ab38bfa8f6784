// Loads a second Python for the searches, and passes messages to it in the order they came.
import { forgoStackSwitching } from "./environment.js";

async function startPython() {
  forgoStackSwitching();
  // The page passes the folder of its runtime as the name of the worker.
  const runtime = new URL(`../${self.name}/`, location.href);
  const download = fetch(new URL("game.zip", location.href));
  const { loadPyodide } = await import(new URL("pyodide.mjs", runtime));
  const pyodide = await loadPyodide();
  pyodide.FS.writeFile("game.zip", new Uint8Array(await (await download).arrayBuffer()));
  pyodide.runPython('import sys; sys.path[0] = "game.zip"');
  // Exposed so that the benchmark can read the size of its memory.
  self.pyodide = pyodide;
  return pyodide.pyimport("game.browser.worker").receive;
}

const ready = startPython();

// Reported as an error, a failure reaches the page, which then thinks for itself.
addEventListener("message", ({ data }) =>
  ready.then((receive) => receive(data)).catch(reportError),
);
