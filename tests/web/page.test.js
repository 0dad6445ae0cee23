// The live page, opened from disk in Chromium.
import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { launch } from "../browser/browser.js";
import { build, installedProject, run } from "./support.js";

const address = pathToFileURL(join(build, "web/index.html")).href;
const browser = await launch();
after(() => browser.close());

async function open(t, hash = "", options = {}) {
    const page = await browser.newPage({ offline: true, ...options });
    const faults = [];
    page.on("pageerror", (error) => faults.push(error.message));
    page.on(
        "request",
        (request) => /^(file|data):/.test(request.url()) || faults.push(request.url()),
    );
    t.after(async () => {
        await page.close();
        assert.deepEqual(faults, []);
    });
    await page.goto(address + hash);
    await page.waitForSelector("#misses tr, .faulty");
    return page;
}

async function missesInMillimetres(page, method) {
    const texts = await page.locator(`#misses .${method} strong`).allTextContents();
    return texts.map((text) => parseFloat(text) * (text.endsWith(" mm") ? 1 : 1000));
}

test("libdrag hits where the two formulas miss", async (t) => {
    const page = await open(t);
    const [exact, lambert, textbook] = await Promise.all(
        ["libdrag", "lambert", "textbook"].map((method) => missesInMillimetres(page, method)),
    );
    for (const arc of [0, 1])
        assert.ok(
            exact[arc] < 1 && lambert[arc] > 20 && textbook[arc] > 1000,
            `${[exact, lambert, textbook]}`,
        );
    assert.equal(await page.locator("#layer .flight").count(), 6);
});

test("every engine opens on a shot that it can make", async (t) => {
    const page = await open(t);
    for (const model of await page
        .locator("#model option")
        .evaluateAll((all) => all.map((option) => option.value))) {
        await page.selectOption("#model", model);
        assert.equal(await page.textContent("#fault"), "", model);
        assert.equal(await page.locator("#misses .libdrag strong").count(), 2, model);
    }
});

test("the target follows the pointer and the keys, and the address keeps it", async (t) => {
    const page = await open(t);
    const box = await page.locator("#target").boundingBox();
    await page.mouse.move(box.x + 22, box.y + 22);
    await page.mouse.down();
    await page.mouse.move(box.x - 40, box.y - 10, { steps: 3 });
    await page.mouse.up();
    const dragged = Number(await page.inputValue("#distance"));
    assert.ok(dragged < 45 && Number(await page.inputValue("#rise")) > 6);
    await page.focus("#target");
    await page.keyboard.press("ArrowRight");
    assert.ok(Number(await page.inputValue("#distance")) > dragged);
    await page.fill("#drag", "0,2");
    const shared = await open(t, new URL(page.url()).hash);
    assert.equal(await shared.textContent("#misses"), await page.textContent("#misses"));
});

