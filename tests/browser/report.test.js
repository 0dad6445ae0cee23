// The report in $REPORT, as Chromium shows it and as pdflatex sets its tables and figures.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempDisposableSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { after, afterEach, test } from "node:test";
import { pathToFileURL } from "node:url";
import { launch } from "./browser.js";

const folder = resolve(process.env.REPORT);
const filesEnding = (ending) => readdirSync(folder).filter((name) => name.endsWith(ending));
const browser = await launch();
after(() => browser.close());
afterEach(() => Promise.all(browser.contexts().map((each) => each.close())));

async function open(width, options = {}, file = "index.html") {
    const page = await browser.newPage({ viewport: { width, height: 800 }, ...options });
    await page.goto(pathToFileURL(join(folder, file)).href);
    return page;
}

function overflowing() {
    for (const folded of document.querySelectorAll("details")) folded.open = true;
    const edge = document.documentElement.clientWidth;
    return [...document.querySelectorAll("body *")]
        .filter((each) => each.checkVisibility() && !each.matches("option, select"))
        .filter((each) => {
            const within = each.parentElement.closest("figure, body").getBoundingClientRect();
            const right = each.getBoundingClientRect().right;
            return (
                right > Math.min(edge, within.right) + 1 ||
                (each.scrollWidth > each.clientWidth + 2 && each.clientWidth > 0)
            );
        })
        .slice(0, 3)
        .map((each) => `${each.closest("section")?.id}: ${each.outerHTML.slice(0, 120)}`);
}

const A4_TEXT = 688;
const readers = [
    ["a small phone", 320, "screen"],
    ["a tablet", 1000, "screen"],
    ["a small laptop", 1130, "screen"],
    ["A4 paper", A4_TEXT, "print"],
];
for (const [name, width, media] of readers)
    for (const javaScriptEnabled of [true, false])
        test(`nothing is clipped on ${name}, scripts ${javaScriptEnabled ? "on" : "off"}`, async () => {
            const page = await open(width, { javaScriptEnabled });
            await page.emulateMedia({ media });
            assert.deepEqual(await page.evaluate(overflowing), []);
        });

test("print shows the folded tables", async () => {
    const page = await open(A4_TEXT, { javaScriptEnabled: false });
    await page.emulateMedia({ media: "print" });
    const seen = await page.$$eval("section:not(#compare) table", (all) =>
        all.map((each) => each.checkVisibility()),
    );
    assert.ok(seen.length > 0 && seen.every(Boolean));
});

test("the advice and the top of the verdict's table and picture fill the first screen", async () => {
    const page = await open(1280);
    assert.match(await page.textContent("#verdict p"), /libdrag/);
    for (const part of ["#verdict table", "#verdict img"])
        assert.ok((await page.locator(part).first().boundingBox()).y < 400);
});

test("dark mode has light text on a dark ground", async () => {
    const page = await open(1280, { colorScheme: "dark" });
    const [ink, paper] = await page.$eval("body", (body) =>
        ["color", "backgroundColor"].map((of) => getComputedStyle(body)[of].match(/\d+/g)[1]),
    );
    assert.ok(ink > 200 && paper < 50);
});

test("tables sort by value and filter", async () => {
    const figure = (await open(1280)).locator("#verdict figure.table").first();
    const times = figure.locator('td[data-label^="time"]');
    await figure.getByRole("button", { name: /^time/ }).dblclick();
    const shown = (await times.allTextContents()).map(Number);
    assert.deepEqual(
        shown,
        shown.toSorted((a, b) => b - a),
    );
    await figure.getByRole("searchbox").fill("toms, vacuum");
    assert.equal(await figure.locator("tbody tr:visible").count(), 2);
});

test("any two solvers are compared on the figures of the table", async () => {
    const comparer = (await open(1280)).locator(".comparer");
    const choices = {
        problem: "range",
        model: "continuous",
        precision: "f64",
        solver: "newton",
        against: "halley",
    };
    for (const [label, choice] of Object.entries(choices))
        await comparer
            .locator("label", { hasText: new RegExp(`^${label}`) })
            .locator("select")
            .selectOption(choice);
    const rows = JSON.parse(readFileSync(join(folder, "compare-all.json"), "utf8"));
    const timeOf = (solver) =>
        rows.find(
            (row) =>
                row.problem === "range" &&
                row.model === "continuous" &&
                row.precision === "f64" &&
                row.solver === solver,
        ).ns_per_solve;
    const cells = await comparer
        .locator("tr", { hasText: /^time/ })
        .locator("td")
        .allTextContents();
    for (const [i, solver] of ["newton", "halley"].entries())
        assert.ok(Math.abs(cells[i + 1] / timeOf(solver) - 1) < 0.01);
});

function strayTexts() {
    const frame = document.documentElement.getBoundingClientRect();
    const texts = [...document.querySelectorAll("text")].filter((each) => each.textContent.trim());
    const boxes = texts.map((each) => each.getBoundingClientRect());
    const shared = (a, b, low, high) => Math.min(a[high], b[high]) - Math.max(a[low], b[low]);
    const covers = (a, b) =>
        shared(a, b, "left", "right") > 2 &&
        shared(a, b, "top", "bottom") > 0.4 * Math.min(a.height, b.height);
    return texts
        .filter((_, i) => {
            const box = boxes[i];
            const outside =
                box.left < frame.left - 1 ||
                box.right > frame.right + 1 ||
                box.top < frame.top - 2 ||
                box.bottom > frame.bottom + 2;
            return outside || boxes.some((other, j) => j < i && covers(box, other));
        })
        .map((each) => each.textContent.trim());
}

test("no text in a figure is cut off or covered", async () => {
    const page = await open(488);
    const faults = [];
    for (const file of filesEnding(".svg")) {
        await page.goto(pathToFileURL(join(folder, file)).href);
        const height = await page.evaluate(() => document.documentElement.viewBox.baseVal.height);
        await page.setViewportSize({ width: 488, height });
        faults.push(...(await page.evaluate(strayTexts)).map((text) => `${file}: ${text}`));
    }
    assert.deepEqual(faults, []);
});

test("every table, figure and caption fits a plain article", () => {
    using scratch = mkdtempDisposableSync(join(tmpdir(), "dragbench-latex-"));
    const stems = (ending) => filesEnding(ending).map((name) => name.slice(0, -ending.length));
    const tables = stems(".tex").filter((name) => name !== "captions");
    const parts = [
        ...tables.map((name) => `\\input{${name}}\\par\\dragcaption{${name}}`),
        ...stems(".pdf").map((name) => `\\includegraphics{${name}.pdf}\\par\\dragcaption{${name}}`),
    ];
    writeFileSync(
        join(scratch.path, "all.tex"),
        `\\documentclass{article}\\usepackage{booktabs,graphicx}\\input{captions}
         \\begin{document}\\raggedright\n${parts.join("\\newpage\n")}\\end{document}`,
    );
    const run = spawnSync("pdflatex", ["-halt-on-error", "all.tex"], {
        cwd: scratch.path,
        env: { ...process.env, TEXINPUTS: `${folder}:` },
        encoding: "utf8",
    });
    assert.equal(run.status, 0, run.stdout?.slice(-800));
    assert.ok(tables.length > 0);
    assert.deepEqual(run.stdout.match(/^.*\nOverfull.*/gm) ?? [], []);
});
