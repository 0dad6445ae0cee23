import { readFileSync } from "node:fs";
import HavokPhysics from "@babylonjs/havok";
import type { Engine } from "../engine.ts";

const wasm = new URL("HavokPhysics.wasm", import.meta.resolve("@babylonjs/havok"));
const havok = await HavokPhysics({ wasmBinary: new Uint8Array(readFileSync(wasm)).buffer });

export default {
    dimensions: 3,
    precision: "f32",
    launch({ gravity, drag, dt, position, velocity, noSleep }) {
        const [, world] = havok.HP_World_Create();
        const [, shape] = havok.HP_Shape_CreateSphere([0, 0, 0], 0.5);
        const [, body] = havok.HP_Body_Create();
        havok.HP_World_SetGravity(world, [0, -gravity, 0]);
        havok.HP_World_SetIdealStepTime(world, dt);
        havok.HP_Body_SetShape(body, shape);
        havok.HP_Body_SetMotionType(body, havok.MotionType.DYNAMIC);
        havok.HP_Body_SetMassProperties(body, [[0, 0, 0], 1, [0.1, 0.1, 0.1], [0, 0, 0, 1]]);
        havok.HP_Body_SetLinearDamping(body, drag);
        havok.HP_Body_SetPosition(body, [...position]);
        havok.HP_World_AddBody(world, body, false);
        havok.HP_Body_SetLinearVelocity(body, [...velocity]);
        if (noSleep)
            havok.HP_Body_SetActivationControl(body, havok.ActivationControl.ALWAYS_ACTIVE);
        return {
            step: () => void havok.HP_World_Step(world, dt),
            read: () => ({
                position: havok.HP_Body_GetPosition(body)[1],
                velocity: havok.HP_Body_GetLinearVelocity(body)[1],
            }),
            [Symbol.dispose]() {
                havok.HP_World_RemoveBody(world, body);
                havok.HP_Body_Release(body);
                havok.HP_Shape_Release(shape);
                havok.HP_World_Release(world);
            },
        };
    },
} satisfies Engine;
