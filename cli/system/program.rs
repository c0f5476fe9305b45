//! Letting cargo rebuild this program while it runs.

use std::path::{Path, PathBuf};
use std::{env, fs, process};

use anyhow::{Context, Result};

const ASIDE: &str = "frogs-running-";

/// Returns the file of this program, where cargo will leave it alone.
///
/// The program holds a copy of the course, so `cargo run` rebuilds it after any edit. Windows
/// refuses to replace a program that is running, but lets it be renamed.
pub fn step_aside() -> Result<PathBuf> {
    let program = env::current_exe()?;
    if cfg!(windows) && env::var_os("CARGO").is_some() {
        return leave_a_copy(&program)
            .with_context(|| format!("cannot rename {}", program.display()));
    }
    Ok(program)
}

fn leave_a_copy(program: &Path) -> Result<PathBuf> {
    // Those that are still running cannot be deleted.
    for old in fs::read_dir(program.with_file_name(""))?.flatten() {
        if old.file_name().to_string_lossy().starts_with(ASIDE) {
            let _ = fs::remove_file(old.path());
        }
    }
    let aside = program.with_file_name(format!("{ASIDE}{}.exe", process::id()));
    fs::rename(program, &aside)?;
    fs::copy(&aside, program)?;
    Ok(aside)
}

#[test]
fn a_copy_takes_the_programs_place_and_old_ones_are_cleared() {
    let folder = tempfile::tempdir().unwrap();
    let (program, old) =
        (folder.path().join("frogs.exe"), folder.path().join("frogs-running-0.exe"));
    fs::write(&program, "first").unwrap();
    fs::write(&old, "").unwrap();
    let aside = leave_a_copy(&program).unwrap();
    assert_eq!(fs::read_to_string(&program).unwrap(), "first");
    fs::write(&program, "rebuilt").unwrap();
    assert_eq!(fs::read_to_string(aside).unwrap(), "first");
    assert!(!old.exists());
}
