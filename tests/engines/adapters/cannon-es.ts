import { Body, Vec3, World } from "cannon-es";
import { type Engine, vector } from "../engine.ts";

export default {
    dimensions: 3,
    precision: "f64",
    launch({ gravity, drag, dt, position, velocity }) {
        const world = new World({ gravity: new Vec3(0, -gravity, 0) });
        const body = new Body({
            mass: 1,
            linearDamping: drag,
            position: new Vec3(...position),
            velocity: new Vec3(...velocity),
        });
        world.addBody(body);
        return {
            step: () => world.step(dt),
            read: () => ({ position: vector(body.position), velocity: vector(body.velocity) }),
            [Symbol.dispose]() {},
        };
    },
} satisfies Engine;
