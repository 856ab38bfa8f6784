// Takes the court figures and the rank glyphs out of their packages, and renders the PNG files.
import { readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { runInNewContext } from "node:vm";

const require = createRequire(`${process.cwd()}/`);
const { initWasm, Resvg } = require("@resvg/resvg-wasm");
const opentype = require("opentype.js");
const { optimize } = require("svgo");

const readPackageFile = (name) => readFileSync(require.resolve(name));

// The deck's printer's inks, and the softer ones that suit the table.
const INKS = { "#44F": "#27457f", red: "#c8283a", "#FC4": "#f0c04e" };
// The deck does not name a court card's parts, so they are told apart by size.
const FIGURE = { width: 164.8, height: 260.8 };
const PIP_HEIGHT = 55.68;

/** The deck is React components. With this in React's place, each gives a plain tree. */
function loadDeck() {
  const createElement = (tag, props, ...children) => ({
    tag,
    props: props ?? {},
    children: children.filter(Boolean),
  });
  const script = readPackageFile("@letele/playing-cards/dist/index.esm.js")
    .toString()
    .replace(/^(import|export) .*$/gm, "");
  return (face) =>
    runInNewContext(`${script}; Svg${face[1]}${face[0]}({})`, {
      React: { createElement },
      _extends: Object.assign,
    });
}

function markup({ tag, props, children }) {
  const attributes = Object.entries(props).map(([name, value]) => {
    const spelled = name
      .replace("xlinkHref", "href")
      .replace(/^(stroke|fill)([A-Z])/, (_, head, next) => `${head}-${next.toLowerCase()}`);
    return ` ${spelled}="${INKS[value] ?? value}"`;
  });
  return `<${tag}${attributes.join("")}>${children.map(markup).join("")}</${tag}>`;
}

/** Writes the figure without its indices, and returns the side that is left free for a pip. */
function writeCourt(face, card) {
  const figure = card.children.filter(({ props }) => props.height === FIGURE.height);
  const pip = card.children.find(({ props }) => props.height === PIP_HEIGHT);
  const body = [card.children[0], ...figure].map(markup).join("");
  const box = [-FIGURE.width / 2, -FIGURE.height / 2, FIGURE.width, FIGURE.height];
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="${box.join(" ")}"
    preserveAspectRatio="none">${body}</svg>`;
  const overrides = { convertPathData: { floatPrecision: 0 }, removeHiddenElems: false };
  const plugins = [{ name: "preset-default", params: { overrides } }];
  writeFileSync(`out/${face}.svg`, optimize(svg, { plugins }).data);
  return pip.props.x < 0 ? "left" : "right";
}

/** Outlines on a baseline of 0 with capitals 100 high, starting from their left edge. */
function rankGlyphs() {
  const file = readPackageFile("@fontsource/roboto-slab/files/roboto-slab-latin-700-normal.woff");
  const font = opentype.parse(new Uint8Array(file).buffer);
  const size = (100 * font.unitsPerEm) / font.tables.os2.sCapHeight;
  return Object.fromEntries(
    [..."A234567890JQK"].map((character) => {
      const glyph = font.charToGlyph(character);
      const { x1, x2 } = glyph.getPath(0, 0, size).getBoundingBox();
      const path = glyph.getPath(-x1, 0, size).toPathData({ decimalPlaces: 0, flipY: false });
      return [character, { path, width: Math.round(x2 - x1) }];
    }),
  );
}

function writePng(source, name, width) {
  const image = new Resvg(readFileSync(`in/${source}`), { fitTo: { mode: "width", value: width } });
  writeFileSync(`out/${name}`, image.render().asPng());
}

const cardOf = loadDeck();
const courts = [..."JQK"].flatMap((rank) => [..."SHDC"].map((suit) => rank + suit));
const pipSides = Object.fromEntries(courts.map((face) => [face, writeCourt(face, cardOf(face))]));
writeFileSync("out/shapes.json", JSON.stringify({ pipSides, glyphs: rankGlyphs() }));

await initWasm(readPackageFile("@resvg/resvg-wasm/index_bg.wasm"));
for (const width of [180, 192, 512]) writePng("icon.svg", `icon-${width}.png`, width);
writePng("felt.svg", "felt.png", 128);
// Ninety cards show a back at once, and a bitmap is far cheaper to paint than its many threads.
for (const back of ["web", "lattice", "fans"]) writePng(`${back}.svg`, `${back}.png`, 330);
