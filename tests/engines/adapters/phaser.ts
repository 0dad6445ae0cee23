import { createRequire } from "node:module";
import type Phaser from "phaser";
import { type Engine, vector } from "../engine.ts";

// Phaser as a whole needs a browser, and its Arcade physics does not.
const arcade = createRequire(new URL("../src/physics/arcade/", import.meta.resolve("phaser")));
const World: typeof Phaser.Physics.Arcade.World = arcade("./World.js");
const Body: new (world: Phaser.Physics.Arcade.World) => Phaser.Physics.Arcade.Body =
    arcade("./Body.js");
const scene = { sys: { scale: { width: 0, height: 0 } } } as Phaser.Scene;

export default {
    dimensions: 2,
    precision: "f64",
    launch({ gravity, drag, dt, position: [x, y], velocity: [vx, vy] }) {
        const world = new World(scene, { gravity: { x: 0, y: -gravity } });
        const body = new Body(world).setDamping(true).setDrag(drag, drag).setVelocity(vx, vy);
        body.position.set(x, y);
        world.add(body);
        return {
            step: () => world.step(dt),
            read: () => ({ position: vector(body.position), velocity: vector(body.velocity) }),
            [Symbol.dispose]() {},
        };
    },
} satisfies Engine;
