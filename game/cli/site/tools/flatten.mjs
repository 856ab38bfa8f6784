// Merges the shapes of each face into one path, which a browser loads and paints far sooner.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";

const { optimize } = createRequire(`${process.cwd()}/`)("svgo");

const overrides = { convertPathData: { floatPrecision: 2 }, mergePaths: { force: true } };
const options = { multipass: true, plugins: [{ name: "preset-default", params: { overrides } }] };

for (const name of readdirSync("in")) {
  writeFileSync(`out/${name}`, optimize(readFileSync(`in/${name}`, "utf8"), options).data);
}
