// Ties the form, the address, the drawing and the fit together.
import { fit, type Match, models } from "libdrag";
import { WRITERS } from "./code.ts";
import { draw, type View, viewOf } from "./drawing.ts";
import { type Flight, flightsOf, METHODS } from "./flights.ts";
import { fitWords, readLog } from "./log.ts";
import {
    exampleFor,
    FIELDS,
    type Fields,
    fieldsOf,
    parseNumber,
    readState,
    stepText,
} from "./state.ts";

function byId<Kind = HTMLElement>(id: string): Kind {
    return document.getElementById(id) as Kind;
}

const field = (id: string): HTMLInputElement => byId(id);
const short = (value: number, digits = 3): string => String(Number(value.toPrecision(digits)));

const REASONS: Record<string, string> = {
    unreachable: "out of reach",
    overdamped: "one step's damping stops the body",
    "speed-capped": "the engine's speed cap would act",
    asleep: "the body falls asleep first",
    invalid: "needs gravity",
    "out-of-range": "too large or too small to answer",
};

let view: View | undefined;
/** About the address that was opened, until a field changes. */
let notice = "";
let isDragging = false;
/** Browsers refuse to change the address as often as a key repeats. */
let isKeyHeld = false;

function readFields(): Fields {
    return Object.fromEntries(
        FIELDS.map((key) => [key, field(key).value]).filter(([, value]) => value !== ""),
    );
}

function writeFields(fields: Fields): void {
    for (const key of FIELDS) field(key).value = fields[key] ?? "";
}

function addRow(body: HTMLTableSectionElement, cells: (string | Node)[]): HTMLTableRowElement {
    const row = body.insertRow();
    for (const cell of cells) row.insertCell().append(cell);
    return row;
}

function lengthText(length: number, unit: string): string {
    const shown = Number(length.toFixed(6));
    return unit === "m" && shown < 1 ? `${short(shown * 1000, 2)} mm` : `${short(shown)} ${unit}`;
}

function showMisses(flights: Flight[], unit: string): void {
    const body = byId<HTMLTableSectionElement>("misses");
    body.replaceChildren();
    for (const [method, label] of Object.entries(METHODS)) {
        const cells = flights
            .filter((flight) => flight.method === method)
            .map((flight) => {
                if (flight.status !== "ok") return REASONS[flight.status] ?? flight.status;
                const cell = document.createElement("span");
                const miss = cell.appendChild(document.createElement("strong"));
                miss.textContent = lengthText(flight.miss, unit);
                cell.append(
                    `${((flight.angle * 180) / Math.PI).toFixed(2)}° at ${short(flight.speed, 4)}`,
                );
                return cell;
            });
        addRow(body, [label, ...cells]).className = method;
    }
}

function showModel(name: string | undefined): string {
    const model = models.find((each) => each.name === name) ?? models[0];
    field("gravity").placeholder = String(model.gravity);
    field("dt").placeholder = stepText(model.dt);
    for (const label of document.querySelectorAll<HTMLElement>("[data-unit]"))
        label.textContent = (label.dataset.unit ?? "")
            .replace("L", model.lengthUnit)
            .replace("T", model.timeUnit);
    for (const share of document.querySelectorAll<HTMLElement>(".custom"))
        share.hidden = model.name !== "custom";
    return model.lengthUnit;
}

function render(): void {
    const fields = readFields();
    const unit = showModel(fields.model);
    const scene = byId("scene");
    if (!isDragging && !isKeyHeld)
        history.replaceState(null, "", `#${new URLSearchParams(fields)}`);
    try {
        const state = readState(fields);
        const flights = flightsOf(state.world, state.shot);
        if (!isDragging || !view)
            view = viewOf(flights, state.shot, scene.clientWidth, scene.clientHeight);
        draw(byId("layer"), view, flights, unit);
        byId("target").style.left = `${view.left + view.scale * state.shot.distance}px`;
        byId("target").style.top = `${view.base - view.scale * state.shot.rise}px`;
        showMisses(flights, unit);
        for (const [language, write] of Object.entries(WRITERS))
            byId(language).textContent = write(state);
        byId("fault").textContent = notice;
    } catch (error) {
        byId("fault").textContent = (error as Error).message;
    }
    document.body.classList.toggle("faulty", byId("fault").textContent !== notice);
}

function moveTarget(distance: number, rise: number): void {
    if (!view || !Number.isFinite(distance + rise)) return;
    const decimals = Math.min(Math.max(Math.ceil(Math.log10(view.scale)), 0), 20);
    field("distance").value = String(Number(Math.max(distance, 8 / view.scale).toFixed(decimals)));
    field("rise").value = String(Number(rise.toFixed(decimals)));
    render();
}

