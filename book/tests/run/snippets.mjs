// The book's snippets, each with the cells that its Run button sends and the output that is stored.

import { readdirSync, readFileSync } from "node:fs";

import { refusal } from "../../theme/run/program.js";

const text = (lines) => [lines].flat().join("");

/** What a cell printed, then what it showed, as the parts of a run's outcome. */
function stored({ outputs }) {
    const part = ({ name, text: printed, data }) => {
        if (!data) return name === "stdout" ? [{ type: "text/plain", text: text(printed) }] : [];
        const type = ["text/html", "image/svg+xml", "text/plain"].find((form) => form in data);
        return text(data[type]) === "()" ? [] : [{ type, text: text(data[type]) }];
    };
    return outputs.flatMap(part);
}

/** Whether the published book sends this snippet to the Playground. */
export const goesToPlayground = ({ earlier, source }) => !refusal([...earlier, source]);

/** Each chapter's name and snippets. */
export function chapters() {
    return readdirSync("notebooks")
        .filter((name) => name.endsWith(".ipynb"))
        .map((name) => {
            const snippets = [];
            let [section, above] = [0, []];
            JSON.parse(readFileSync(`notebooks/${name}`, "utf8")).cells.forEach((cell, index) => {
                const source = text(cell.source).trimEnd();
                if (cell.cell_type === "markdown" && source.trimStart().startsWith("## ")) {
                    [section, above] = [section + 1, []];
                }
                if (cell.cell_type !== "code" || !source) return;
                const earlier = snippets.length > 0 ? [snippets[0].source, ...above] : [];
                const parts = stored(cell);
                const isQuestion = parts.some((part) => part.text.includes('class="frogs-question'));
                if (snippets.length > 0 && !isQuestion) above.push(source);
                const label = `${name}, cell ${index + 1}`;
                snippets.push({ label, section, earlier, source, parts, isQuestion });
            });
            return { name, snippets };
        });
}
