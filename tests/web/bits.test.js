// Both WebAssembly builds of libdrag give the hash that the native one does.
import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { build, run } from "./support.js";

const RUN_UNDER_WASI = `
    import { readFileSync } from "node:fs";
    import { WASI } from "node:wasi";
    const wasi = new WASI({ version: "preview1" });
    const { instance } = await WebAssembly.instantiate(readFileSync(process.argv[1]), wasi.getImportObject());
    wasi.start(instance);`;

const hashIn = (text) => text.match(/[0-9a-f]{16}/)[0];

for (const kind of ["fused", "portable"])
    test(`the ${kind} module has the same bits`, () => {
        const printed = run("node", [
            "--no-warnings",
            "--input-type=module",
            "-e",
            RUN_UNDER_WASI,
            join(build, `web-parts/fingerprint-${kind}.wasm`),
        ]);
        assert.equal(hashIn(printed), hashIn(run(join(build, "fingerprint"), [])));
    });
