import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { after } from "node:test";

export const build = resolve(process.env.BUILD ?? "build");

export function scratchFolder() {
    const folder = mkdtempSync(join(tmpdir(), "dragbench-web-"));
    after(() => rmSync(folder, { recursive: true }));
    return folder;
}

export function run(command, args, options = {}) {
    return execFileSync(command, args, { encoding: "utf8", ...options });
}

/** An empty project with the tarball installed in it. */
export function installedProject() {
    const folder = scratchFolder();
    run(
        "sh",
        [
            "-c",
            `echo '{"type": "module"}' >package.json && npm install --offline --no-audit "$0"/web/*.tgz`,
            build,
        ],
        { cwd: folder },
    );
    return folder;
}
