// Aims with the npm package and fires in the engines themselves, at fixed, moving and falling
// targets 100 m away. `make test-engines` builds the package, and names it in $LIBDRAG.
import assert from "node:assert/strict";
import { test } from "node:test";
import type * as Libdrag from "../../solvers/bindings/js/index.ts";
import { type Engine, type Launch, loadEngine, npmModels, type Vector, vector } from "./engine.ts";

const { World, models }: typeof Libdrag = await import(process.env.LIBDRAG ?? "libdrag");

const ALLOWED_MISS = 0.005;

/** A target in even motion, or else a second body in the engine. */
interface Target {
    velocity: Vector;
    falls?: { gravity: number; drag: number };
}

const point = ([x, y, z]: Vector): Libdrag.Vector => ({ x, y, z });
const plus = (a: Vector, share: number, b: Vector): Vector => [
    a[0] + share * b[0],
    a[1] + share * b[1],
    a[2] + share * b[2],
];

function flown(engine: Engine, launch: Launch, steps: number): Vector[] {
    using body = engine.launch(launch);
    return Array.from({ length: steps + 1 }, (_, step) => {
        if (step > 0) body.step();
        return body.read().position;
    });
}

/** Where the shot is from the target at `step`, on the line between two whole steps. */
function gapAt(shot: Vector[], target: Vector[], step: number): number {
    const whole = Math.floor(step);
    const [before, after] = [whole, whole + 1].map((each) => plus(shot[each], -1, target[each]));
    return Math.hypot(...plus(before, step - whole, plus(after, -1, before)));
}

for (const model of npmModels) {
    const engine = await loadEngine(model);
    const { dt, timeUnit, damping } = models.find((each) => each.name === model) as Libdrag.Model;
    // Lengths are taken as metres in every engine, and a tick as 1/60 s.
    const second = timeUnit === "s" ? 1 : 60;
    const dragOf = (rate: number): number =>
        damping === "keep-per-second" ? 1 - rate : rate / second;
    const gravity = 9.81 / second ** 2;
    const depth = engine.dimensions === 3 ? 1 : 0;
    const moving: Vector = [-3 / second, 1 / second, (5 * depth) / second];
    const targets: Record<string, Target> = {
        fixed: { velocity: [0, 0, 0] },
        moving: { velocity: moving },
        falling: {
            velocity: plus(moving, 12 / second, [0, 1, 0]),
            falls: { gravity, drag: dragOf(0.1) },
        },
    };
    const start: Vector = depth ? [80, 6, 60] : [100, 6, 0];
    const drag = dragOf(0.25);
    const world = new World({ model, gravity, drag });

    for (const [kind, { velocity, falls }] of Object.entries(targets))
        test(`${model} hits a ${kind} target`, (t) => {
            const encounter = {
                target: point(start),
                targetVelocity: point(velocity),
                targetGravity: falls?.gravity,
                targetDrag: falls?.drag,
            };
            const { direct, lob } = world.intercept({ ...encounter, speed: 56 / second });
            const shots = {
                direct,
                ...(lob.time < 10 * second && { lob }),
                "by time": world.velocity({ ...encounter, time: 2.51 * second }),
                "by elevation": world.velocity({ ...encounter, angle: 0.25 }),
            };
            let worst = 0;
            for (const [name, shot] of Object.entries(shots)) {
                assert.equal(shot.status, "ok", name);
                const steps = Math.floor(shot.time / dt) + 1;
                const path = flown(
                    engine,
                    { gravity, drag, dt, position: [0, 0, 0], velocity: vector(shot.velocity) },
                    steps,
                );
                const targetPath = falls
                    ? flown(engine, { ...falls, dt, position: start, velocity }, steps)
                    : path.map((_, step) => plus(start, step * dt, velocity));
                const miss = gapAt(path, targetPath, shot.time / dt);
                assert.ok(miss <= ALLOWED_MISS, `${name} misses by ${miss}`);
                worst = Math.max(worst, miss);
            }
            t.diagnostic(
                `${Object.keys(shots).length} shots, within ${(worst * 1000).toFixed(2)} mm`,
            );
        });
}
