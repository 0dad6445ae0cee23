// Settings to and from the flat numbers of exports.c.
import {
    COUNT,
    checkChoice,
    checkKeys,
    checkNumber,
    MAGNITUDE,
    POSITIVE,
    POSITIVE_OR_ENDLESS,
    refuse,
    SHARE,
} from "./arguments.ts";
import type { Damping, Settings } from "./types.ts";
import { c, memory, names, textAt } from "./wasm.ts";

const KEYS = [
    "model",
    "landing",
    "damping",
    "move",
    "substeps",
    "noSleep",
    "gravity",
    "drag",
    "dt",
    "maxSpeed",
    "dampingShare",
    "gravityShare",
] as const;
const CHOICES = [names.model, names.landing, names.damping, names.move];
const RANGES = {
    substeps: COUNT,
    gravity: MAGNITUDE,
    drag: MAGNITUDE,
    dt: POSITIVE,
    maxSpeed: POSITIVE_OR_ENDLESS,
    dampingShare: SHARE,
    gravityShare: MAGNITUDE,
};

export const SETTINGS_NUMBERS = KEYS.length;

export type WholeSettings = Settings &
    Required<Pick<Settings, "model" | "gravity" | "drag" | "dt">>;

export function modelNumber(name: unknown): number {
    return checkChoice("model", name === "unity" ? "physx" : name, names.model);
}

export function writeSettings(settings: Settings): void {
    const given = checkKeys("settings", settings, KEYS);
    const model = modelNumber(given.model ?? "continuous");
    const numbers = memory.numbers;
    c.describe(model, 0);
    if (given.damping !== undefined && given.damping !== models[model].damping)
        numbers[KEYS.indexOf("drag")] = NaN;
    KEYS.forEach((key, index) => {
        const value = given[key];
        if (value === undefined || key === "model") return;
        if (index < CHOICES.length) numbers[index] = checkChoice(key, value, CHOICES[index]);
        else if (key in RANGES)
            numbers[index] = checkNumber(key, value, RANGES[key as keyof typeof RANGES]);
        else
            numbers[index] =
                typeof value === "boolean" ? +value : refuse(key, "true or false", value);
    });
}

/** Leaves out what is the model's own, but for the gravity, the drag and the step. */
export function readSettings(from: number): WholeSettings {
    const settings: Record<string, unknown> = {};
    KEYS.forEach((key, index) => {
        const value = memory.numbers[from + index];
        if (value !== 0 || ["model", "gravity", "drag", "dt"].includes(key))
            settings[key] = CHOICES[index]?.[value] ?? (key === "noSleep" || value);
    });
    return settings as unknown as WholeSettings;
}

export interface Model {
    readonly name: string;
    readonly summary: string;
    readonly lengthUnit: string;
    readonly timeUnit: string;
    readonly order: string;
    readonly damping: Damping;
    /** Its defaults. */
    readonly gravity: number;
    readonly drag: number;
    readonly dt: number;
}

export const models: readonly Model[] = names.model.map((name, model) => {
    const [summary, lengthUnit, timeUnit, order, damping] = [0, 1, 2, 3, 4].map((part) =>
        textAt(c.describe(model, part)),
    );
    const { gravity, drag, dt } = readSettings(0);
    return {
        name,
        summary,
        lengthUnit,
        timeUnit,
        order,
        damping: damping as Damping,
        gravity,
        drag,
        dt,
    };
});
