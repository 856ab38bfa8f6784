// Says why the game could not start. The build puts this in the page itself, so that it runs when
// the page's files are gone, and it keeps to syntax that browsers too old for the game can read.
(() => {
  const page = document.documentElement;
  const find = (selector) => document.querySelector(selector);
  let isUnstyled = false;

  function show(cause, values) {
    if (page.dataset.state !== "loading") return;
    page.dataset.state = "failed";
    const text = find("#failures").content.querySelector(`[data-cause=${cause}]`).textContent;
    const message = find(".loader p");
    message.dataset.notice = "";
    message.textContent = text.replace(/\{(\w+)\}/g, (_, name) => values[name]);
    // Where it has loaded, offline.js does better than a plain reload.
    find(".loader button").onclick = () => (window.reloadLatest || (() => location.reload()))();
    if (isUnstyled) document.body.replaceChildren(find(".loader"));
  }

  window.failToStart = (cause, values) => {
    if (document.readyState !== "loading") show(cause, values);
    else addEventListener("DOMContentLoaded", () => show(cause, values));
  };

  function hear({ target, error }) {
    if (target.rel === "stylesheet") isUnstyled = true;
    if (target.tagName === "SCRIPT") failToStart("gone", { file: target.src.split("/").pop() });
    else if (error instanceof SyntaxError) failToStart("old");
  }

  addEventListener("error", hear, true);
  if (!("noModule" in HTMLScriptElement.prototype)) failToStart("old");
  if (typeof WebAssembly !== "object") failToStart("no-wasm");
})();
