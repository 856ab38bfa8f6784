// Pyodide, started on import. PyScript would ask for it only after several requests of its own.
import { loadPyodide as load, version } from "./pyodide.mjs";

const starting = load({ stderr: console.error });
const loadPyodide = () => starting;

export { loadPyodide, version };
