// The shapes of questions and answers. Lengths and times are in the model's units, and angles in
// radians. `N` is a number in a single call, and a typed array in a batch.

export type Status =
    | "ok"
    | "unreachable"
    | "overdamped"
    | "speed-capped"
    | "out-of-range"
    | "invalid"
    | "failed"
    | "asleep";
export type Landing = "curve" | "chord" | "step";
export type Damping =
    | "subtract"
    | "divide"
    | "exponential"
    | "keep-per-step"
    | "loss-per-step"
    | "keep-per-second"
    | "loss-per-second";

/** What is left out is the model's own. */
export interface Settings {
    /** A name from `models`, or "unity". The default is "continuous". */
    model?: string;
    gravity?: number;
    /** The damping as the game shows it. */
    drag?: number;
    dt?: number;
    /** Infinity lifts the engine's cap. */
    maxSpeed?: number;
    landing?: Landing;
    damping?: Damping;
    move?: "plain" | "mean";
    substeps?: number;
    noSleep?: boolean;
    /** These two are for the model "custom". */
    dampingShare?: number;
    gravityShare?: number;
}

export interface Vector<N = number> {
    x: N;
    y: N;
    z: N;
}

/** Missing parts are 0. */
export type Direction<N = number> = Partial<Vector<N>>;

export interface Encounter<N = number> {
    /** From the muzzle, or from the barrel's pivot. */
    target: Direction<N>;
    targetVelocity?: Direction<N>;
    shooterVelocity?: Direction<N>;
    wind?: Direction<N>;
    /** The direction of gravity; by default -y. */
    down?: Direction<N>;
    /** The target accelerates evenly, or else it is a body with a gravity and a drag of its own. */
    targetAcceleration?: Direction<N>;
    targetGravity?: N;
    targetDrag?: N;
}

/** `height` is the muzzle's above the target, and `distance` is along the ground. */
export interface Questions<N = number> {
    speed: { height?: N; angle: N; distance: N };
    range: { height?: N; angle: N; speed: N; slope?: N };
    angle: { height?: N; distance: N; speed: N };
    /** One of `time`, `apex` and `angle`. */
    velocity: Partial<Encounter<N>> & { height?: N; distance?: N; time?: N; apex?: N; angle?: N };
    /** The launch is `velocity`, or `speed` at `angle`. At most one of `time`, `step` and `distance`. */
    position: {
        height?: N;
        angle?: N;
        speed?: N;
        time?: N;
        step?: N;
        distance?: N;
        start?: Direction<N>;
        velocity?: Direction<N>;
        wind?: Direction<N>;
        down?: Direction<N>;
    };
    /** `speed` for the greatest range, `distance` for the least speed, or both. */
    reach: { height?: N; speed?: N; distance?: N };
    intercept: Encounter<N> & { speed: N; barrel?: N };
}

export interface Arc<N = number, S = Status> {
    status: S;
    angle: N;
    time: N;
}

export interface Hit<N = number, S = Status> {
    status: S;
    time: N;
    /** The barrel's direction, of length 1. */
    aim: Vector<N>;
    /** What to give the body. */
    velocity: Vector<N>;
}

/** Numbers are NaN unless their status is "ok", and where they do not exist. */
export interface Answers<N = number, S = Status> {
    speed: { status: S; speed: N; time: N };
    range: { status: S; distance: N; time: N };
    angle: { low: Arc<N, S>; high: Arc<N, S> };
    /** `speed`, `angle` and `heading` are relative to the shooter. */
    velocity: { status: S; velocity: Vector<N>; speed: N; angle: N; heading: N; time: N };
    position: {
        status: S;
        position: Vector<N>;
        velocity: Vector<N>;
        time: N;
        apex: Vector<N>;
        apexTime: N;
        rest: Vector<N>;
        terminalSpeed: N;
    };
    /** The part that was not asked for is "invalid". */
    reach: { greatest: Arc<N, S> & { distance: N }; least: Arc<N, S> & { speed: N } };
    intercept: { direct: Hit<N, S>; lob: Hit<N, S> };
}

export type Problem = keyof Questions;
