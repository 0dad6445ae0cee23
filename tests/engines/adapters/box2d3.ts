import Box2D from "box2d3-wasm";
import { type Engine, vector } from "../engine.ts";

const box2d = await Box2D();

export default {
    dimensions: 2,
    precision: "f32",
    launch({ gravity, drag, dt, position: [x, y], velocity: [vx, vy], substeps, noSleep }) {
        const worldDef = box2d.b2DefaultWorldDef();
        worldDef.gravity.Set(0, -gravity);
        const world = box2d.b2CreateWorld(worldDef);
        const bodyDef = box2d.b2DefaultBodyDef();
        bodyDef.type = box2d.b2BodyType.b2_dynamicBody;
        bodyDef.position.Set(x, y);
        bodyDef.linearVelocity.Set(vx, vy);
        bodyDef.linearDamping = drag;
        bodyDef.enableSleep = !noSleep;
        const body = box2d.b2CreateBody(world, bodyDef);
        box2d.b2CreatePolygonShape(body, box2d.b2DefaultShapeDef(), box2d.b2MakeBox(0.5, 0.5));
        return {
            step: () => box2d.b2World_Step(world, dt, substeps ?? 4),
            read: () => ({
                position: vector(box2d.b2Body_GetPosition(body)),
                velocity: vector(box2d.b2Body_GetLinearVelocity(body)),
            }),
            [Symbol.dispose]: () => box2d.b2DestroyWorld(world),
        };
    },
} satisfies Engine;
