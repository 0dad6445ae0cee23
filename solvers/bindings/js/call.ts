// One shot: its question goes into the first place of each column, and its answer comes from there.
import { ANY, checkNumber, checkObject, checkVector, refuseKey } from "./arguments.ts";
import { checkGroups, type Form, type Input, type Source } from "./problems.ts";
import type { Problem, Status } from "./types.ts";
import { CHUNK, c, memory, names } from "./wasm.ts";

/** A batch gives each status as its place in this list. */
export const statuses = names.status as readonly Status[];

const firstShot: Source<number, Status> = {
    result: (column) => memory.results[column * CHUNK],
    status: (arc) => statuses[memory.statuses[arc * CHUNK]] ?? "invalid",
};

function checkPart(name: string, axis: string, part: unknown): number {
    if (Number.isFinite(part)) return part as number;
    return part === undefined ? 0 : checkNumber(`${name}.${axis}`, part, ANY);
}

function writeVector({ key, column }: Input, value: unknown): void {
    const { x, y, z } = checkVector(key, value);
    const inputs = memory.inputs;
    inputs[column * CHUNK] = checkPart(key, "x", x);
    inputs[(column + 1) * CHUNK] = checkPart(key, "y", y);
    inputs[(column + 2) * CHUNK] = checkPart(key, "z", z);
}

/** In the world that was last loaded. A game asks alike call after call, so a form remembers the
 * order of its last question's keys, and that they went together. */
export function solveOne(form: Form<Problem>, question: unknown): Source<number, Status> {
    const asked = checkObject(form.name, question);
    const { last } = form;
    const inputs = memory.inputs;
    let given = 0;
    let place = 0;
    if (form.hasHeight) inputs[0] = 0;
    for (const key in asked) {
        let input = last.inputs[place];
        if (input === undefined || input.key !== key) {
            input = form.inputs.get(key) ?? refuseKey(form.name, key, form.inputs.keys());
            last.inputs[place] = input;
        }
        place++;
        const value = asked[key];
        if (value === undefined) continue;
        given |= input.mask;
        if (typeof value === "number" && value >= input.least && value <= input.most)
            inputs[input.column * CHUNK] = value;
        else if (input.range) inputs[input.column * CHUNK] = checkNumber(key, value, input.range);
        else writeVector(input, value);
    }
    if (given !== last.given) checkGroups(form, given);
    last.given = given;
    c.solve(form.id, 1, 1, form.hasHeight ? given | 1 : given);
    return firstShot;
}
