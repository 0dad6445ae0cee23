// A pasted log, and its fit in words.
import type { Fit, Log } from "libdrag";
import { parseNumber } from "./state.ts";

function columnOf(heading: string): keyof Log | undefined {
    const name = heading
        .toLowerCase()
        .replace(/[([].*/, "")
        .replace(/[^a-z]/g, "")
        .replace(/^pos(ition)?/, "")
        .replace(/^vel(ocity)?/, "v");
    const known = { tick: "step", frame: "step", t: "time", seconds: "time" }[name] ?? name;
    return /^(step|time|v?[xyz])$/.test(known) ? (known as keyof Log) : undefined;
}

function cellsOf(line: string, separator: string): string[] {
    const pattern = new RegExp(`(?:^|${separator})\\s*?(?:"([^"]*)"|([^${separator}]*))`, "g");
    return [...line.matchAll(pattern)].map((found) => (found[1] ?? found[2]).trim());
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
        const log = Object.fromEntries(names.filter(Boolean).map((name) => [name, [] as number[]]));
        const lines: number[] = [];
        for (let row = header + 1; row < rows.length; row++) {
            const cells = cellsOf(rows[row], separator);
            if (cells.every((cell) => cell === "") || cells[0].startsWith("#")) continue;
            if (cells.slice(names.length).some(Boolean))
                throw new RangeError(`Line ${row + 1} has more cells than the header.`);
            for (const [place, name] of names.entries()) {
                if (!name || names.indexOf(name) !== place) continue;
                const value = parseNumber(cells[place] ?? "");
                if (!Number.isFinite(value))
                    throw new RangeError(
                        `Line ${row + 1}: ${name} is "${cells[place] ?? ""}", which is not a number.`,
                    );
                log[name].push(value);
            }
            lines.push(row + 1);
        }
        return { log, lines };
    }
    throw new RangeError(
        "The log needs a header: step or time, then x, y and perhaps z, vx, vy and vz.",
    );
}

export function fitWords(found: Fit, lines: number[]): string {
    const residual = `a residual of ${found.residual.toPrecision(2)}, where the log's rounding would leave ${found.rounding.toPrecision(2)}`;
    const notes = [
        found.end < lines.length &&
            `It stops at a bounce or a landing, before line ${lines[found.end]}.`,
        found.droppedLaunch &&
            "The launch velocity was left out, since the first steps changed it.",
        found.droppedVelocities && "The logged velocities fit no rule, and were left out.",
        found.knowsLaunch
            ? found.matches.length > 1 && "The log cannot tell these apart, and they aim alike."
            : "Positions alone cannot tell the order within a step, so these aim differently. Give the launch velocity to settle it.",
    ];
    return {
        found: [`It fits, with ${residual}.`, ...notes.filter(Boolean)].join(" "),
        "not-linear": `No linear rule fits: the closest has ${residual}.`,
        quadratic: `No linear rule fits: the closest has ${residual}. The drag looks quadratic, which libdrag does not model.`,
        "against-hints":
            "The drag is linear, but no rule agrees with the step or the launch velocity given. Check them, or clear them.",
        "too-few-rows":
            "There are too few rows in which the body moves. Log some seconds of flight.",
        unsettled:
            "This log cannot settle the drag and the gravity. Log a longer flight, or more decimals.",
        "needs-dt": "Nothing in the log tells how long a step is. Give the step.",
        "between-steps": "The times are not whole steps apart. Check the step.",
    }[found.outcome];
}
