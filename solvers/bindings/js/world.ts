// A prepared world, and the questions that it answers.
import { checkChoice } from "./arguments.ts";
import { type Column, solveBatch } from "./batch.ts";
import { solveOne, statuses } from "./call.ts";
import { type Form, forms, type Source } from "./problems.ts";
import { readSettings, SETTINGS_NUMBERS, type WholeSettings, writeSettings } from "./settings.ts";
import type { Answers, Problem, Questions, Settings, Status } from "./types.ts";
import { c, memory, textAt } from "./wasm.ts";

/** The world that the instance holds. */
let loaded: Uint8Array | undefined;

/** Make one and keep it. It needs no freeing. */
export class World {
    /** As given, with the model's own gravity, drag, step and cap filled in. */
    readonly settings: Readonly<WholeSettings>;
    /** What every aiming question gets, unless it is "ok". */
    readonly status: Status;
    /** Every step lies on this curve; `lambda` is the rate at which velocity decays. */
    readonly curve: Readonly<{ lambda: number; fall: number; gamma: number; delta: number }>;
    readonly #bytes: Uint8Array;

    constructor(settings: Settings = {}) {
        writeSettings(settings);
        const objection = c.prepare();
        loaded = this.#bytes = memory.world.slice();
        if (objection) throw new RangeError(textAt(objection));
        const [status, lambda, fall, gamma, delta] = memory.numbers.subarray(SETTINGS_NUMBERS);
        this.settings = Object.freeze(readSettings(0));
        this.status = statuses[status];
        this.curve = Object.freeze({ lambda, fall, gamma, delta });
    }

    #load(): void {
        if (loaded !== this.#bytes) memory.world.set(this.#bytes);
        loaded = this.#bytes;
    }

    #solve(form: Form<Problem>, question: unknown): Source<number, Status> {
        this.#load();
        return solveOne(form, question);
    }

    /** The launch speed that hits a target at a given angle. */
    speed(question: Questions["speed"]): Answers["speed"] {
        return forms.speed.shape(this.#solve(forms.speed, question));
    }

    /** Where and when a shot lands. */
    range(question: Questions["range"]): Answers["range"] {
        return forms.range.shape(this.#solve(forms.range, question));
    }

    /** Both launch angles that hit a target at a given speed. */
    angle(question: Questions["angle"]): Answers["angle"] {
        return forms.angle.shape(this.#solve(forms.angle, question));
    }

    /** The launch velocity that hits a target, given the time, the apex or the elevation. */
    velocity(question: Questions["velocity"]): Answers["velocity"] {
        return forms.velocity.shape(this.#solve(forms.velocity, question));
    }

    /** A free body at a time, a step or a distance, with its apex and where it rests. */
    position(question: Questions["position"]): Answers["position"] {
        return forms.position.shape(this.#solve(forms.position, question));
    }

    /** The greatest range at a speed, and the least speed to a distance. */
    reach(question: Questions["reach"]): Answers["reach"] {
        return forms.reach.shape(this.#solve(forms.reach, question));
    }

    /** The earliest hit on a moving target, and the lob. */
    intercept(question: Questions["intercept"]): Answers["intercept"] {
        return forms.intercept.shape(this.#solve(forms.intercept, question));
    }

    /**
     * Any of the above for many shots. Each input is a typed array, or one number for all. With
     * Float32Arrays it works in float. A bad number within an array makes that shot "invalid".
     */
    batch<P extends Problem>(
        problem: P,
        question: Questions<Column | number>[P],
    ): Answers<Column, Uint8Array>[P] {
        checkChoice("problem", problem, Object.keys(forms));
        this.#load();
        return solveBatch(forms[problem], question);
    }
}
