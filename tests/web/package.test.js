// The npm package, as installed from its tarball.
import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { test } from "node:test";
import { build, installedProject, run } from "./support.js";

const project = installedProject();
const installed = join(project, "node_modules/libdrag");
const { World, fit, models, radians, statuses, version } = await import(
    join(installed, "index.js")
);

function dragbench(...args) {
    return JSON.parse(run(join(build, "dragbench"), [...args, "--format", "json"]));
}

test("it has C's version and models, and no dependency", () => {
    const manifest = JSON.parse(readFileSync(join(installed, "package.json")));
    assert.equal(manifest.dependencies, undefined);
    assert.equal(manifest.version, version);
    assert.equal(run(join(build, "dragbench"), ["--version"]).trim(), `dragbench ${version}`);
    assert.deepEqual(
        models.map((model) => model.name),
        dragbench("list", "models").map((row) => row.model ?? row.name),
    );
});

test("the examples in both READMEs run, and their types check", () => {
    for (const readme of ["README.md", join(installed, "README.md")]) {
        const example = readFileSync(readme, "utf8").match(/```js\n(.*?)```/s)[1];
        writeFileSync(join(project, "example.ts"), example);
        assert.match(run("node", ["example.ts"], { cwd: project }), /^ok /);
        run(
            resolve("scripts/web/node_modules/.bin/tsc"),
            ["--strict", "--noEmit", "--module", "nodenext", "example.ts"],
            { cwd: project },
        );
    }
});

test("a bundler takes it", () => {
    writeFileSync(
        join(project, "main.js"),
        'import { World } from "libdrag"; console.log(new World().range({ angle: 1, speed: 9 }).status);',
    );
    run(
        resolve("scripts/web/node_modules/.bin/esbuild"),
        ["main.js", "--bundle", "--outfile=out.cjs", "--log-level=error"],
        { cwd: project },
    );
    assert.equal(run("node", ["out.cjs"], { cwd: project }), "ok\n");
});

const xyz = (prefix, { x, y, z }, suffix = "") => ({
    [`${prefix}x${suffix}`]: x,
    [`${prefix}y${suffix}`]: y,
    [`${prefix}z${suffix}`]: z,
});
const moving = {
    target: { x: 30, y: 2, z: 7 },
    targetVelocity: { z: 3 },
    shooterVelocity: { x: 1 },
    wind: { x: -2 },
    targetGravity: 1,
};
const movingOptions =
    "--target-x 30 --target-y 2 --target-z 7 --target-vz 3 --shooter-vx 1 --wind-x -2 --target-gravity 1";

// A question, the same as options, and its answer under the command line's names.
const CASES = {
    speed: [
        { height: 2, angle: 0.5, distance: 40 },
        "--height 2 --angle-rad 0.5 --distance 40",
        ({ speed, time }) => ({ speed, time }),
    ],
    range: [
        { angle: 0.5, speed: 40, slope: radians(5) },
        "--angle-rad 0.5 --speed 40 --slope 5",
        ({ distance, time }) => ({ distance, time }),
    ],
    angle: [
        { distance: 40, speed: 35 },
        "--distance 40 --speed 35",
        ({ low, high }) => ({ time_low: low.time, time_high: high.time }),
    ],
    velocity: [
        { ...moving, apex: 9 },
        `${movingOptions} --apex 9`,
        (got) => ({ ...xyz("v", got.velocity), time: got.time, speed: got.speed }),
    ],
    position: [
        { start: { z: 1 }, velocity: { x: 20, y: 9, z: 4 }, distance: 15 },
        "--z0 1 --vx0 20 --vy0 9 --vz0 4 --distance 15",
        (got) => ({
            ...xyz("", got.position),
            ...xyz("v", got.velocity),
            ...xyz("apex_", got.apex),
            time: got.time,
            terminal_speed: got.terminalSpeed,
        }),
    ],
    reach: [
        { speed: 30, distance: 40 },
        "--speed 30 --distance 40",
        ({ greatest, least }) => ({ greatest_range: greatest.distance, least_speed: least.speed }),
    ],
    intercept: [
        { ...moving, speed: 40, barrel: 2 },
        `${movingOptions} --speed 40 --barrel 2`,
        ({ direct, lob }) => ({
            time: direct.time,
            ...xyz("aim_", direct.aim),
            ...xyz("v", lob.velocity, "_lob"),
        }),
    ],
};

for (const [problem, [question, options, named]] of Object.entries(CASES))
    test(`${problem} gives C's bits, alone and in a batch of either precision`, () => {
        for (const model of ["unity", "rapier", "bullet"]) {
            const world = new World({ model, drag: 0.25, gravity: 10, dt: 1 / 64 });
            const inC = (precision) =>
                dragbench(
                    "solve",
                    problem,
                    ...`--model ${model} --drag 0.25 --gravity 10 --dt 1/64 --precision ${precision} ${options}`.split(
                        " ",
                    ),
                )[0];
            const wide = inC("f64");
            for (const [name, value] of Object.entries(named(world[problem](question))))
                assert.equal(value, wide[name], name);
            const key = Object.keys(question).findLast(
                (each) => each !== "slope" && typeof question[each] === "number",
            );
            for (const [Type, expected] of [
                [Float64Array, wide],
                [Float32Array, inC("f32")],
            ]) {
                const batch = world.batch(problem, {
                    ...question,
                    [key]: new Type(601).fill(question[key]),
                });
                for (const [name, values] of Object.entries(named(batch)))
                    assert.deepEqual(values, new Type(601).fill(expected[name]), name);
            }
        }
    });

