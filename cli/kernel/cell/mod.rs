//! Amending the program that evcxr writes round a cell, on its way to the compiler.
//!
//! cargo runs `frogs` in place of rustc for that one crate. No amendment adds a line before the
//! end, or touches what the learner wrote, so the compiler's messages are those of the cell as typed.

pub mod prepare;
#[cfg(test)]
#[allow(dead_code, reason = "it is here to be checked, and is used in cells")]
mod watch;

use std::ffi::OsString;
use std::io::{self, Write};
use std::path::Path;
use std::process::{Command, ExitCode};
use std::{env, fs};

use anyhow::Result;

const SOURCE: &str = "src/lib.rs";
/// What evcxr writes from here on is its own, but for the cell's statements.
const CONVERSION: &str = " From<T> for EvcxrUserCodeError {\n";
const CAUGHT: &str = "std::panic::AssertUnwindSafe(||{";

/// The compiler and its arguments, if this program was started in its place.
pub fn compiler_call() -> Option<Vec<OsString>> {
    let call = Vec::from_iter(env::args_os().skip(1));
    (Path::new(call.first()?).file_stem()? == "rustc").then_some(call)
}

pub fn compile(call: &[OsString]) -> Result<ExitCode> {
    let mut rustc = Command::new(&call[0]);
    rustc.args(&call[1..]);
    let is_cell = call.iter().any(|argument| Path::new(argument) == SOURCE);
    let source = if is_cell { fs::read_to_string(SOURCE)? } else { String::new() };
    // Pictures ask more of a cell's types than text does. If that is too much, it goes without.
    if let Some((drawn, plain)) = amended(&source, true).zip(amended(&source, false)) {
        fs::write(SOURCE, drawn)?;
        let attempt = rustc.output()?;
        // evcxr tries that method on every last line, and writes the cell again if there is none.
        let comes_again =
            String::from_utf8_lossy(&attempt.stderr).contains("named `evcxr_display`");
        if attempt.status.success() || comes_again {
            io::stderr().write_all(&attempt.stderr)?;
            return Ok(u8::from(comes_again).into());
        }
        fs::write(SOURCE, plain)?;
    }
    Ok(if rustc.status()?.success() { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

/// The program with its statements watched, and with `?` failing as a panic does, at its own line.
fn amended(source: &str, with_pictures: bool) -> Option<String> {
    let (items, rest) = source.split_once(CONVERSION)?;
    let (conversion, statements) = rest.split_once(CAUGHT)?;
    let (mut bound, mut board, mut statements) = ("", "", statements.to_owned());
    if with_pictures {
        (bound, board) = (" where T: 'static", "frogs::draw::last_line::show_board(&error);");
        let as_text = "evcxr_send_text_plain(&format!(\"{:?}\",&(\n";
        statements = statements.replace(as_text, "evcxr_send_text_plain(&frogs::last_line!((\n");
    }
    let opening = CONVERSION.replace(" {", &format!("{bound} {{"));
    let conversion = conversion
        .replacen("fn from(", "#[track_caller] #[allow(unreachable_code)] fn from(", 1)
        .replacen("eprintln!(", &format!("{board} panic!("), 1);
    let watch = include_str!("watch.rs");
    Some(format!(
        "{items}{opening}{conversion}{CAUGHT}let _watch = frogs_watch::Watch::begin().unwrap();\
         {statements}\nmod frogs_watch {{\n{watch}}}"
    ))
}
