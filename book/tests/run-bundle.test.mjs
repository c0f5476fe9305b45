// The library that goes to the Playground does what the real one does, whatever a reader asks of it.

import assert from "node:assert/strict";
import { test } from "node:test";

import { bundle, program } from "../theme/run/program.js";
import { read } from "../theme/run/reply.js";
import { reply, run, withCompiled } from "./run/playground.mjs";
import { drawn, library } from "./run/runner.mjs";

const SET_UP = "use frogs::prelude::*;";
const { pieces } = await library();

test("everything that a snippet can name compiles", async () => {
    const names = pieces.flatMap(({ when }) => when).filter((key) => /^\.?\w+$/.test(key));
    const checkOnly = (options, folder) => run("rustc", [...options, "--emit=metadata"], folder, Infinity);
    const code = `#![allow(warnings)] fn main() {}${bundle({ pieces }, [names.join(" ")])}`;
    assert.match(code, /fn explain /);
    assert.equal(await withCompiled(code, () => "compiled", checkOnly).then((it) => it.stderr ?? it), "compiled");
});

test("serde works on the library's types, and the page draws a chart in a gallery, odd numbers and odd text", async () => {
    const cell = `
        println!("{}", serde_json::to_string(&Puzzle::classic(3)?.census()?)?);
        let mut gallery = Gallery::new();
        let chart = Chart::new("</frogs-picture><b>", "x", "y").line("z", [(1.0, f64::NAN), (2.0, 0.1), (3.0, 7.5)]);
        gallery.add("one", &chart);
        gallery.add("two", &Puzzle::classic(1)?.solve_within(&Budget::default()));
        gallery`;
    const made = program([SET_UP], cell);
    const ended = await withCompiled(made.code + bundle({ pieces }, [SET_UP, cell]), (path) => run(path, []));
    const { parts, failure, reason } = read(reply(ended), made);
    assert.equal(failure, undefined, reason);
    const [census, gallery] = await drawn(parts);
    assert.equal(JSON.parse(census.text).minimum, 15);
    assert.match(gallery.text, /&lt;\/frogs-picture&gt;&lt;b&gt;.*1 point could not be plotted.*Solved in 3 moves/);
});
