// Each problem's columns, in the order of drag_plugin.h.
import {
    ANY,
    COUNT,
    ELEVATION,
    MAGNITUDE,
    POSITIVE,
    POSITIVE_OR_ENDLESS,
    type Range,
} from "./arguments.ts";
import type { Answers, Hit, Problem, Vector } from "./types.ts";

export interface Input {
    readonly key: string;
    readonly column: number;
    /** A bit for each of its columns. */
    readonly mask: number;
    /** Any number between these is good; they are NaN if it takes more than that to tell. */
    readonly least: number;
    readonly most: number;
    /** Undefined for a vector, which takes three columns. */
    readonly range: Range | undefined;
}

/** Gives an answer's parts by their columns. */
export interface Source<N, S> {
    result(column: number): N;
    status(arc: number): S;
}

export interface Form<P extends Problem> {
    readonly id: number;
    readonly name: P;
    readonly inputs: ReadonlyMap<string, Input>;
    /** Of each group of inputs, at least `least` and at most `most` are given. */
    readonly groups: readonly { keys: string; mask: number; least: number; most: number }[];
    /** Its first input is `height`, which libdrag needs, with 0 if it is left out. */
    readonly hasHeight: boolean;
    readonly last: { inputs: Input[]; given: number };
    readonly shape: <N, S>(from: Source<N, S>) => Answers<N, S>[P];
}

const VECTOR = undefined;
const ENCOUNTER = {
    target: VECTOR,
    targetVelocity: VECTOR,
    shooterVelocity: VECTOR,
    wind: VECTOR,
    down: VECTOR,
    targetAcceleration: VECTOR,
    targetGravity: MAGNITUDE,
    targetDrag: MAGNITUDE,
};

type Group = readonly [least: number, most: number, keys: string];
const needs = (...keys: string[]): Group[] => keys.map((key) => [1, 1, key]);
const ONE_TARGET_MOTION: Group[] = [
    [0, 1, "targetAcceleration, targetGravity"],
    [0, 1, "targetAcceleration, targetDrag"],
];

function form<P extends Problem>(
    id: number,
    name: P,
    ranges: Record<string, Range | undefined>,
    groups: Group[],
    shape: Form<P>["shape"],
): Form<P> {
    const inputs = new Map<string, Input>();
    let column = 0;
    for (const [key, range] of Object.entries(ranges)) {
        const [least, most] = range && range !== COUNT ? range : [NaN, NaN];
        inputs.set(key, { key, column, mask: (range ? 1 : 7) << column, least, most, range });
        column += range ? 1 : 3;
    }
    const maskOf = (keys: string): number =>
        keys.split(", ").reduce((mask, key) => mask | (1 << (inputs.get(key) as Input).column), 0);
    return {
        id,
        name,
        inputs,
        groups: groups.map(([least, most, keys]) => ({ keys, mask: maskOf(keys), least, most })),
        hasHeight: inputs.has("height"),
        last: { inputs: [], given: -1 },
        shape,
    };
}

function vector<N>(from: Source<N, unknown>, x: number, y: number, z: number): Vector<N> {
    return { x: from.result(x), y: from.result(y), z: from.result(z) };
}

function hit<N, S>(from: Source<N, S>, arc: number): Hit<N, S> {
    const first = 7 * arc;
    return {
        status: from.status(arc),
        time: from.result(first),
        aim: vector(from, first + 1, first + 2, first + 3),
        velocity: vector(from, first + 4, first + 5, first + 6),
    };
}

export const forms: { readonly [P in Problem]: Form<P> } = {
    speed: form(
        0,
        "speed",
        { height: ANY, angle: ELEVATION, distance: POSITIVE },
        needs("angle", "distance"),
        (from) => ({ status: from.status(0), speed: from.result(0), time: from.result(1) }),
    ),
    range: form(
        1,
        "range",
        { height: ANY, angle: ELEVATION, speed: MAGNITUDE, slope: ELEVATION },
        needs("angle", "speed"),
        (from) => ({ status: from.status(0), distance: from.result(0), time: from.result(1) }),
    ),
    angle: form(
        2,
        "angle",
        { height: ANY, distance: POSITIVE, speed: MAGNITUDE },
        needs("distance", "speed"),
        (from) => ({
            low: { status: from.status(0), angle: from.result(0), time: from.result(1) },
            high: { status: from.status(1), angle: from.result(2), time: from.result(3) },
        }),
    ),
    velocity: form(
        3,
        "velocity",
        {
            height: ANY,
            distance: ANY,
            time: POSITIVE_OR_ENDLESS,
            apex: POSITIVE,
            angle: ELEVATION,
            ...ENCOUNTER,
        },
        [
            [1, 1, "time, apex, angle"],
            [0, 1, "target, distance"],
            [0, 1, "target, height"],
            ...ONE_TARGET_MOTION,
        ],
        (from) => ({
            status: from.status(0),
            velocity: vector(from, 0, 1, 4),
            speed: from.result(2),
            angle: from.result(3),
            heading: from.result(6),
            time: from.result(5),
        }),
    ),
    position: form(
        4,
        "position",
        {
            height: ANY,
            angle: ELEVATION,
            speed: MAGNITUDE,
            time: MAGNITUDE,
            step: COUNT,
            distance: MAGNITUDE,
            start: VECTOR,
            velocity: VECTOR,
            wind: VECTOR,
            down: VECTOR,
        },
        [
            [0, 1, "time, step, distance"],
            [1, 1, "velocity, speed"],
            [1, 1, "velocity, angle"],
        ],
        (from) => ({
            status: from.status(0),
            position: vector(from, 0, 1, 9),
            velocity: vector(from, 2, 3, 10),
            time: from.result(11),
            apex: vector(from, 4, 5, 13),
            apexTime: from.result(6),
            rest: vector(from, 7, 8, 14),
            terminalSpeed: from.result(12),
        }),
    ),
    reach: form(
        5,
        "reach",
        { height: ANY, speed: MAGNITUDE, distance: POSITIVE },
        [[1, 2, "speed, distance"]],
        (from) => ({
            greatest: {
                status: from.status(0),
                distance: from.result(0),
                angle: from.result(1),
                time: from.result(2),
            },
            least: {
                status: from.status(1),
                speed: from.result(3),
                angle: from.result(4),
                time: from.result(5),
            },
        }),
    ),
    intercept: form(
        6,
        "intercept",
        { speed: MAGNITUDE, ...ENCOUNTER, barrel: MAGNITUDE },
        [...needs("speed", "target"), ...ONE_TARGET_MOTION],
        (from) => ({ direct: hit(from, 0), lob: hit(from, 1) }),
    ),
};

/** Bit i of `given` is set if column i was given. A vector counts by its first column. */
export function checkGroups(of: Form<Problem>, given: number): void {
    for (const group of of.groups) {
        const mask = given & group.mask;
        if (mask === 0 && group.least > 0)
            throw new TypeError(
                `${of.name} needs ${group.keys.includes(",") ? "one of " : ""}${group.keys}`,
            );
        if (mask & (mask - 1) && group.most < 2)
            throw new TypeError(`${of.name} takes only one of ${group.keys}`);
    }
}
