import Matter from "matter-js";
import { type Engine, vector } from "../engine.ts";

const tick = 1000 / 60; // ms

export default {
    dimensions: 2,
    precision: "f64",
    launch({ gravity, drag, dt, position: [x, y], velocity: [vx, vy] }) {
        const engine = Matter.Engine.create({
            gravity: { x: 0, y: -1, scale: gravity / (tick * tick) },
        });
        const body = Matter.Body.create({ position: { x, y }, frictionAir: drag, mass: 1 });
        Matter.Body.setVelocity(body, { x: vx, y: vy });
        Matter.Composite.add(engine.world, body);
        return {
            step: () => void Matter.Engine.update(engine, dt * tick),
            read: () => ({ position: vector(body.position), velocity: vector(body.velocity) }),
            [Symbol.dispose]() {},
        };
    },
} satisfies Engine;
