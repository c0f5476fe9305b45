// The local runner, and the library as the published book holds it.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { request as send } from "node:http";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { json } from "node:stream/consumers";

import { load } from "../../theme/play/engine.js";
import { withPictures } from "../../theme/run/pictures.js";
import { FROGS, SITE } from "../support.mjs";

/** Starts `frogs serve` on this project, and has it compile the library. */
export async function startFrogs() {
    const options = ["serve", "--no-open", "--port=0", "--run-timeout=3600"];
    const child = spawn(FROGS, options, { stdio: ["ignore", "pipe", "inherit"] });
    const { value: line } = await createInterface(child.stdout)[Symbol.asyncIterator]().next();
    const address = new URL(line.replace("The book: ", ""));
    const headers = { origin: address.origin, authorization: `Bearer ${address.searchParams.get("token")}` };
    // `fetch` would give up after five minutes, which a first build on a slow machine may take.
    const evaluate = async (code) => {
        const request = send(`${address.origin}/evaluate.json`, { method: "POST", headers });
        const [response] = await once(request.end(JSON.stringify({ code })), "response");
        return json(response);
    };
    const first = await evaluate("fn main() {}");
    if (first.error) child.kill();
    assert.equal(first.error, null);
    return { address, evaluate, close: () => child.kill() };
}

export async function library() {
    return JSON.parse(await readFile(join(SITE, "theme/run/library.json"), "utf8"));
}

const engines = {};

/** A run's output with its pictures, drawn by the modules that the published book holds. */
export function drawn(parts) {
    const draw = async (name, element) => {
        engines[name] ??= readFile(join(SITE, `theme/play/${name}.wasm`)).then((bytes) => load(bytes, true));
        return (await engines[name]).ask("draw", element);
    };
    return Promise.all(parts.map((part) => withPictures(part, draw)));
}
