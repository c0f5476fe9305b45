//! A fixed sequence of numbers that look random, so that a layout is the same every time.

pub(super) struct Dice(u64);

impl Dice {
    pub fn new() -> Self {
        Self(1)
    }

    /// The next number, from 0 up to but not including `limit`.
    pub fn below(&mut self, limit: usize) -> usize {
        self.0 =
            self.0.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        (self.0 >> 33) as usize % limit
    }
}
