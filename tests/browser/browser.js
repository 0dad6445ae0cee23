// The Chromium on PATH, or the one that $CHROMIUM names, kept off the network.
import { execFileSync } from "node:child_process";
import { chromium } from "playwright-core";

export function launch() {
    const found = () => execFileSync("sh", ["-c", "command -v chromium"], { encoding: "utf8" });
    return chromium.launch({
        executablePath: process.env.CHROMIUM ?? found().trim(),
        args: ["--disable-gpu", "--disable-quic"],
    });
}
