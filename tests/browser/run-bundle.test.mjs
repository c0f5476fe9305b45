// The library that goes to the Playground does what the real one does, whatever a reader asks of it.

import assert from "node:assert/strict";
import { test } from "node:test";

import { bundle, program } from "../../book/theme/run/program.js";
import { read } from "../../book/theme/run/reply.js";
import { reply, run, withCompiled } from "../run/playground.mjs";
import { library } from "../run/support.mjs";

const { pieces } = await library();
/** The methods that have a light form. */
const LIGHT = pieces.flatMap(({ unless }) => unless?.match(/^whole (.*)/)?.[1] ?? []);

/** What a cell prints on the stand-in. */
async function printed(cell, whole = []) {
    const made = program(["use frogs::prelude::*;"], cell);
    const ended = await withCompiled(made.code + bundle({ pieces }, made.cells, whole), (path) => run(path, []));
    const { parts, failure, reason } = read(reply(ended), made);
    assert.equal(failure, undefined, reason);
    return parts.map(({ text }) => text).join("");
}

test("everything that a snippet can name compiles, with the light methods and with the whole ones", async () => {
    const names = pieces.flatMap(({ when }) => when).filter((key) => /^\.?\w+$/.test(key));
    const checkOnly = (options, folder) => run("rustc", [...options, "--emit=metadata"], folder);
    for (const whole of [[], LIGHT]) {
        const code = `#![allow(warnings)] fn main() {}${bundle({ pieces }, [names.join(" ")], whole)}`;
        assert.match(code, /fn exercise /);
        assert.equal(await withCompiled(code, () => "compiled", checkOnly).then((it) => it.stderr ?? it), "compiled");
    }
});

test("the light methods give the catalogue, puzzle files and routes just as the whole ones do", async () => {
    const cell = String.raw`
        for entry in catalog::entries() {
            println!("{entry:?}\n{}", Puzzle::parse(entry.name())?.to_toml());
        }
        let odd = Puzzle::builder("🐸a_\"é").title("A \"title\"\nin 'two' lines\\").teams(&["🐸a", "\"é"])
            .name("🐸", "frog = 0").name("\"", "quote").forward("é", &[Direction::Left, Direction::Right]);
        let ring = Puzzle::row(2, 2, 1).ring(true).slide(2).jump(0).backward(true).goal("T__FF").count(Unit::Turns);
        println!("{}{}", odd.build()?.to_toml(), ring.build()?.to_toml());
        println!("{}", Puzzle::parse("four-frogs")?.play("(1-5) (3-7 7-1)")?);
        println!("{}", Puzzle::classic(2)?.play("2 4 5 3 1 2 4 3")?);`;
    const light = await printed(cell);
    assert.match(light, /AtLeast\(45\)[^]*ring = true/);
    assert.equal(light, await printed(cell, LIGHT));
});

test("a snippet can use serde on the library's types", async () => {
    const census = JSON.parse(await printed('println!("{}", serde_json::to_string(&Puzzle::classic(3)?.census()?)?);'));
    assert.equal(census.minimum, 15);
});
