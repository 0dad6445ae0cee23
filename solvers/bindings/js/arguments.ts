// Checks on what callers pass. Each error names the argument.

/** What a number may be, and those words. */
export type Range = readonly [least: number, most: number, words: string];

const LARGEST = Number.MAX_VALUE;
export const ANY: Range = [-LARGEST, LARGEST, "a finite number"];
export const MAGNITUDE: Range = [0, LARGEST, "a finite number, 0 or more"];
export const POSITIVE: Range = [Number.MIN_VALUE, LARGEST, "a finite number above 0"];
export const POSITIVE_OR_ENDLESS: Range = [Number.MIN_VALUE, Infinity, "above 0, or Infinity"];
export const ELEVATION: Range = [-Math.PI / 2, Math.PI / 2, "in radians, from -PI/2 to PI/2"];
export const SHARE: Range = [0, 1, "from 0 to 1"];
export const COUNT: Range = [0, Number.MAX_SAFE_INTEGER, "a whole number, 0 or more"];

function shown(value: unknown): string {
    return typeof value === "string"
        ? JSON.stringify(value)
        : Array.isArray(value)
          ? "an array"
          : String(value);
}

export function refuse(name: string, expected: string, value: unknown): never {
    const Kind = typeof value === "number" ? RangeError : TypeError;
    throw new Kind(`${name} must be ${expected}, but is ${shown(value)}`);
}

export function checkNumber(name: string, value: unknown, range: Range): number {
    if (
        typeof value === "number" &&
        value >= range[0] &&
        value <= range[1] &&
        (range !== COUNT || Number.isInteger(value))
    )
        return value;
    return refuse(name, range[2], value);
}

export function checkChoice(name: string, value: unknown, choices: readonly string[]): number {
    const index = choices.indexOf(value as string);
    return index >= 0 ? index : refuse(name, `one of ${choices.join(", ")}`, value);
}

export function checkObject(name: string, value: unknown): Record<string, unknown> {
    if (
        typeof value !== "object" ||
        value === null ||
        Array.isArray(value) ||
        ArrayBuffer.isView(value)
    )
        refuse(name, "an object", value);
    return value as Record<string, unknown>;
}

export function refuseKey(name: string, key: string, known: Iterable<string>): never {
    throw new TypeError(`${name} has no ${JSON.stringify(key)}; it takes ${[...known].join(", ")}`);
}

/** An object with no key but those known. */
export function checkKeys(
    name: string,
    value: unknown,
    known: readonly string[],
): Record<string, unknown> {
    const object = checkObject(name, value);
    for (const key in object) if (!known.includes(key)) refuseKey(name, key, known);
    return object;
}

/** Any object with x, y or z will do, as engines' own vectors have more members. */
export function checkVector(name: string, value: unknown): Record<string, unknown> {
    const vector = checkObject(name, value);
    if (vector.x === undefined && vector.y === undefined && vector.z === undefined)
        refuse(name, "a vector with x, y or z", value);
    return vector;
}
