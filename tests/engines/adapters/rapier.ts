import RAPIER from "@dimforge/rapier3d-compat";
import { type Engine, vector } from "../engine.ts";

await RAPIER.init();

export default {
    dimensions: 3,
    precision: "f32",
    launch({ gravity, drag, dt, position, velocity, substeps, noSleep }) {
        const world = new RAPIER.World({ x: 0, y: -gravity, z: 0 });
        world.timestep = dt;
        world.numSolverIterations = substeps ?? world.numSolverIterations;
        const body = world.createRigidBody(
            RAPIER.RigidBodyDesc.dynamic()
                .setTranslation(...position)
                .setLinvel(...velocity)
                .setLinearDamping(drag)
                .setCanSleep(!noSleep),
        );
        world.createCollider(RAPIER.ColliderDesc.ball(0.5).setMass(1), body);
        return {
            step: () => world.step(),
            read: () => ({ position: vector(body.translation()), velocity: vector(body.linvel()) }),
            [Symbol.dispose]: () => world.free(),
        };
    },
} satisfies Engine;
