// Times the package beside the closed form in plain JavaScript: the best of 15 passes over 16,384
// varied shots under Unity's steps. The argument is the package's index.js.
import { resolve } from "node:path";
import { lambertSpeed, vacuumAngles } from "../../examples/web/closed_form.ts";

const { World }: typeof import("libdrag") = await import(resolve(process.argv[2]));
const COUNT = 16_384;
const world = new World({ model: "unity", drag: 0.27 });

function spread(low: number, high: number, stride: number): Float64Array {
    return Float64Array.from({ length: COUNT }, (_, i) => low + (high - low) * ((i * stride) % 1));
}

const [height, angle, distance, speed] = [
    spread(0, 10, Math.SQRT2),
    spread(0.1, 1.4, Math.E),
    spread(2, 60, Math.PI),
    spread(40, 100, Math.LN2),
];
const narrow = {
    height: Float32Array.from(height),
    angle: Float32Array.from(angle),
    distance: Float32Array.from(distance),
};
const { gravity } = world.settings;
const { lambda } = world.curve;

function eachShot(solve: (i: number) => number): () => number {
    return () => {
        let sum = 0;
        for (let i = 0; i < COUNT; i++) sum += solve(i);
        return sum;
    };
}

const passes: Record<string, () => number> = {
    "speed, closed form in JavaScript": eachShot((i) =>
        lambertSpeed(gravity, lambda, height[i], angle[i], distance[i]),
    ),
    "speed, one call": eachShot(
        (i) => world.speed({ height: height[i], angle: angle[i], distance: distance[i] }).speed,
    ),
    "speed, Float64Array": () => world.batch("speed", { height, angle, distance }).speed[0],
    "speed, Float32Array": () => world.batch("speed", narrow).speed[0],
    "angle, no-drag formula in JavaScript": eachShot(
        (i) => vacuumAngles(gravity, height[i], distance[i], speed[i])[0],
    ),
    "angle, one call": eachShot(
        (i) => world.angle({ height: height[i], distance: distance[i], speed: speed[i] }).low.angle,
    ),
    "angle, Float64Array": () => world.batch("angle", { height, distance, speed }).low.angle[0],
    "intercept, one call": eachShot(
        (i) =>
            world.intercept({
                speed: speed[i],
                target: { x: distance[i], y: -height[i] },
                targetVelocity: { z: 5 },
            }).direct.time,
    ),
};

for (const [name, pass] of Object.entries(passes)) {
    let best = Infinity;
    for (let round = 0; round < 15; round++) {
        const start = performance.now();
        if (Number.isNaN(pass())) throw new Error(`${name} gave no answer`);
        best = Math.min(best, performance.now() - start);
    }
    console.log(`${name.padEnd(40)}${((best * 1e6) / COUNT).toFixed(0).padStart(6)} ns a shot`);
}
