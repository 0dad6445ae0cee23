// Sorting, filtering and comparing. The page reads in full without any of it.

const FILTERED_FROM_ROWS = 8;

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @param {(Node | string)[]} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
function element(tag, properties, ...children) {
    const made = Object.assign(document.createElement(tag), properties);
    made.append(...children);
    return made;
}

/** @type {(cell: HTMLElement) => number} */
const numberIn = (cell) => Number(cell.dataset.value);

/** @type {(cell: HTMLElement) => Node[]} */
const copyOf = (cell) => [...cell.cloneNode(true).childNodes];

/** @type {(table: HTMLTableElement) => HTMLTableCellElement[]} */
const headingsOf = (table) => [...table.rows[0].cells];

/**
 * Cells with no number go last, in either direction.
 * @type {(a: HTMLElement, b: HTMLElement, direction: number) => number}
 */
function compareCells(a, b, direction) {
    const [first, second] = [numberIn(a), numberIn(b)];
    if (!a.matches(".n")) return direction * a.textContent.localeCompare(b.textContent);
    if (Number.isNaN(first) || Number.isNaN(second))
        return Number(Number.isNaN(first)) - Number(Number.isNaN(second));
    return direction * (Number(first > second) - Number(first < second));
}

/** @type {(table: HTMLTableElement) => void} */
function addSorting(table) {
    headingsOf(table).forEach((heading, column) => {
        const onclick = () => {
            const direction = heading.ariaSort === "ascending" ? -1 : 1;
            for (const other of headingsOf(table)) other.ariaSort = null;
            heading.ariaSort = direction > 0 ? "ascending" : "descending";
            const rows = [...table.tBodies[0].rows];
            rows.sort((a, b) => compareCells(a.cells[column], b.cells[column], direction));
            table.tBodies[0].append(...rows);
        };
        heading.append(element("button", { title: "Sort", onclick }, ...heading.childNodes));
    });
}

/**
 * A row stays if it has words that start with all those of any one part between commas.
 * @type {(table: HTMLTableElement) => void}
 */
function addFilter(table) {
    const examples = new Set([...table.tBodies[0].rows].map((row) => row.cells[0].textContent));
    const placeholder = `Filter rows, as in: ${[...examples].slice(0, 2).join(", ")}`;
    const box = element("input", { type: "search", placeholder, ariaLabel: placeholder });
    box.oninput = () => {
        const parts = box.value
            .toLowerCase()
            .split(",")
            .filter((part) => part.trim());
        for (const row of table.tBodies[0].rows) {
            const text = [...row.cells]
                .map((cell) => ` ${cell.textContent.toLowerCase()}`)
                .join("");
            const matches = parts.some((part) =>
                part.split(" ").every((word) => text.includes(` ${word}`)),
            );
            row.hidden = parts.length > 0 && !matches;
        }
    };
    table.before(box);
}

/** @type {(first: number, second: number) => string} */
function ratioText(first, second) {
    if (first === second) return "the same";
    const ratio = Math.max(first / second, second / first);
    if (Number.isNaN(ratio)) return "–";
    if (ratio < 1.05) return "about the same";
    const times = ratio < 1e6 ? `${Number(ratio.toPrecision(2))} times` : "far";
    return `${times} ${second > first ? "more" : "less"}`;
}

/**
 * The columns before that of the rivals choose a task, and those after it are compared.
 * @type {(table: HTMLTableElement, rivals: number) => HTMLElement}
 */
function comparer(table, rivals) {
    const headings = headingsOf(table);
    const rows = [...table.tBodies[0].rows];
    const columns = [...Array(rivals + 1).keys(), rivals];
    const menus = columns.map(() => element("select", { onchange: update }));
    const labels = menus.map((menu, i) =>
        element("label", {}, i > rivals ? "against" : headings[i].textContent, menu),
    );
    const shown = element("table", { className: "narrow" });

    /** @type {(menu: number, among: HTMLTableRowElement[]) => HTMLTableRowElement[]} */
    function choose(menu, among) {
        const texts = among.map((row) => row.cells[columns[menu]].textContent);
        const choices = [...new Set(texts)];
        const usual = choices.find(
            (text) => menu <= rivals || !text.startsWith(menus[rivals].value),
        );
        const chosen = choices.includes(menus[menu].value) ? menus[menu].value : usual;
        menus[menu].replaceChildren(...choices.map((text) => new Option(text, text)));
        menus[menu].value = chosen ?? choices.at(-1) ?? "";
        return among.filter((_, i) => texts[i] === menus[menu].value);
    }

    /** @type {() => void} */
    function update() {
        const task = columns.slice(0, rivals).reduce((among, menu) => choose(menu, among), rows);
        const pair = [choose(rivals, task)[0].cells, choose(rivals + 1, task)[0].cells];
        const lines = headings.slice(rivals).map((heading, i) => {
            const tag = i === 0 ? "th" : "td";
            const cells = pair.map((side) => side[rivals + i]);
            const ratio =
                i === 0 ? "the second" : ratioText(numberIn(cells[0]), numberIn(cells[1]));
            return element(
                "tr",
                {},
                element(tag, {}, i === 0 ? "" : heading.textContent),
                ...cells.map((cell) => element(tag, { className: "n" }, ...copyOf(cell))),
                element(tag, {}, ratio),
            );
        });
        shown.replaceChildren(
            element("thead", {}, lines[0]),
            element("tbody", {}, ...lines.slice(1)),
        );
    }

    update();
    return element("div", { className: "comparer" }, element("div", {}, ...labels), shown);
}

for (const table of document.querySelectorAll("table")) {
    const rivals = headingsOf(table).findIndex((heading) => heading.matches(".rivals"));
    if (rivals >= 0) table.closest("details")?.before(comparer(table, rivals));
    if (table.tBodies[0].rows.length >= FILTERED_FROM_ROWS) addFilter(table);
    addSorting(table);
}
