//! What one piece of work costs.

use std::fs;
use std::hint::black_box;
use std::time::Instant;

use serde::{Deserialize, Serialize};

/// Work that takes less is done again until it has taken this long, and the mean is given.
const LEAST_SECONDS: f64 = 0.5;

/// CPU time and memory come from `/proc`, and are `None` on systems without it.
#[derive(Serialize, Deserialize)]
pub struct Measured {
    pub wall: f64,
    pub cpu: Option<f64>,
    pub peak_bytes: Option<f64>,
}

/// User and system time of all threads and finished children, which Linux gives in hundredths of a second.
fn cpu_seconds() -> Option<f64> {
    let stat = fs::read_to_string("/proc/self/stat").ok()?;
    let ticks = stat.rsplit_once(')')?.1.split_whitespace().skip(11).take(4);
    ticks.map(|ticks| Some(ticks.parse::<f64>().ok()? / 100.0)).sum()
}

fn peak_bytes() -> Option<f64> {
    let status = fs::read_to_string("/proc/self/status").ok()?;
    let kibibytes = status.split_once("VmHWM:")?.1.split_whitespace().next()?;
    Some(kibibytes.parse::<f64>().ok()? * 1024.0)
}

/// The work's answer, which must be the same each time, and what it cost.
pub fn measure(work: &dyn Fn() -> usize) -> (usize, Measured) {
    let (began, cpu_before) = (Instant::now(), cpu_seconds());
    let (answer, peak_bytes, mut runs) = (work(), peak_bytes(), 1);
    while began.elapsed().as_secs_f64() < LEAST_SECONDS {
        (0..runs).for_each(|_| assert_eq!(black_box(work)(), answer));
        runs *= 2;
    }
    let wall = began.elapsed().as_secs_f64() / f64::from(runs);
    let cpu = cpu_seconds().zip(cpu_before).map(|(now, before)| (now - before) / f64::from(runs));
    (answer, Measured { wall, cpu, peak_bytes })
}
