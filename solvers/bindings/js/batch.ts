// Many shots in one world, from typed arrays and into them.
import {
    ANY,
    checkNumber,
    checkObject,
    checkVector,
    type Range,
    refuse,
    refuseKey,
} from "./arguments.ts";
import { checkGroups, type Form } from "./problems.ts";
import type { Answers, Problem } from "./types.ts";
import { CHUNK, c, memory } from "./wasm.ts";

export type Column = Float32Array | Float64Array;

interface Feed {
    name: string;
    column: number;
    values: Column | number;
}

function feedsOf(form: Form<Problem>, question: unknown): Feed[] {
    const feeds: Feed[] = [];
    const add = (name: string, column: number, value: unknown, range: Range): void => {
        const isColumn = value instanceof Float32Array || value instanceof Float64Array;
        if (!isColumn && typeof value !== "number")
            refuse(name, "a number, a Float64Array or a Float32Array", value);
        feeds.push({ name, column, values: isColumn ? value : checkNumber(name, value, range) });
    };
    for (const [key, value] of Object.entries(checkObject(form.name, question))) {
        const input = form.inputs.get(key) ?? refuseKey(form.name, key, form.inputs.keys());
        if (value === undefined) continue;
        if (input.range) add(key, input.column, value, input.range);
        else
            for (const [place, axis] of ["x", "y", "z"].entries()) {
                const { [axis]: part = 0 } = checkVector(key, value);
                add(`${key}.${axis}`, input.column + place, part, ANY);
            }
    }
    return feeds;
}

/** In the world that was last loaded. */
export function solveBatch<P extends Problem>(
    form: Form<P>,
    question: unknown,
): Answers<Column, Uint8Array>[P] {
    const feeds = feedsOf(form, question);
    let given = feeds.reduce((mask, feed) => mask | (1 << feed.column), 0);
    checkGroups(form, given);
    if (form.hasHeight && !(given & 1)) {
        feeds.push({ name: "height", column: 0, values: 0 });
        given |= 1;
    }
    const first = feeds.find((feed) => typeof feed.values !== "number");
    if (!first) throw new TypeError(`a batch of ${form.name} needs a typed array among its inputs`);
    const count = (first.values as Column).length;
    const narrow = first.values instanceof Float32Array;
    for (const { name, values } of feeds)
        if (
            typeof values !== "number" &&
            (values.length !== count || values instanceof Float32Array !== narrow)
        )
            throw new RangeError(`${name} must have the type and the length of ${first.name}`);

    const results = new Map<number, Column>();
    const statuses = new Map<number, Uint8Array>();
    const answer = form.shape({
        result: (column) =>
            results
                .set(column, narrow ? new Float32Array(count) : new Float64Array(count))
                .get(column) as Column,
        status: (arc) => statuses.set(arc, new Uint8Array(count)).get(arc) as Uint8Array,
    });
    const [into, from, stride] = narrow
        ? [memory.inputs32, memory.results32, 2 * CHUNK]
        : [memory.inputs, memory.results, CHUNK];
    for (const { column, values } of feeds)
        if (typeof values === "number") into.fill(values, column * stride, column * stride + CHUNK);
    for (let done = 0; done < count; done += CHUNK) {
        const size = Math.min(CHUNK, count - done);
        for (const { column, values } of feeds)
            if (typeof values !== "number")
                into.set(values.subarray(done, done + size), column * stride);
        c.solve(form.id, narrow ? 0 : 1, size, given);
        for (const [column, values] of results)
            values.set(from.subarray(column * stride, column * stride + size), done);
        for (const [arc, values] of statuses)
            values.set(memory.statuses.subarray(arc * CHUNK, arc * CHUNK + size), done);
    }
    return answer;
}
