//! Puzzle files and the builder.

use frogs::{Direction, Over, Puzzle, Unit};

fn open(bytes: &[u8]) -> frogs::Result<Puzzle> {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("puzzle.toml");
    std::fs::write(&path, bytes).unwrap();
    Puzzle::open(path)
}

#[test]
fn the_builder_and_the_file_say_the_same_things() {
    let built = Puzzle::builder("AB__X")
        .goal("X??AB")
        .teams(&["AB"])
        .count(Unit::Turns)
        .ring(true)
        .slide(2)
        .jump(3)
        .over(&[Over::Own, Over::Empty]);
    let built = built.forward("X", &[Direction::Right]).name("X", "fox/foxes").build().unwrap();
    let file = "start = 'AB__X'\ngoal = 'X??AB'\nteams = ['AB']\ncount = 'turns'\nring = true\nforward.X = ['right']\nnames.X = 'fox/foxes'\n\
        [rules]\nslide = 2\njump = 3\nover = ['empty', 'own']";
    assert_eq!(Puzzle::from_toml(file).unwrap(), built);
    assert_ne!(built.edit().jump(2).build().unwrap(), built);
}

#[test]
fn a_file_opens_however_it_was_saved() {
    let clean = "title = \"Zoë’s row\"\nstart = \"\"\"\nFF_\n_TT\n\"\"\"\n";
    let windows = clean.replace('\n', "\r\n");
    let utf16: Vec<u8> =
        format!("\u{feff}{windows}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let ansi: Vec<u8> = windows.chars().map(|c| if c == '’' { 0x92 } else { c as u8 }).collect();
    let curly = clean.replacen('"', "“", 1).replace('"', "”");
    for bytes in [
        format!("\u{feff}{windows}").into_bytes(),
        utf16,
        ansi,
        curly.into_bytes(),
        format!("```toml\n{clean}```\n").into_bytes(),
        clean.replace("FF", "F\u{200b}F").into_bytes(),
        clean.replace('\n', "\r").into_bytes(),
    ] {
        let puzzle = open(&bytes).unwrap();
        assert!(puzzle.to_string().starts_with("Zoë’s row: "));
        assert_eq!(puzzle, Puzzle::from_toml(clean).unwrap());
    }
}

#[test]
fn names_survive_the_encoding_of_their_own_country() {
    use encoding_rs::*;
    for (name, encoding) in [
        ("Łukasz", WINDOWS_1250),
        ("Jiří Dvořák", WINDOWS_1250),
        ("José", WINDOWS_1252),
        ("Søren Müller", WINDOWS_1252),
        ("Zoë", WINDOWS_1252),
        ("Наталья", WINDOWS_1251),
        ("さくら", SHIFT_JIS),
    ] {
        let table = format!("name,q1\n{name},15\n");
        assert_eq!(frogs::text::read(&encoding.encode(&table).0[..]).unwrap(), table);
    }
}

#[test]
fn a_slip_in_the_toml_is_explained_in_plain_words() {
    for (file, cause) in [
        ("My puzzle\nstart = 'F_T'", "Line 1: This is not of the form key = value"),
        ("start = 'F_T';", "Line 1: Something follows the value"),
        ("start = \"F_\n_T\"", "several lines"),
        ("[[rules]]\njump = 2", "Line 1: Write this heading with one bracket"),
        ("start = \"F_T", "Line 1: The quotes are not closed"),
        ("title = \"my\\puzzle\"", "write a backslash twice"),
        ("start = 'F_T'\nstart = 'FF_T'", "Line 2: This key is set already"),
        ("start = “F_T”\nring = True", "Line 2: This value cannot be read"),
        (&format!("start = {}", "[".repeat(500)), "nested too deep"),
        ("{\\rtf1\\ansi start = 'F_T'}", "rich text"),
    ] {
        let error = open(file.as_bytes()).unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
    let partly_pasted = Puzzle::from_toml("title = \"The “short” row\"\nstart = “F_T”").unwrap();
    assert!(partly_pasted.to_string().starts_with("The “short” row: "));
}

#[test]
fn a_piece_that_would_join_its_neighbour_is_refused() {
    for start in ["F_T \u{301}", "🇫 _ 🇷", "F_> \u{fe0f}"] {
        let error = Puzzle::builder(start).build().unwrap_err().to_string();
        assert!(error.contains("only part of a symbol"), "{error}");
    }
    assert!(Puzzle::builder("🇫🇷_e\u{301}").build().is_ok());
}

#[test]
fn a_huge_or_binary_file_is_refused() {
    assert!(open(&vec![b' '; 2 << 20]).unwrap_err().to_string().contains("limit of 1 MiB"));
    assert!(open(b"PK\x03\x04\0\0").unwrap_err().to_string().contains("not a text file"));
}

#[test]
fn a_mistake_gets_its_line_and_a_mend() {
    let row = "start = 'FF_TT'\n";
    let after_row = [
        "format = 2\ncolour = 'green'",
        "gaol = 'TT_FF'",
        "wibble = 1",
        "backward = true",
        "cost = [1, 2]",
        "[rules]\ngoals = ['TT_FF']",
        "[rules]\nbackwards = true",
        "[rules]\nslide = -1",
        "[rules]\nover = ['owm']",
        "[rules]\nover = ['empty']",
        "[rules]\nleap = [1, 2, 3]",
        "[rules]\nleap = [1, 2]\njump = 2",
        "[rules]\nslide = 0\njump = 0",
        "ring = 'yes'",
        "ring = true\nbanks = true",
        "goal = 'TT_F'",
        "goal = 'TT_TF'",
        "goal = 'TT_FX'",
        "banks = true\ngoal = 'TT_FF'",
        "lines = [[1, 6]]",
        "lines = [[1, 2]]\nring = true",
        "teams = ['FX']",
        "teams = ['F', 'FT']",
        "teams = ['FT']\nforward = { F = ['left'], T = ['right'] }",
        "title = Frogs",
        "title = 4-3",
        "rules = ['backward']",
        "rules = 2024-01-02",
        "rules.jump = 02",
    ];
    let whole = [
        "",
        "start = 'FFTT'",
        "start = 'F?_T'",
        "start = '''\nFF_\nTT\n'''",
        "start = '''\nF_\n_T\n'''\nring = true",
    ];
    let files =
        after_row.map(|rest| format!("{row}{rest}")).into_iter().chain(whole.map(String::from));
    let errors =
        Vec::from_iter(files.map(|file| Puzzle::from_toml(&file).unwrap_err().to_string()));
    insta::assert_snapshot!(errors.join("\n"));
}
