// Writes the npm package's folder and the page into the folder given, which holds the two modules.
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { type BuildOptions, buildSync } from "esbuild";

const out = resolve(process.argv[2]);
const common: BuildOptions = {
    bundle: true,
    format: "esm",
    loader: { ".wasm": "base64" },
    alias: {
        "fused.wasm": join(out, "fused.wasm"),
        "portable.wasm": join(out, "portable.wasm"),
        libdrag: join(out, "package/index.js"),
    },
    tsconfigRaw: {},
};

function minified(entry: string): string {
    return buildSync({ ...common, entryPoints: [entry], minify: true, write: false }).outputFiles[0]
        .text;
}

buildSync({
    ...common,
    entryPoints: ["solvers/bindings/js/index.ts"],
    outfile: join(out, "package/index.js"),
    minifyWhitespace: true,
});
cpSync("solvers/bindings/js/package.json", join(out, "package/package.json"));
cpSync("solvers/bindings/js/README.md", join(out, "package/README.md"));
cpSync("LICENSE", join(out, "package/LICENSE"));

const page = readFileSync("examples/web/index.html", "utf8")
    .replace("/* STYLE */", () => minified("examples/web/page.css"))
    .replace("/* SCRIPT */", () => minified("examples/web/page.ts"));
writeFileSync(join(out, "index.html"), page);
