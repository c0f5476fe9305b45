//! The innermost step of the dense search: carrying some bits of one word to other places in another.

/// The bits under `take` in word `from` of one block go, in order, under `put` in word `to` of another.
#[derive(Clone, Copy)]
pub(super) struct Carry {
    pub take: u64,
    pub put: u64,
    pub from: u8,
    pub to: u8,
}

/// The most words in a block, so that a `u8` can number them.
pub(super) const BLOCK_WORDS: usize = 256;

pub(super) type Words = [u64; BLOCK_WORDS];

/// Whether this processor has AVX2 and POPCNT, and is quick at BMI2.
#[cfg(target_arch = "x86_64")]
pub(super) fn is_modern() -> bool {
    use std::arch::is_x86_feature_detected as has;
    // AMD's processors, which alone have SSE4a, run BMI2 very slowly before Zen 3 added VAES.
    has!("bmi2") && has!("avx2") && has!("popcnt") && (!has!("sse4a") || has!("vaes"))
}

/// Two instructions for each carry, which makes a large search several times faster.
#[cfg(target_arch = "x86_64")]
#[target_feature(enable = "bmi2")]
#[inline]
pub(super) fn by_bmi2(carries: &[Carry], source: &Words, target: &mut Words) {
    use std::arch::x86_64::{_pdep_u64, _pext_u64};
    for &Carry { take, put, from, to } in carries {
        target[usize::from(to)] |= _pdep_u64(_pext_u64(source[usize::from(from)], take), put);
    }
}

/// One shift for each run of bits that are neighbours both before and after.
pub(super) fn by_runs(carries: &[Carry], source: &Words, target: &mut Words) {
    for &Carry { mut take, mut put, from, to } in carries {
        let (mut left, mut carried) = (source[usize::from(from)] & take, 0);
        while left != 0 {
            let (here, there) = (take.trailing_zeros(), put.trailing_zeros());
            let both = take >> here & put >> there;
            let run = both & !both.wrapping_add(1);
            carried |= (left >> here & run) << there;
            take ^= run << here;
            put ^= run << there;
            left &= take;
        }
        target[usize::from(to)] |= carried;
    }
}
