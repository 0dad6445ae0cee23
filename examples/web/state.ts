// All that the page shows follows from this state, which its address holds.
import { models, type Settings, World } from "libdrag";

export interface Shot {
    speed: number;
    distance: number;
    /** Of the target above the muzzle. */
    rise: number;
}

export interface State {
    settings: Settings;
    shot: Shot;
}

/** The names of the form's fields, which are also the keys in the address. */
export const FIELDS = [
    "model",
    "drag",
    "speed",
    "distance",
    "rise",
    "gravity",
    "dt",
    "damping",
    "move",
    "substeps",
    "maxSpeed",
    "dampingShare",
    "gravityShare",
] as const;

export type Fields = Partial<Record<(typeof FIELDS)[number], string>>;

/** A decimal, with a point or a comma, or a fraction such as 1/60. NaN for anything else. */
export function parseNumber(text: string): number {
    const parts = text
        .replace(",", ".")
        .replace("\u2212", "-")
        .split("/")
        .map((part) => (part.trim() === "" ? NaN : Number(part)));
    return parts.length === 1 ? parts[0] : parts.length === 2 ? parts[0] / parts[1] : NaN;
}

/** A step as its users write it. */
export function stepText(dt: number): string {
    const rate = Math.round(1 / dt);
    return String(dt).length > 8 && 1 / rate === dt ? `1/${rate}` : String(dt);
}

export function fieldsOf(settings: Settings): Fields {
    const entries = Object.entries(settings).map(([key, value]) => [
        key,
        key === "dt" ? stepText(value) : String(value),
    ]);
    return Object.fromEntries(entries);
}

/** A shot that suits the model's units: about three seconds in the air, with some drag. */
export function exampleFor(name: string): Fields {
    const model = models.find((each) => each.name === name) ?? models[1];
    const time = model.timeUnit === "s" ? 1 : 20 * model.dt;
    // A model with no gravity of its own is given some.
    const gravity = model.gravity || (model.lengthUnit === "px" ? 300 : 9.81);
    const round = (value: number): string => String(Number(value.toPrecision(2)));
    const kept = {
        "keep-per-step": 0.995,
        "loss-per-step": 0.005,
        "keep-per-second": 0.75,
        "loss-per-second": 0.25,
    };
    const isFixed = model.drag !== 0 && model.drag !== 1;
    const drag = isFixed ? model.drag : (kept[model.damping as keyof typeof kept] ?? 0.3 / time);
    return {
        model: model.name,
        gravity: model.gravity ? undefined : String(gravity),
        drag: String(drag),
        speed: round(4.1 * gravity * time),
        distance: round(5.1 * gravity * time * time),
        rise: round(0.5 * gravity * time * time),
    };
}

/** Throws an error that names the field at fault. */
export function readState(fields: Fields): State & { world: World } {
    const numberIn = (key: keyof Fields): number => {
        const value = parseNumber(fields[key] ?? "");
        if (Number.isNaN(value))
            throw new RangeError(`${key} must be a number, but is "${fields[key] ?? ""}"`);
        return value;
    };
    const shot = {
        speed: numberIn("speed"),
        distance: numberIn("distance"),
        rise: numberIn("rise"),
    };
    const settings: Record<string, string | number> = {};
    for (const key of FIELDS) {
        if (key in shot || !fields[key]?.trim()) continue;
        settings[key] = ["model", "damping", "move"].includes(key) ? fields[key] : numberIn(key);
    }
    return { settings, shot, world: new World(settings) };
}
