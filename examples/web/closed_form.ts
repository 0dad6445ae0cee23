// The formulas that people use in place of libdrag, in plain JavaScript.

/** The principal branch of Lambert's W, for -1/e <= x <= 0, by Halley's method. */
function lambertW(x: number): number {
    const p = Math.sqrt(Math.max(2 * (Math.E * x + 1), 0));
    let w = x < -0.25 ? -1 + p * (1 - p * (1 / 3 - (11 / 72) * p)) : x * (1 - x * (1 - 1.5 * x));
    for (let round = 0; round < 8 && p > 0; round++) {
        const grown = Math.exp(w);
        const off = w * grown - x;
        const step = off / (grown * (w + 1) - ((w + 2) * off) / (2 * w + 2));
        w -= step;
        if (Math.abs(step) <= 1e-6 * Math.abs(w)) break;
    }
    return w;
}

/** The speed that hits a target at `angle` under the differential equation a = g - rate * v. */
export function lambertSpeed(
    gravity: number,
    rate: number,
    height: number,
    angle: number,
    distance: number,
): number {
    const drop = height + distance * Math.tan(angle);
    if (rate === 0) return distance / Math.cos(angle) / Math.sqrt((2 * drop) / gravity);
    const share = 1 + lambertW(-Math.exp(-1 - (rate * rate * drop) / gravity));
    return drop > 0 ? (rate * distance) / (Math.cos(angle) * share) : NaN;
}

/** The low and the high angle of the textbook parabola. */
export function vacuumAngles(
    gravity: number,
    height: number,
    distance: number,
    speed: number,
): [number, number] {
    const square = speed * speed;
    const root = Math.sqrt(
        square * square - gravity * (gravity * distance * distance - 2 * height * square),
    );
    return [
        Math.atan2(square - root, gravity * distance),
        Math.atan2(square + root, gravity * distance),
    ];
}