function followPointer(event: PointerEvent): void {
    if (!isDragging || !view) return;
    const box = byId("scene").getBoundingClientRect();
    const x = Math.min(Math.max(event.clientX - box.left, 0), box.width);
    const y = Math.min(Math.max(event.clientY - box.top, 0), box.height);
    moveTarget((x - view.left) / view.scale, (view.base - y) / view.scale);
}

function followKey(event: KeyboardEvent): void {
    const move = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowDown: [0, -1], ArrowUp: [0, 1] }[
        event.key
    ];
    if (!move || !view) return;
    event.preventDefault();
    isKeyHeld = event.repeat;
    const length = (event.shiftKey ? 40 : 8) / view.scale;
    moveTarget(
        parseNumber(field("distance").value) + move[0] * length,
        parseNumber(field("rise").value) + move[1] * length,
    );
}

/** Keeps the shot if the new model has the old one's units. */
function changeWorld(world: Fields, before: string | undefined): void {
    const unitsOf = (name: string | undefined): string | undefined =>
        models
            .filter((each) => each.name === name)
            .map((each) => each.lengthUnit + each.timeUnit)[0];
    const { speed, distance, rise } =
        unitsOf(before) === unitsOf(world.model) ? readFields() : exampleFor(world.model ?? "");
    writeFields({ ...world, speed, distance, rise });
    render();
}

function showMatch(body: HTMLTableSectionElement, { settings }: Match): void {
    const use = document.createElement("button");
    use.textContent = "Use";
    use.ariaLabel = `Use ${settings.model}`;
    use.addEventListener("click", () => {
        changeWorld(fieldsOf(settings), field("model").value);
        field("model").focus();
    });
    const rule = [settings.model, settings.damping, settings.move].filter(Boolean).join(", ");
    addRow(body, [
        rule,
        short(settings.drag, 7),
        short(settings.gravity, 7),
        stepText(settings.dt),
        use,
    ]);
}

function fitLog(): void {
    const body = byId<HTMLTableSectionElement>("matches");
    const hint = (id: string): number | undefined =>
        field(id).value.trim() ? parseNumber(field(id).value) : undefined;
    body.replaceChildren();
    try {
        const velocity = { x: hint("vx0"), y: hint("vy0"), z: hint("vz0") };
        const { log, lines } = readLog(field("log").value);
        const found = fit(log, {
            dt: hint("log-dt"),
            velocity: Object.values(velocity).some((part) => part !== undefined)
                ? velocity
                : undefined,
        });
        byId("fitted").textContent = fitWords(found, lines);
        for (const match of found.matches) showMatch(body, match);
    } catch (error) {
        byId("fitted").textContent = field("log").value.trim() ? (error as Error).message : "";
    }
    byId("match-table").hidden = body.rows.length === 0;
}

function openAddress(): void {
    const given: Fields = Object.fromEntries(new URLSearchParams(location.hash.slice(1)));
    const example = exampleFor(given.model ?? "physx");
    // The page leaves an empty field out of its own addresses, so only a partial one is filled in.
    const isWhole = given.model && given.speed && given.distance && given.rise;
    writeFields({ ...(isWhole ? {} : example), ...given, model: example.model });
    const unknown = (["model", "damping", "move"] as const).filter(
        (key) => given[key] && ![field(key).value, "unity", "plain"].includes(given[key]),
    );
    notice = unknown.map((key) => `The address has an unknown ${key}, "${given[key]}".`).join(" ");
    render();
}

function start(): void {
    const target = byId("target");
    for (const each of models)
        byId<HTMLSelectElement>("model").add(
            new Option(`${each.name}: ${each.summary}`, each.name),
        );
    byId("shot").addEventListener("input", (event) => {
        notice = "";
        if (event.target === field("model")) {
            const example = exampleFor(field("model").value);
            changeWorld(
                { model: example.model, drag: example.drag, gravity: example.gravity },
                new URLSearchParams(location.hash.slice(1)).get("model") ?? undefined,
            );
        } else render();
    });
    target.addEventListener("pointerdown", (event) => {
        isDragging = true;
        target.setPointerCapture(event.pointerId);
    });
    target.addEventListener("pointermove", followPointer);
    target.addEventListener("lostpointercapture", () => {
        isDragging = false;
        render();
    });
    target.addEventListener("keydown", followKey);
    for (const release of ["keyup", "blur"])
        target.addEventListener(release, () => {
            isKeyHeld = false;
            render();
        });
    // A fit takes long enough to be felt, so it waits for a pause in the typing.
    let pause: ReturnType<typeof setTimeout> | undefined;
    byId("fit").addEventListener("input", () => {
        clearTimeout(pause);
        pause = setTimeout(fitLog, 200);
    });
    addEventListener("hashchange", openAddress);
    openAddress();
    new ResizeObserver(render).observe(byId("scene"));
}

start();
