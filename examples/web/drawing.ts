// The flights as SVG, drawn in pixels so that text and lines keep their size on a phone.
import type { Flight } from "./flights.ts";
import type { Shot } from "./state.ts";

/** A point is drawn at (left + scale * x, base - scale * y). */
export interface View {
    scale: number;
    left: number;
    base: number;
    width: number;
    height: number;
}

const MARGIN = { left: 44, right: 24, top: 26, bottom: 30 };

export function viewOf(flights: Flight[], shot: Shot, width: number, height: number): View {
    let top = Math.max(shot.rise, 0.2 * shot.distance);
    for (const flight of flights)
        if (flight.method === "libdrag") for (const y of flight.y) top = Math.max(top, y || 0);
    // The lob of a fast shot goes so high that it would shrink the target into the muzzle.
    top = Math.min(top, 2.5 * Math.hypot(shot.distance, shot.rise));
    const bottom = Math.min(shot.rise, 0) - 0.04 * shot.distance;
    const across = width - MARGIN.left - MARGIN.right;
    const scale = Math.min(
        across / (1.25 * shot.distance),
        (height - MARGIN.top - MARGIN.bottom) / (1.05 * top - bottom),
    );
    return {
        scale,
        left: MARGIN.left,
        base: height - MARGIN.bottom + scale * bottom,
        width,
        height,
    };
}

function add(
    parent: Element,
    name: string,
    attributes: Record<string, string | number>,
    text = "",
): void {
    const made = document.createElementNS("http://www.w3.org/2000/svg", name);
    for (const [key, value] of Object.entries(attributes)) made.setAttribute(key, String(value));
    made.textContent = text;
    parent.append(made);
}

function drawGrid(layer: Element, view: View, unit: string): void {
    const decade = 10 ** Math.floor(Math.log10(60 / view.scale));
    const gap = ([1, 2, 5, 10].find((factor) => factor * decade * view.scale >= 60) ?? 10) * decade;
    const label = (count: number): string => String(Number((count * gap).toPrecision(6)));
    const floor = view.height - MARGIN.bottom;
    for (
        let count = 0, x = view.left;
        x < view.width - 12;
        x = view.left + ++count * gap * view.scale
    ) {
        add(layer, "path", { class: count ? "grid" : "axis", d: `M${x},0V${floor}` });
        add(
            layer,
            "text",
            { x, y: floor + 18, "text-anchor": "middle" },
            count ? label(count) : `0 ${unit}`,
        );
    }
    for (
        let count = Math.ceil((view.base - floor) / (gap * view.scale));
        view.base - count * gap * view.scale > 8;
        count++
    ) {
        const y = view.base - count * gap * view.scale;
        add(layer, "path", {
            class: count ? "grid" : "axis",
            d: `M${view.left},${y}H${view.width}`,
        });
        add(layer, "text", { x: view.left - 6, y: y + 4, "text-anchor": "end" }, label(count));
    }
}

function drawFlight(layer: Element, view: View, flight: Flight): void {
    const points: string[] = [];
    for (let i = 0; i < flight.x.length && !Number.isNaN(flight.x[i]); i++)
        points.push(
            `${(view.left + view.scale * flight.x[i]).toFixed(1)},${(view.base - view.scale * flight.y[i]).toFixed(1)}`,
        );
    if (points.length === 0) return;
    add(layer, "path", { class: `flight ${flight.method}`, d: `M${points.join("L")}` });
    if (flight.method === "libdrag")
        add(layer, "path", { class: "steps", d: `M${points.join("h0M")}h0` });
}

export function draw(layer: Element, view: View, flights: Flight[], unit: string): void {
    layer.replaceChildren();
    if (!(view.scale > 0 && view.scale < 1e12)) return;
    drawGrid(layer, view, unit);
    for (const method of ["textbook", "libdrag", "lambert"])
        for (const flight of flights) if (flight.method === method) drawFlight(layer, view, flight);
}
