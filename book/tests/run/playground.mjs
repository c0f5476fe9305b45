// A stand-in for the Rust Playground, on loopback. It really compiles, with only the Playground's crates.

import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { once } from "node:events";
import { copyFile, mkdir, mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { createServer } from "node:http";
import { dirname, join, resolve } from "node:path";
import { json } from "node:stream/consumers";

/** The crates that the library uses there, in the series that the Playground offers, whatever ours are. */
const OFFERED = {
    fnv: "1", indexmap: "2", "num-bigint": "0.4", "num-rational": "0.4", "num-traits": "0.2", serde: "1",
    serde_json: "1", strsim: "0.11", toml: "1", "unicode-segmentation": "1",
};
const MEMORY_KB = 512 * 1024;
export const OUTPUT_BYTES = 640 * 1024;
const REQUEST_BYTES = 1 << 20;
const HOME = resolve(process.env.CARGO_TARGET_DIR ?? "target", "tmp/playground");

/** Runs a program to its end. On Linux it is killed if it takes more memory than `mostKb`. */
export function run(program, options, cwd, mostKb = MEMORY_KB) {
    return new Promise((ended) => {
        let peakKb = 0;
        const child = execFile(program, options, { cwd, maxBuffer: 1 << 28 }, (failed, stdout, stderr) => {
            clearInterval(watch);
            ended({ failed, stdout, stderr, peakKb });
        });
        const watch = setInterval(async () => {
            const status = await readFile(`/proc/${child.pid}/status`, "utf8").catch(() => "");
            peakKb = Math.max(peakKb, Number(/RssAnon:\s*(\d+)/.exec(status)?.[1] ?? 0));
            if (peakKb > mostKb) child.kill("SIGKILL");
        }, 50);
    });
}

async function cargo(options, cwd) {
    const { failed, stdout, stderr } = await run("cargo", options, cwd);
    assert.ok(!failed, stderr);
    return stdout.trim().split("\n").map((line) => JSON.parse(line));
}

/** Builds the offered crates, unoptimised, and gives rustc's options for using them. */
async function buildCrates() {
    const lines = Object.entries(OFFERED).map(
        ([name, version]) => `${name} = { version = "${version}", features = [${name === "serde" ? '"derive"' : ""}] }`,
    );
    await mkdir(HOME, { recursive: true });
    const manifest = `[package]\nname = "offered"\nedition = "2024"\n[lib]\npath = "lib.rs"\n[workspace]\n[dependencies]\n`;
    await writeFile(join(HOME, "Cargo.toml"), manifest + lines.join("\n"));
    await writeFile(join(HOME, "lib.rs"), "");
    await copyFile("Cargo.lock", join(HOME, "Cargo.lock"));
    const messages = await cargo(["build", "--offline", "--target-dir=target", "--message-format=json"], HOME);
    const crates = messages.filter(({ target }) => Object.keys(OFFERED).some((name) => name.replace("-", "_") === target?.name));
    const named = crates.map(({ target, filenames }) => `--extern=${target.name}=${filenames[0]}`);
    return [`-Ldependency=${join(HOME, "target/debug/deps")}`, ...named];
}

let crates;

/**
 * Compiles a program as the Playground does, and calls `use` with its path, or else returns the errors.
 * `rustc(options, folder)` may run the compiler in some other way.
 */
export async function withCompiled(code, use, rustc = (options, folder) => run("rustc", options, folder)) {
    const options = await (crates ??= buildCrates());
    const folder = await mkdtemp(join(HOME, "program-"));
    try {
        await mkdir(join(folder, "src"));
        await writeFile(join(folder, "src/main.rs"), code);
        const debug = ["--edition=2024", "-Cdebuginfo=2", "-Ccodegen-units=1"];
        const compiled = await rustc(["src/main.rs", "-o", "playground", ...debug, ...options], folder);
        return compiled.failed ? compiled : await use(join(folder, "playground"));
    } finally {
        await rm(folder, { recursive: true });
    }
}

/** The Playground's reply about a process that has ended. */
export function reply({ failed, stdout, stderr }) {
    return failed ? { result: stderr + stdout, error: stderr + stdout } : { result: stdout, error: null };
}

/** Starts the stand-in. Its `requests` lists what it has been sent. */
export async function startPlayground() {
    const requests = [];
    const server = createServer(async (request, response) => {
        const asked = await json(request);
        requests.push(asked);
        const ended = await withCompiled(asked.code, (program) => run(program, [], dirname(program)));
        const isOver = asked.code.length > REQUEST_BYTES || Buffer.byteLength(ended.stdout + ended.stderr) > OUTPUT_BYTES;
        response.writeHead(isOver ? 500 : 200, { "content-type": "application/json", "access-control-allow-origin": "*" });
        response.end(JSON.stringify(isOver ? { error: "over a limit on size" } : reply(ended)));
    });
    await once(server.listen(0, "127.0.0.1"), "listening");
    const address = `http://127.0.0.1:${server.address().port}/evaluate.json`;
    return { address, requests, close: () => server.close().closeAllConnections() };
}
