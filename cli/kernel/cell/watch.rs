//! Compiled into every cell, to put all that it prints, and its failure, where the kernel reads them.
//!
//! evcxr passes on printing by whole lines, from another thread, down the pipe that also carries
//! its own signals. Files have none of those troubles: when the cell has ended, they are complete.
//! This uses no crate, since each one would slow every kernel's start.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::{env, panic, thread};

/// While it lives, the standard streams are the cell's own.
pub struct Watch {
    failure: PathBuf,
    _streams: [Stream; 3],
}

impl Watch {
    pub fn begin() -> io::Result<Self> {
        let folder = PathBuf::from(env::var_os("FROGS_CELL").unwrap_or_default());
        let append = |name| File::options().append(true).create(true).open(folder.join(name));
        // Nobody can type here. Reading must fail, since a loop could wait for ever at an empty end.
        let unreadable = if cfg!(unix) { File::open(&folder) } else { append("stdin") };
        let _streams = [
            Stream::swap(0, unreadable?)?,
            Stream::swap(1, append("stdout")?)?,
            Stream::swap(2, append("stderr")?)?,
        ];
        let (failure, cell) = (folder.join("failure"), thread::current().id());
        // `resume_unwind` calls no hook.
        fs::write(&failure, "\nThe cell stopped.")?;
        let file = failure.clone();
        panic::set_hook(Box::new(move |panic| {
            let message = panic.payload_as_str().unwrap_or("The cell stopped.");
            if thread::current().id() != cell {
                return eprintln!("A thread failed: {message}");
            }
            let place = panic.location().filter(|place| Path::new(place.file()) == "src/lib.rs");
            let line = place.map(|place| place.line().to_string()).unwrap_or_default();
            let _ = fs::write(&file, format!("{line}\n{message}"));
        }));
        Ok(Self { failure, _streams })
    }
}

impl Drop for Watch {
    fn drop(&mut self) {
        let _ = io::stdout().flush();
        if !thread::panicking() {
            let _ = fs::write(&self.failure, "");
        }
    }
}

/// A standard stream, which gets its own file back when this is dropped.
#[cfg(unix)]
struct Stream(i32, std::os::fd::OwnedFd);

#[cfg(unix)]
impl Stream {
    fn swap(number: i32, file: File) -> io::Result<Self> {
        // SAFETY: evcxr opens all three streams, and nothing closes them.
        let own = unsafe { std::os::fd::BorrowedFd::borrow_raw(number) }.try_clone_to_owned()?;
        Self::set(number, &file.into());
        Ok(Self(number, own))
    }

    fn set(number: i32, file: &std::os::fd::OwnedFd) {
        unsafe extern "C" {
            safe fn dup2(from: i32, to: i32) -> i32;
        }
        dup2(std::os::fd::AsRawFd::as_raw_fd(file), number);
    }
}

/// The same. The file must stay open while it stands in.
#[cfg(windows)]
struct Stream(i32, std::os::windows::io::RawHandle, File);

#[cfg(windows)]
impl Stream {
    fn swap(number: i32, file: File) -> io::Result<Self> {
        use std::os::windows::io::AsRawHandle;
        let own = [
            io::stdin().as_raw_handle(),
            io::stdout().as_raw_handle(),
            io::stderr().as_raw_handle(),
        ];
        Self::set(number, &file.as_raw_handle());
        Ok(Self(number, own[number as usize], file))
    }

    fn set(number: i32, handle: &std::os::windows::io::RawHandle) {
        unsafe extern "system" {
            safe fn SetStdHandle(which: i32, handle: std::os::windows::io::RawHandle) -> i32;
        }
        SetStdHandle(-10 - number, *handle);
    }
}

impl Drop for Stream {
    fn drop(&mut self) {
        Self::set(self.0, &self.1);
    }
}
