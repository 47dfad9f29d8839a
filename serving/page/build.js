// Writes the page into the Python package, with the licences of the libraries in it.
import { copyFileSync, readFileSync } from "node:fs";
import { build } from "esbuild";

const target = "../qmatlas_serving/atlas/static";
const { dependencies } = JSON.parse(readFileSync("package.json", "utf8"));
const licences = [...Object.keys(dependencies), "d3-color", "d3-interpolate"].map(
  (name) => `${name}\n${readFileSync(`node_modules/${name}/LICENSE`, "utf8")}`,
);
await build({
  entryPoints: [
    { in: "src/main.ts", out: "atlas" },
    { in: "src/atlas.css", out: "atlas" },
  ],
  outdir: target,
  bundle: true,
  minify: true,
  target: "es2022",
  legalComments: "none",
  footer: { js: `/*!\n${licences.join("\n")}*/` },
});
copyFileSync("src/index.html", `${target}/index.html`);
