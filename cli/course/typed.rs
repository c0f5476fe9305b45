//! A code cell as it was typed: commands to evcxr, such as `:dep`, and then Rust.

pub struct Typed<'a> {
    /// The lines of commands, with any comments and blank lines among them.
    pub opening: &'a str,
    pub rust: &'a str,
}

impl<'a> Typed<'a> {
    pub fn of(cell: &'a str) -> Self {
        let is_opening = |line: &&str| {
            let line = line.trim();
            let is_command = line.starts_with(':') && !line.starts_with("::");
            is_command || line.is_empty() || line.starts_with("//")
        };
        let length = cell.split_inclusive('\n').take_while(is_opening).map(str::len).sum();
        let (opening, rust) = cell.split_at(length);
        Self { opening, rust }
    }
}
