// Each way of aiming, fired in the engine's steps.
import type { Column, Status, World } from "libdrag";
import { lambertSpeed, vacuumAngles } from "./closed_form.ts";
import type { Shot } from "./state.ts";

export const METHODS = {
    libdrag: "libdrag",
    lambert: "Lambert W closed form",
    textbook: "Textbook formula",
};

export interface Flight {
    method: keyof typeof METHODS;
    arc: "low" | "high";
    status: Status;
    angle: number;
    speed: number;
    /** The closest that the line through its steps comes to the target. */
    miss: number;
    x: Column;
    y: Column;
}

const MOST_STEPS = 20_000;

function distanceToSegment(shot: Shot, x0: number, y0: number, x1: number, y1: number): number {
    const [dx, dy, px, py] = [x1 - x0, y1 - y0, shot.distance - x0, shot.rise - y0];
    const share = Math.min(Math.max((px * dx + py * dy) / (dx * dx + dy * dy) || 0, 0), 1);
    return Math.hypot(px - share * dx, py - share * dy);
}

/** Until a little after it has come down past the muzzle and the target, or has passed the target. */
function fire(
    world: World,
    shot: Shot,
    angle: number,
    speed: number,
): Pick<Flight, "status" | "miss" | "x" | "y"> {
    const floor = Math.min(shot.rise, 0) - 0.04 * shot.distance;
    const past = world.position({ angle, speed, distance: 1.1 * shot.distance });
    const landing = world.range({ height: -floor, angle, speed });
    const time = Math.min(past.time || Infinity, landing.time || Infinity);
    if (!Number.isFinite(time))
        return { status: landing.status, miss: NaN, x: new Float64Array(), y: new Float64Array() };
    const steps = Math.ceil(time / world.settings.dt);
    const stride = Math.ceil(steps / MOST_STEPS);
    const step = Float64Array.from({ length: Math.ceil(steps / stride) + 1 }, (_, i) => i * stride);
    const { x, y } = world.batch("position", { angle, speed, step }).position;
    let miss = Infinity;
    for (let i = 1; i < x.length && !Number.isNaN(x[i]); i++)
        miss = Math.min(miss, distanceToSegment(shot, x[i - 1], y[i - 1], x[i], y[i]));
    return { status: "ok", miss, x, y };
}

export function flightsOf(world: World, shot: Shot): Flight[] {
    const { speed, distance } = shot;
    const height = -shot.rise;
    const { gravity } = world.settings;
    const exact = world.angle({ height, distance, speed });
    const textbook = vacuumAngles(gravity, height, distance, speed);
    return (["low", "high"] as const).flatMap((arc, index) => {
        const { angle, status } = exact[arc];
        const aims = [
            ["libdrag", angle, speed],
            ["lambert", angle, lambertSpeed(gravity, world.curve.lambda, height, angle, distance)],
            ["textbook", textbook[index], speed],
        ] as const;
        return aims.map(([method, angle, speed]): Flight => {
            const none = {
                status: method === "textbook" || status === "ok" ? "unreachable" : status,
                miss: NaN,
                x: new Float64Array(),
                y: new Float64Array(),
            } as const;
            return {
                method,
                arc,
                angle,
                speed,
                ...(Math.abs(angle) <= Math.PI / 2 && Number.isFinite(speed)
                    ? fire(world, shot, angle, speed)
                    : none),
            };
        });
    });
}
