// Writes tests/data/engines/{flights,sleep}.csv. `make record-engines` runs it, from the root.
import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { type Launch, loadEngine, npmModels } from "./engine.ts";

type State = number[]; // x, y, vx, vy
interface Recorder {
    readonly precision: "f32" | "f64";
    fly(launch: Launch, steps: number): State[];
}

const recorders = new Map<string, Recorder>();

for (const model of npmModels) {
    const engine = await loadEngine(model);
    recorders.set(model, {
        precision: engine.precision,
        fly(launch, steps) {
            using body = engine.launch(launch);
            return Array.from({ length: steps }, () => {
                body.step();
                const { position, velocity } = body.read();
                return [position[0], position[1], velocity[0], velocity[1]];
            });
        },
    });
}

// What a program prints for each step. Chipmunk and Godot print a banner first.
function linesOf([program, ...words]: string[], launch: Launch, steps: number): string[] {
    const {
        gravity,
        drag,
        dt,
        position: [x, y],
        velocity: [vx, vy],
        noSleep,
    } = launch;
    const numbers = [steps, gravity, drag, dt, x, y, vx, vy, noSleep ? 0 : 1].map(String);
    const text = execFileSync(program, [...words, ...numbers], { stdio: "pipe" }).toString();
    return text.trim().split("\n").slice(-steps);
}

const native = {
    box2d2: "f32",
    bullet: "f32",
    chipmunk: "f64",
    ode: "f64",
    mujoco: "f64",
} as const;
for (const [model, precision] of Object.entries(native)) {
    recorders.set(model, {
        precision,
        fly: (launch, steps) =>
            linesOf([process.argv[2], model], launch, steps).map((line) =>
                line.split(" ").map(Number),
            ),
    });
}

recorders.set("godot", {
    precision: "f32",
    fly(launch, steps) {
        const rate = String(Math.round(1 / launch.dt));
        const godot = ["godot3-server", "--path", "tests/engines/godot", "--fixed-fps", rate];
        return linesOf([...godot, "--script", "fly.gd"], launch, steps).map((line) => [
            ...new Float32Array(Uint8Array.fromBase64(line).buffer),
        ]);
    },
});

// Gravity, rate of drag, step, start and velocity, in metres and seconds.
type Shot = [number, number, number, number, number, number, number];
const flights: Shot[] = [
    [9.81, 0, 1 / 60, 0, 1, 14, 14.5],
    [9.81, 0.23, 1 / 60, 612.5, 48, 31, 27],
    [1.62, 3, 0.02, 2, 10, 17.5, 30.3],
    [24.79, 0.3, 0.005, 100, 300, 95, -85.5],
    [9.81, 0.1, 1 / 60, 0, 1, 700, 650], // past most caps
    [90, 0.05, 1 / 60, 0, 0, 110, -100], // falls into them
];
const slides: Shot[] = [
    [0, 0.1, 1 / 60, 0, 0, 5, 0],
    [0, 0.5, 1 / 60, 0, 0, 5, 0],
    [0, 2, 0.02, 0, 0, 6, 8],
    [0, 0.5, 1 / 120, 0, 0, -12, 5],
    [0.002, 1, 1 / 60, 0, 0, 4, 3], // slow for good, though it falls
    [9.81, 0.5, 1 / 60, 0, 0, 0, 5], // slow at its apex only
];
const otherSubsteps: Record<string, number[]> = { jolt: [3], box2d3: [1, 7], rapier: [1, 6] };
const keptSteps = [1, 2, 3, 10, 100, 500];

// The shot in the model's own law and units.
function launchFor(model: string, [gravity, rate, dt, x, y, vx, vy]: Shot): Launch {
    const kept = (time: number): number => Number(Math.exp(-rate * time).toFixed(4));
    const settings: Record<string, number> = {
        phaser: rate && kept(1),
        chipmunk: kept(1),
        bullet: Math.min(rate, 0.9),
        "cannon-es": Math.min(rate, 0.9),
        ode: rate * dt,
    };
    if (model === "matter-js")
        return {
            gravity: gravity / 36,
            drag: rate / 60,
            dt: 1,
            position: [x, y, 0],
            velocity: [vx, vy, 0],
        };
    return {
        gravity,
        drag: settings[model] ?? rate,
        dt,
        position: [x, y, 0],
        velocity: [vx, vy, 0],
    };
}

function row(model: string, launch: Launch, step: number, state: State): string {
    const precision = recorders.get(model)?.precision;
    const text = (value: number): string =>
        Object.is(value, -0)
            ? "-0"
            : String(precision === "f32" ? Number(Math.fround(value).toPrecision(9)) : value);
    const {
        gravity,
        drag,
        dt,
        position: [x, y],
        velocity: [vx, vy],
    } = launch;
    const numbers = [gravity, drag, dt, x, y, vx, vy, step, ...state];
    return [model, precision, launch.substeps ?? "", ...numbers.map(text)].join(",");
}

const header = "model,precision,substeps,gravity,drag,dt,x0,y0,vx0,vy0,step,x,y,vx,vy";
const flown = [header];
const slept = [header];
for (const [model, recorder] of recorders) {
    for (const substeps of [undefined, ...(otherSubsteps[model] ?? [])])
        for (const shot of flights) {
            const launch = { ...launchFor(model, shot), substeps, noSleep: true };
            const states = recorder.fly(launch, Math.max(...keptSteps));
            flown.push(...keptSteps.map((step) => row(model, launch, step, states[step - 1])));
        }
    // The step from which it lies still, or else the last.
    for (const shot of slides) {
        const launch = launchFor(model, shot);
        const states = recorder.fly(launch, 5000);
        const last = String(states.at(-1));
        const step = states.findIndex((state) => String(state) === last) + 1;
        slept.push(row(model, launch, step, states[step - 1]));
    }
}
writeFileSync("tests/data/engines/flights.csv", `${flown.join("\n")}\n`);
writeFileSync("tests/data/engines/sleep.csv", `${slept.join("\n")}\n`);
