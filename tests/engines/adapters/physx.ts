import { readFileSync } from "node:fs";
import loadPhysX from "physx-js-webidl";
import { type Engine, vector } from "../engine.ts";

// This build is for browsers. It looks for one as it starts, before its first wait.
const wasm = new URL("physx-js-webidl.wasm", import.meta.resolve("physx-js-webidl"));
const wasmBinary = readFileSync(wasm);
const node = process;
Object.assign(globalThis, { window: globalThis, process: undefined });
const loading = loadPhysX({ wasmBinary });
Object.assign(globalThis, { window: undefined, process: node });
const PhysX = await loading;

const scale = new PhysX.PxTolerancesScale();
const foundation = PhysX.CreateFoundation(
    PhysX.PHYSICS_VERSION,
    new PhysX.PxDefaultAllocator(),
    new PhysX.PxDefaultErrorCallback(),
);
const physics = PhysX.CreatePhysics(PhysX.PHYSICS_VERSION, foundation, scale);
const dispatcher = PhysX.DefaultCpuDispatcherCreate(0);

export default {
    dimensions: 3,
    precision: "f32",
    launch({ gravity, drag, dt, position, velocity, noSleep }) {
        const description = new PhysX.PxSceneDesc(scale);
        description.gravity = new PhysX.PxVec3(0, -gravity, 0);
        description.cpuDispatcher = dispatcher;
        description.filterShader = PhysX.DefaultFilterShader();
        const scene = physics.createScene(description);
        const body = physics.createRigidDynamic(
            new PhysX.PxTransform(new PhysX.PxVec3(...position), new PhysX.PxQuat(0, 0, 0, 1)),
        );
        body.setLinearDamping(drag);
        if (noSleep) body.setSleepThreshold(0);
        scene.addActor(body);
        body.setLinearVelocity(new PhysX.PxVec3(...velocity));
        return {
            step() {
                scene.simulate(dt);
                scene.fetchResults(true);
            },
            read: () => ({
                position: vector(body.getGlobalPose().p),
                velocity: vector(body.getLinearVelocity()),
            }),
            [Symbol.dispose]() {
                body.release();
                scene.release();
            },
        };
    },
} satisfies Engine;
