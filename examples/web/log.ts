// A pasted log, and its fit in words.
import type { Fit, Log } from "libdrag";
import { parseNumber } from "./state.ts";

/** "Pos.X (m)" is x. Lengths are in the log's own unit, but a time must be in seconds. */
function columnOf(heading: string): keyof Log | undefined {
    if (/^\W*t(ime)?[\W_]*(ms|us|ns|milli|micro|min)/i.test(heading)) return undefined;
    const name = heading
        .toLowerCase()
        .replace(/[([].*/, "")
        .replace(/[^a-z]/g, "")
        .replace(/^(steps?|ticks?|frames?)(no|number|count|index)?$/, "step")
        .replace(/^(t|times|seconds)$/, "time")
        .replace(/^([xyz])(.+)/, "$2$1")
        .replace(/^(p|pos|position|loc|location)(?=[xyz]$)/, "")
        .replace(/^(linear)?vel(ocity)?/, "v");
    return /^(step|time|v?[xyz])$/.test(name) ? (name as keyof Log) : undefined;
}

function cellsOf(line: string, separator: string): string[] {
    if (separator === " ") return line.trim().split(/\s+/);
    const pattern = new RegExp(`(?:^|${separator})\\s*?(?:"([^"]*)"|([^${separator}]*))`, "g");
    return [...line.matchAll(pattern)].map((found) => (found[1] ?? found[2]).trim());
}

type Row = Record<string, number>;

function readRow(names: (string | undefined)[], cells: string[], line: number): Row {
    if (cells.slice(names.length).some(Boolean))
        throw new RangeError(`Line ${line} has more cells than the header.`);
    const row: Row = {};
    for (const [place, name] of names.entries()) {
        if (!name || name in row) continue;
        row[name] = parseNumber(cells[place] ?? "");
        if (!Number.isFinite(row[name]))
            throw new RangeError(
                `Line ${line}: ${name} is "${cells[place] ?? ""}", which is not a number.`,
            );
    }
    return row;
}

/** A game that logs at every drawn frame prints some steps twice. */
function repeatsLast(
    log: Record<string, number[]>,
    clock: string,
    row: Row,
    line: number,
): boolean {
    const before = log[clock].at(-1);
    if (before === undefined || row[clock] > before) return false;
    if (
        Object.keys(log).every(
            (name) => row[name] === log[name].at(-1) || (name === "time" && clock === "step"),
        )
    )
        return true;
    throw new RangeError(
        `Line ${line}: ${clock} goes from ${before} to ${row[clock]}, but must rise.`,
    );
}

/** The header is the first line that names two columns. Throws an error that names the line. */
export function readLog(text: string): { log: Log; lines: number[] } {
    const rows = text.split(/\r\n|\r|\n/);
    for (const [header, line] of rows.entries()) {
        const separator = ["\t", ";", ",", " "].find(
            (each) => cellsOf(line, each).filter(columnOf).length >= 2,
        );
        if (!separator) continue;
        const names = cellsOf(line, separator).map(columnOf);
        const clock = names.includes("step") ? "step" : "time";
        if (!names.includes(clock)) break;
        const log = Object.fromEntries(names.filter(Boolean).map((name) => [name, [] as number[]]));
        const lines: number[] = [];
        for (let row = header + 1; row < rows.length; row++) {
            const cells = cellsOf(rows[row], separator);
            if (cells.every((cell) => cell === "") || cells[0].startsWith("#")) continue;
            const read = readRow(names, cells, row + 1);
            if (repeatsLast(log, clock, read, row + 1)) continue;
            for (const name in log) log[name].push(read[name]);
            lines.push(row + 1);
        }
        return { log, lines };
    }
    throw new RangeError(
        "The log needs a header: step, or time in seconds, then x, y and perhaps z, vx, vy and vz.",
    );
}

export function fitWords(found: Fit, lines: number[]): string {
    const residual = `a residual of ${found.residual.toPrecision(2)}, where the log's rounding would leave ${found.rounding.toPrecision(2)}`;
    const gap = Math.max(0, ...found.matches.map((match) => match.gap)).toPrecision(2);
    const notes = [
        found.first > 0 &&
            `It starts at line ${lines[found.first]}, after a wait or odd first steps.`,
        found.glitch > 0 &&
            `Line ${lines[found.glitch]} lies far from the flight, and was left out.`,
        found.end < lines.length &&
            `It stops at a bounce, a landing or a rest, before line ${lines[found.end]}.`,
        !Object.values(found.down).some((part) => Math.abs(part) === 1) &&
            "The pull is along no axis: gravity is tilted, or there is a wind. Log in still air.",
        found.scatters &&
            "The rows scatter more than an engine's steps do, so the settings are rough.",
        found.matches[0]?.settings.model === "custom" &&
            "No named rule fits, so this one is measured, and holds only if the launch velocity is exact.",
        found.droppedLaunch &&
            "The launch velocity was left out, since the first steps changed it.",
        found.droppedVelocities && "The logged velocities fit no rule, and were left out.",
        found.knowsLaunch
            ? found.matches.length > 1 &&
              `The log cannot tell these apart: launched alike, they end within ${gap} of the first.`
            : "Positions alone cannot tell the order within a step, so these aim differently. Give the launch velocity to settle it.",
    ];
    return {
        found: [`It fits, with ${residual}.`, ...notes.filter(Boolean)].join(" "),
        "not-linear": `No linear rule fits: the closest has ${residual}.`,
        quadratic: `No linear rule fits: the closest has ${residual}. The drag looks quadratic, which libdrag does not model.`,
        "against-hints":
            "The drag is linear, but no rule agrees with the step or the launch velocity given. Check them, or clear them. A speed cap, a wind or an odd first step may also be the cause.",
        "too-few-rows":
            "There are too few rows in which the body moves. Log some seconds of flight.",
        unsettled:
            "This log cannot settle the rule. Log a longer flight at a slant, or more decimals.",
        "needs-dt": "Nothing in the log tells how long a step is. Give the step.",
        "between-steps": "The times are not whole steps apart. Check the step, or log its number.",
    }[found.outcome];
}
