// From a logged flight to settings.
import {
    ANY,
    checkChoice,
    checkKeys,
    checkNumber,
    checkVector,
    MAGNITUDE,
    POSITIVE,
    type Range,
    refuse,
} from "./arguments.ts";
import { modelNumber, readSettings, SETTINGS_NUMBERS, type WholeSettings } from "./settings.ts";
import type { Direction, Vector } from "./types.ts";
import { c, memory, names, scratch } from "./wasm.ts";

const COLUMNS = ["step", "time", "x", "y", "z", "vx", "vy", "vz"] as const;

/** Columns of one length: `step` or `time`, and at least one of `x`, `y` and `z`. */
export type Log = { [Name in (typeof COLUMNS)[number]]?: ArrayLike<number> };

/** What is known beside the log. */
export interface Hints {
    dt?: number;
    gravity?: number;
    drag?: number;
    /** At launch, on the log's axes. It settles the order within a step. */
    velocity?: Direction;
    /** The only model to try. */
    model?: string;
    up?: "x" | "y" | "z";
}

export interface Match {
    /** For `new World`. */
    settings: WholeSettings;
    /** At the first row that was fitted. */
    velocity: Vector;
    residual: number;
    /** How far it can end from the best match, launched alike. */
    gap: number;
}

export interface Fit {
    /** "unsettled": the log is too short, coarse or steep to say how another shot would fly. */
    outcome:
        | "found"
        | "not-linear"
        | "quadratic"
        | "against-hints"
        | "too-few-rows"
        | "unsettled"
        | "needs-dt"
        | "between-steps";
    /** Best first; none unless the outcome is "found". */
    matches: Match[];
    /** The rows that were fitted. A row `end` is past a bounce or a landing. */
    first: number;
    end: number;
    /** A row between them that lay far off and was left out, or 0. */
    glitch: number;
    /** Of the closest flight under linear drag, and what the log's digits alone would leave. */
    residual: number;
    rounding: number;
    down: Vector;
    /** Without this the order within a step is open, and the matches aim differently. */
    knowsLaunch: boolean;
    /** They fitted no rule, and were left out. */
    droppedLaunch: boolean;
    droppedVelocities: boolean;
    /** The rows are noisier than their digits, so the settings are rough. */
    scatters: boolean;
}

function hintNumbers(hints: Hints): number[] {
    const given = checkKeys("hints", hints, ["dt", "gravity", "drag", "velocity", "model", "up"]);
    const known = (name: string, value: unknown, range: Range): number =>
        value === undefined ? NaN : checkNumber(name, value, range);
    const launch = given.velocity === undefined ? {} : checkVector("velocity", given.velocity);
    return [
        known("dt", given.dt, POSITIVE),
        known("gravity", given.gravity, MAGNITUDE),
        known("drag", given.drag, MAGNITUDE),
        ...["x", "y", "z"].map((axis) => known(`velocity.${axis}`, launch[axis], ANY)),
        given.model === undefined ? -1 : modelNumber(given.model),
        given.up === undefined ? -1 : checkChoice("up", given.up, ["x", "y", "z"]),
    ];
}

export function fit(log: Log, hints: Hints = {}): Fit {
    checkKeys("log", log, COLUMNS);
    const logged = COLUMNS.filter((name) => log[name] !== undefined);
    if (!log.step && !log.time) throw new TypeError("log needs step or time");
    if (!log.x && !log.y && !log.z) throw new TypeError("log needs x, y or z");
    const count = (log[logged[0]] as ArrayLike<number>).length;
    for (const name of logged)
        if (typeof log[name] !== "object" || count === undefined || log[name]?.length !== count)
            refuse(`log.${name}`, `an array as long as log.${logged[0]}`, log[name]);

    const known = hintNumbers(hints);
    const columns = scratch(logged.length * count);
    for (const [place, name] of logged.entries()) {
        const values = log[name] as ArrayLike<number>;
        for (let row = 0; row < count; row++)
            columns[place * count + row] = Number.isFinite(values[row])
                ? values[row]
                : refuse(`log.${name}[${row}]`, ANY[2], values[row]);
    }
    const numbers = memory.numbers;
    numbers.set(known);
    c.fit(
        columns.byteOffset,
        count,
        logged.reduce((mask, name) => mask | (1 << COLUMNS.indexOf(name)), 0),
    );

    const [
        outcome,
        first,
        end,
        glitch,
        residual,
        rounding,
        x,
        y,
        z,
        knows,
        droppedLaunch,
        droppedVelocities,
        scatters,
        matched,
    ] = numbers;
    if (names.outcome[outcome] === "invalid")
        throw new RangeError(
            `log is bad at row ${end}: steps must be whole, steps and times must rise, and no number may pass 1e30`,
        );
    const matches = Array.from({ length: matched }, (_, index): Match => {
        const from = 14 + index * (SETTINGS_NUMBERS + 5);
        const [x, y, z, residual, gap] = numbers.subarray(from + SETTINGS_NUMBERS);
        return { settings: readSettings(from), velocity: { x, y, z }, residual, gap };
    });
    return {
        outcome: names.outcome[outcome] as Fit["outcome"],
        matches,
        first,
        end,
        glitch,
        residual,
        rounding,
        down: { x, y, z },
        knowsLaunch: !!knows,
        droppedLaunch: !!droppedLaunch,
        droppedVelocities: !!droppedVelocities,
        scatters: !!scatters,
    };
}
