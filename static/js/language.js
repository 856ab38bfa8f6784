// Chooses the page's language before anything of it shows. The build puts this in each page, ahead
// of the title, so English costs no request. Any other language is one script, which holds the
// rest of the page in translation. Should that not load, the page simply goes on in English.
(() => {
  const page = document.documentElement;
  const root = new URL(page.dataset.root, location.href).pathname;
  const folders = JSON.parse(document.currentScript.dataset.folders);

  function storedSetting() {
    try {
      return JSON.parse(localStorage.getItem(`spider-solitaire:${root}:settings`)).language;
    } catch (_error) {
      return "auto";
    }
  }

  /** The setting's language if we have it, else the first of the browser's, else English. */
  function languageFor(setting) {
    const ours = ["en", ...Object.keys(folders)];
    const tags = [String(setting).replace("_", "-"), ...navigator.languages];
    const wanted = [].concat(...tags.map((tag) => [tag, tag.split("-")[0]]));
    return wanted.find((tag) => ours.includes(tag)) || "en";
  }

  function scriptFor(language) {
    const address = location.pathname.slice(root.length).replace(/index\.html$/, "");
    return `${root}${folders[language]}/${address}page.js`;
  }

  // Only written markup is parsed as if the host had sent it, with its scripts in their order.
  // The open template then takes in the English that follows, where it neither shows nor runs.
  function show(language, markup, catalogue) {
    page.lang = language;
    languages.catalogue = catalogue;
    document.write(`${markup}<template id="english">`);
    addEventListener("DOMContentLoaded", () => document.getElementById("english").remove());
  }

  window.languages = { languageFor, scriptFor, show, catalogue: "" };
  const language = languageFor(storedSetting());
  // Spelled in two parts, since an end tag here would end this very script.
  if (language !== "en") document.write(`<script src="${scriptFor(language)}"><${"/script"}>`);
})();
