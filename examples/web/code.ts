// The page's shot as code to paste.
import type { Settings } from "libdrag";
import { type State, stepText } from "./state.ts";

function constant(name: string): string {
    return name.toUpperCase().replaceAll("-", "_");
}

function pascal(name: string): string {
    const words = name.replace(/(^|-)(.)/g, (_, _dash, letter: string) => letter.toUpperCase());
    return words.replace("Physx", "PhysX").replace("2d", "2D");
}

/** A line for each setting but the model. `spell` writes a named choice, and `endless` is infinity. */
function assignments(
    settings: Settings,
    key: (name: string) => string,
    spell: (kind: string, choice: string) => string,
    endless: string,
): string[] {
    const text = (name: string, value: string | number): string =>
        typeof value === "string"
            ? spell(name, value)
            : name === "dt"
              ? stepText(value).replace("1/", "1.0 / ")
              : value === Infinity
                ? endless
                : String(value);
    return Object.entries(settings)
        .filter(([name]) => name !== "model")
        .map(([name, value]) => `settings.${key(name)} = ${text(name, value)};`);
}

function inC({ settings, shot }: State): string {
    const snake = (name: string): string =>
        name.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`);
    return [
        '#include <math.h>\n#include <stdio.h>\n\n#include "drag.h" /* the single header; or else drag_aim.h */\n\nint main(void) {',
        ...[
            `drag_settings settings = drag_default_settings(DRAG_${constant(settings.model ?? "continuous")});`,
            ...assignments(
                settings,
                snake,
                (kind, choice) => constant(`drag-${kind}-${choice}`),
                "INFINITY",
            ),
            "drag_world world;",
            "drag_prepare(&world, &settings);",
            "drag_arc low, high;",
            `if (drag_angle(&world, ${0 - shot.rise}, ${shot.distance}, ${shot.speed}, &low, &high) == DRAG_OK)`,
            '    printf("%.17g %.17g\\n", low.angle, high.angle);',
        ].map((line) => `    ${line}`),
        "}",
    ].join("\n");
}

function inCSharp({ settings, shot }: State): string {
    return [
        `var settings = Drag.Settings.Default(Drag.Model.${pascal(settings.model ?? "continuous")});`,
        ...assignments(
            settings,
            (name) => name,
            (kind, choice) => `Drag.${pascal(kind)}.${pascal(choice)}`,
            "double.PositiveInfinity",
        ),
        "var world = new Drag.World(settings);",
        "Drag.PreciseArc low, high;",
        `if (world.Angle(${0 - shot.rise}, ${shot.distance}, ${shot.speed}, out low, out high) == Drag.Status.Ok)`,
        '    System.Console.WriteLine("{0:R} {1:R}", low.angle, high.angle);',
    ].join("\n");
}

function inJavaScript({ settings, shot }: State): string {
    const members = Object.entries(settings).map(
        ([name, value]) =>
            `${name}: ${typeof value === "string" ? JSON.stringify(value) : name === "dt" ? stepText(value).replace("/", " / ") : value}`,
    );
    return [
        'import { World } from "libdrag";\n',
        `const world = new World({ ${members.join(", ")} });`,
        `const { low, high } = world.angle({ height: ${0 - shot.rise}, distance: ${shot.distance}, speed: ${shot.speed} });`,
        "console.log(low.angle, high.angle);",
    ].join("\n");
}

export const WRITERS = { c: inC, csharp: inCSharp, javascript: inJavaScript };
