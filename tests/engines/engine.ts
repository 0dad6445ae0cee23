// What every adapter offers: one free body of mass 1 in a real engine, with nothing to hit.
// Numbers are in the units of the dragbench model of the same name, and y points up.

export type Vector = readonly [x: number, y: number, z: number];

export interface Launch {
    readonly gravity: number; // a magnitude, along -y
    readonly drag: number;
    readonly dt: number;
    readonly position: Vector; // an engine in 2D ignores z
    readonly velocity: Vector;
    readonly substeps?: number; // by default the engine's own
    readonly noSleep?: boolean;
}

export interface Body extends Disposable {
    step(): void;
    read(): { position: Vector; velocity: Vector };
}

export interface Engine {
    readonly dimensions: 2 | 3;
    readonly precision: "f32" | "f64";
    launch(launch: Launch): Body;
}

export function vector(from: { x: number; y: number; z?: number }): Vector {
    return [from.x, from.y, from.z ?? 0];
}

export const npmModels = [
    "physx",
    "jolt",
    "box2d3",
    "rapier",
    "havok",
    "cannon-es",
    "matter-js",
    "phaser",
] as const;

export async function loadEngine(model: (typeof npmModels)[number]): Promise<Engine> {
    const adapter: { default: Engine } = await import(`./adapters/${model}.ts`);
    return adapter.default;
}
