import loadJolt from "jolt-physics";
import type { Engine, Vector } from "../engine.ts";

const Jolt = await loadJolt();

function components(from: { GetX(): number; GetY(): number; GetZ(): number }): Vector {
    return [from.GetX(), from.GetY(), from.GetZ()];
}

function oneLayer(): InstanceType<typeof Jolt.JoltSettings> {
    const settings = new Jolt.JoltSettings();
    const pairs = new Jolt.ObjectLayerPairFilterTable(1);
    const layers = new Jolt.BroadPhaseLayerInterfaceTable(1, 1);
    layers.MapObjectToBroadPhaseLayer(0, new Jolt.BroadPhaseLayer(0));
    settings.mObjectLayerPairFilter = pairs;
    settings.mBroadPhaseLayerInterface = layers;
    settings.mObjectVsBroadPhaseLayerFilter = new Jolt.ObjectVsBroadPhaseLayerFilterTable(
        layers,
        1,
        pairs,
        1,
    );
    return settings;
}

export default {
    dimensions: 3,
    precision: "f32",
    launch({ gravity, drag, dt, position, velocity, substeps, noSleep }) {
        const jolt = new Jolt.JoltInterface(oneLayer());
        jolt.GetPhysicsSystem().SetGravity(new Jolt.Vec3(0, -gravity, 0));
        const settings = new Jolt.BodyCreationSettings(
            new Jolt.SphereShape(0.5),
            new Jolt.RVec3(...position),
            new Jolt.Quat(0, 0, 0, 1),
            Jolt.EMotionType_Dynamic,
            0,
        );
        settings.mLinearDamping = drag;
        settings.mAllowSleeping = !noSleep;
        const bodies = jolt.GetPhysicsSystem().GetBodyInterface();
        const body = bodies.CreateBody(settings);
        bodies.AddBody(body.GetID(), Jolt.EActivation_Activate);
        bodies.SetLinearVelocity(body.GetID(), new Jolt.Vec3(...velocity));
        return {
            step: () => jolt.Step(dt, substeps ?? 1),
            read: () => ({
                position: components(body.GetPosition()),
                velocity: components(body.GetLinearVelocity()),
            }),
            [Symbol.dispose]: () => Jolt.destroy(jolt),
        };
    },
} satisfies Engine;