test("worlds keep apart, and a bad shot in a batch spoils only itself", () => {
    const [earth, moon] = [new World(), new World({ gravity: 1.62 })];
    const shot = { angle: Math.PI / 4, speed: 9 };
    assert.ok(Math.abs(earth.range(shot).distance - 81 / 9.81) < 1e-13);
    assert.ok(Math.abs(moon.range(shot).distance - 50) < 1e-13);
    const { status } = earth.batch("range", { angle: 1, speed: Float64Array.of(9, NaN, -1, 9) });
    assert.deepEqual(
        [...status].map((code) => statuses[code]),
        ["ok", "invalid", "invalid", "ok"],
    );
    assert.equal(earth.angle({ distance: 1000, speed: 5 }).low.status, "unreachable");
    assert.equal(
        new World({ model: "move-damp-gravity", damping: "keep-per-step" }).settings.drag,
        1,
    );
});

test("a question owes nothing to the one before it", () => {
    const world = new World({ model: "unity", drag: 0.3 });
    const level = world.speed({ angle: 0.5, distance: 40 });
    assert.notDeepEqual(world.speed({ height: 9, angle: 0.5, distance: 40 }), level);
    assert.deepEqual(world.speed({ distance: 40, angle: 0.5 }), level);
    assert.deepEqual(world.speed({ distance: 40, height: undefined, angle: 0.5 }), level);
    for (const _ of [1, 2]) assert.throws(() => world.speed({ distance: 40 }), /needs angle/);
});

test("it takes engines' own vectors, and empty batches", () => {
    class Vector {
        #parts = [30, 2, 7];
        isVector3 = true;
        get x() {
            return this.#parts[0];
        }
        get y() {
            return this.#parts[1];
        }
        get z() {
            return this.#parts[2];
        }
    }
    const world = new World({ model: "havok", drag: 0.1 });
    const plain = world.intercept({ speed: 40, target: moving.target });
    assert.deepEqual(world.intercept({ speed: 40, target: new Vector() }), plain);
    const { time } = world.batch("intercept", {
        speed: Float64Array.of(40),
        target: new Vector(),
    }).direct;
    assert.deepEqual([...time], [plain.direct.time]);
    assert.equal(world.batch("range", { angle: 1, speed: new Float32Array() }).status.length, 0);
});

test("bad arguments throw an error that names them", () => {
    const world = new World({ model: "jolt" });
    const faults = [
        [() => new World({ model: "physics" }), /model must be one of .*physx/],
        [() => new World({ damping: 0.3 }), /damping must be one of/],
        [() => new World({ drag: "0.3" }), /drag must be .* "0.3"/],
        [() => new World({ linearDamping: 1 }), /no "linearDamping"/],
        [() => new World({ model: "phaser", drag: 2 }), /drag/],
        [() => world.range({ angle: 45, speed: 9 }), /angle must be in radians/],
        [() => world.range({ angle: 1, speed: NaN }), /speed must be/],
        [() => world.range({ angle: 1 }), /needs speed/],
        [() => world.range(), /range must be an object/],
        [() => world.intercept({ speed: 9, target: [1, 2, 3] }), /target must be an object/],
        [() => world.intercept({ speed: 9, target: { x: 1, y: "2" } }), /target\.y/],
        [() => world.intercept({ speed: 9, target: { x: 1, y: null } }), /target\.y/],
        [() => world.velocity({ distance: 9, time: 1, apex: 2 }), /only one of time, apex, angle/],
        [() => world.position({ velocity: { x: 1 }, step: 1.5 }), /step must be a whole number/],
        [() => world.batch("lead", {}), /problem must be/],
        [() => world.batch("range", { angle: [1], speed: 9 }), /angle must be/],
        [
            () => world.batch("range", { angle: new Float64Array(2), speed: new Float64Array(3) }),
            /speed must have/,
        ],
        [() => fit({ step: [1, 2], x: [1] }), /log\.x/],
        [() => fit({ step: [1, 2], x: [1, null] }), /log\.x\[1\]/],
        [() => fit({ x: [1] }), /step or time/],
    ];
    for (const [call, words] of faults) assert.throws(call, words);
});

test("fit gives C's settings, and worlds outlive the memory that a long log takes", () => {
    const rows = readFileSync("tests/data/flights/rapier-npm-0.17.csv", "utf8")
        .trim()
        .split("\n")
        .slice(1)
        .map((line) => line.split(",").map(Number));
    const [step, x, y, z] = [0, 1, 2, 3].map((column) => rows.map((row) => row[column]));
    const { settings } = fit({ step, x, y, z }, { velocity: { x: 31, y: 27, z: -14 } }).matches[0];
    const [inC] = dragbench(
        "fit",
        "tests/data/flights/rapier-npm-0.17.csv",
        "--vx0",
        "31",
        "--vy0",
        "27",
        "--vz0",
        "-14",
    );
    assert.deepEqual(
        [settings.model, settings.drag, settings.gravity],
        [inC.model, inC.drag, inC.gravity],
    );

    const world = new World(settings);
    const before = world.range({ angle: 1, speed: 30 });
    const steps = Float64Array.from({ length: 50_000 }, (_, i) => i);
    const flown = world.batch("position", { velocity: { x: 31, y: 27 }, step: steps }).position;
    assert.equal(fit({ step: steps, x: flown.x, y: flown.y }, { dt: 1 / 60 }).outcome, "found");
    assert.deepEqual(world.range({ angle: 1, speed: 30 }), before);
});
