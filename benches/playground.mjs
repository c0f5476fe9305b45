// How long the Playground's stand-in takes to compile what the Run buttons send.
//
//     node benches/playground.mjs SITE [COUNT | all]
//
// SITE is a built book. It times COUNT programs (12), evenly spread from the shortest to the longest,
// or all of them. Each is compiled just as it is sent, so this also finds a part left out of a bundle.

import { readFileSync } from "node:fs";

import { bundle, program } from "../book/theme/run/program.js";
import { run, withCompiled } from "../book/tests/run/playground.mjs";
import { chapters, goesToPlayground } from "../book/tests/run/snippets.mjs";

const GOAL_SECONDS = 6;

const [site, count = "12"] = process.argv.slice(2);
if (!site || !/^(all|[1-9]\d*)$/.test(count)) {
    console.error("Usage: node benches/playground.mjs SITE [COUNT | all]");
    process.exit(2);
}
const library = JSON.parse(readFileSync(`${site}/theme/run/library.json`, "utf8"));
const programs = chapters()
    .flatMap(({ snippets }) => snippets.filter(goesToPlayground))
    .map(({ label, earlier, source }) => {
        return { label, code: program(earlier, source).code + bundle(library, [...earlier, source]) };
    })
    .sort((a, b) => b.code.length - a.code.length);
const wanted = count === "all" ? programs.length : Math.min(Number(count), programs.length);
const step = (programs.length - 1) / Math.max(wanted - 1, 1);
const sample = Array.from({ length: wanted }, (_, n) => programs[Math.round(n * step)]);

const [times, peaks] = [[], []];

async function request(label, code) {
    const rustc = async (options, folder) => {
        const start = performance.now();
        const ended = await run("rustc", options, folder);
        if (ended.failed) throw new Error(`${label}: ${ended.stderr}`);
        times.push((performance.now() - start) / 1000);
        peaks.push(ended.peakKb);
        return ended;
    };
    await withCompiled(code, () => {}, rustc);
    console.log(`${(code.length / 1000).toFixed(0)} KB  ${times.at(-1).toFixed(1)} s  ${Math.round(peaks.at(-1) / 1024)} MB  ${label}`);
}

console.log(`${programs.length} snippets of the published book go to the Playground.`);
for (const { label, code } of sample) await request(label, code);
times.sort((a, b) => a - b);
const over = times.filter((seconds) => seconds >= GOAL_SECONDS).length;
console.log(
    `Of ${times.length} requests, the median took ${times[times.length >> 1].toFixed(1)} s and the slowest ` +
        `${times.at(-1).toFixed(1)} s. ${over} missed the goal of ${GOAL_SECONDS} s. ` +
        `The compiler held at most ${Math.round(Math.max(...peaks) / 1024)} MB.`,
);
process.exitCode = over === 0 ? 0 : 1;