test("bad input is named, and stays text", async (t) => {
    const page = await open(t, `#drag=${encodeURIComponent("<img src=x onerror=alert(1)>")}`);
    assert.match(await page.textContent("#fault"), /drag must be a number, but is "<img/);
    assert.equal(await page.locator("img").count(), 0);
    await page.fill("#drag", "0.3");
    await page.fill("#distance", "900");
    assert.match(await page.textContent("#misses .libdrag"), /out of reach/);
});

test("a pasted log is fitted, and its settings can be used", async (t) => {
    const page = await open(t);
    const log = readFileSync("tests/data/flights/havok.csv", "utf8");
    await page.fill("#log", `My flight\r\n${log.replaceAll(",", ";").replaceAll(".", ",")}\r\n`);
    await page.locator("#fitted", { hasText: /Positions alone cannot tell/ }).waitFor();
    for (const [id, value] of Object.entries({ vx0: "31", vy0: "27", vz0: "-14" }))
        await page.fill(`#${id}`, value);
    await page.locator("#fitted", { hasText: /launched alike/ }).waitFor();
    await page.locator("#matches button").first().click();
    assert.equal(await page.inputValue("#model"), "havok");
    assert.ok(Math.abs(Number(await page.inputValue("#drag")) - 0.23) < 1e-4);
    await page.fill("#log", readFileSync("tests/data/flights/pybullet.csv", "utf8"));
    await page.locator("#fitted", { hasText: /looks quadratic/ }).waitFor();
});

test("a partial address is filled in, and an unknown engine is named", async (t) => {
    const page = await open(t, "#speed=60");
    assert.equal(await page.locator("#misses .libdrag strong").count(), 2);
    assert.match(
        await (await open(t, "#model=nope")).textContent("#fault"),
        /unknown model, "nope"/,
    );
});

test("the lob of a fast shot leaves room to drag the target", async (t) => {
    const page = await open(t, "#speed=1000&drag=0");
    const [scene, target] = await Promise.all(
        ["#scene", "#target"].map((id) => page.locator(id).boundingBox()),
    );
    assert.ok(target.x - scene.x > 100);
});

test("pasted logs are read as people save them", async (t) => {
    const page = await open(t);
    const [, ...rows] = readFileSync("tests/data/flights/havok.csv", "utf8").trim().split("\n");
    const spaced = rows.map((row) => `  ${row.replaceAll(",", "   ")}`);
    for (const [lines, words] of [
        [["FrameCount,X Pos,Location.Y,pz", ...rows.flatMap((row) => [row, row])], /^It fits/],
        [["Time (ms),x,y,z", ...rows], /time in seconds/],
        [["  step   x   y   z", ...spaced], /^It fits/],
        [["step,x,y,z", ...rows, ...rows], /Line 243: step goes from 240 to 0/],
        [["step,x,y,z", ...rows.with(99, "99,0,0,0")], /Line 101 lies far/],
    ]) {
        await page.fill("#log", lines.join("\n"));
        await page.locator("#fitted", { hasText: words }).waitFor();
    }
});

test("its code gives the same angles in C, C# and JavaScript", async (t) => {
    const cwd = installedProject();
    run("cc", ["-O1", "-shared", "-fPIC", join(build, "dist/drag.c"), "-lm", "-o", "libdrag.so"], {
        cwd,
    });
    for (const hash of [
        "#model=godot4-2d",
        "#model=gravity-damp-move&damping=keep-per-step&drag=0.995&move=mean&dt=1/30&maxSpeed=Infinity",
    ]) {
        const page = await open(t, hash);
        writeFileSync(join(cwd, "shot.c"), await page.textContent("#c"));
        writeFileSync(join(cwd, "shot.js"), await page.textContent("#javascript"));
        writeFileSync(
            join(cwd, "Shot.cs"),
            `class Shot { static void Main() { ${await page.textContent("#csharp")} } }`,
        );
        run("cc", ["-Wall", "-Werror", `-I${build}/dist`, "shot.c", "./libdrag.so", "-o", "shot"], {
            cwd,
        });
        run("mcs", ["Shot.cs", join(build, "dist/Drag.cs"), "-out:Shot.exe"], { cwd });
        const [inC, ...others] = [
            ["./shot", []],
            ["node", ["shot.js"]],
            ["mono", ["Shot.exe"]],
        ].map(([command, args]) => run(command, args, { cwd }).split(" ").map(Number));
        assert.ok(inC[0] > 0 && inC[1] > inC[0]);
        assert.deepEqual(others, [inC, inC]);
    }
});

test("it fits a phone, and takes a touch", async (t) => {
    const page = await open(t, "", {
        viewport: { width: 340, height: 700 },
        hasTouch: true,
        isMobile: true,
    });
    assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= 340));
    await page.locator("#target").scrollIntoViewIfNeeded();
    const box = await page.locator("#target").boundingBox();
    const device = await page.context().newCDPSession(page);
    const touch = (type, x) =>
        device.send("Input.dispatchTouchEvent", {
            type,
            touchPoints: x ? [{ x, y: box.y + 22 }] : [],
        });
    await touch("touchStart", box.x + 22);
    await touch("touchMove", box.x - 40);
    await touch("touchEnd");
    await page.waitForFunction(() => Number(document.getElementById("distance").value) < 45);
});
