// libdrag for JavaScript: exact aiming under linear drag, as game engines step it.
import { ANY, checkNumber } from "./arguments.ts";
import { c, names } from "./wasm.ts";

export type { Column } from "./batch.ts";
export { statuses } from "./call.ts";
export { type Fit, fit, type Hints, type Log, type Match } from "./fit.ts";
export { type Model, models, type WholeSettings } from "./settings.ts";
export type * from "./types.ts";
export { World } from "./world.ts";

export const version: string = names.version[0];

/** Degrees to the nearest radians; within 90 the result is a valid angle. */
export function radians(degrees: number): number {
    return c.radians(checkNumber("degrees", degrees, ANY));
}
