// The one instance of libdrag, and its buffers. exports.c is the other side.
import fused from "fused.wasm";
import portable from "portable.wasm";

interface Exports {
    memory: { buffer: ArrayBuffer; grow(pages: number): number };
    start(): number;
    name(list: number, index: number): number;
    describe(model: number, part: number): number;
    prepare(): number;
    solve(problem: number, precision: number, count: number, given: number): void;
    fit(columns: number, count: number, given: number): void;
    fuses(one: number): number;
    radians(degrees: number): number;
}

function instantiate(base64: string): Exports | undefined {
    const text = atob(base64);
    const binary = new Uint8Array(text.length);
    for (let i = 0; i < text.length; i++) binary[i] = text.charCodeAt(i);
    if (!WebAssembly.validate(binary)) return undefined;
    return new WebAssembly.Instance(new WebAssembly.Module(binary)).exports as unknown as Exports;
}

// Both give the same bits. The second does each multiply-add in software, in thrice the time.
const quick = instantiate(fused);
export const c = quick?.fuses(1) ? quick : (instantiate(portable) as Exports);

/** Shots in one call. Each column has room for as many doubles. */
export const CHUNK = 256;

const [world, worldSize, inputs, results, statuses, numbers] = new Uint32Array(
    c.memory.buffer,
    c.start(),
    6,
);

function view() {
    const buffer = c.memory.buffer;
    return {
        world: new Uint8Array(buffer, world, worldSize),
        inputs: new Float64Array(buffer, inputs),
        results: new Float64Array(buffer, results),
        inputs32: new Float32Array(buffer, inputs),
        results32: new Float32Array(buffer, results),
        statuses: new Uint8Array(buffer, statuses),
        numbers: new Float64Array(buffer, numbers),
    };
}

export let memory = view();

const scratchStart = c.memory.buffer.byteLength;

/** Room for so many doubles, until the next call. */
export function scratch(count: number): Float64Array {
    const missing = scratchStart + 8 * count - c.memory.buffer.byteLength;
    if (missing > 0) {
        c.memory.grow(Math.ceil(missing / 65536));
        memory = view();
    }
    return new Float64Array(c.memory.buffer, scratchStart, count);
}

export function textAt(address: number): string {
    const bytes = new Uint8Array(c.memory.buffer, address);
    return new TextDecoder().decode(bytes.subarray(0, bytes.indexOf(0)));
}

function listed(list: number): readonly string[] {
    const found: string[] = [];
    while (c.name(list, found.length)) found.push(textAt(c.name(list, found.length)));
    return Object.freeze(found);
}

export const names = {
    model: listed(0),
    landing: listed(1),
    damping: listed(2),
    move: listed(3),
    status: listed(4),
    outcome: listed(5),
    version: listed(6),
};
