//! The puzzle file, written without serde. Every picture of a puzzle holds one.

use quote::quote;

use super::StandIn;

/// It names every field, so a new one cannot be left out.
pub fn stand_in() -> StandIn {
    let code = quote! {
        pub fn to_toml(&self) -> String {
            fn text(text: &str) -> String {
                toml::Value::String(text.to_string()).to_string()
            }
            fn word(it: &dyn fmt::Debug) -> String {
                text(&format!("{it:?}").to_lowercase())
            }
            fn list(items: Vec<String>) -> String {
                format!("[{}]", items.join(", "))
            }
            fn line(key: &str, value: Option<String>) -> String {
                let Some(value) = value else { return String::new() };
                let mut table = toml::Table::new();
                table.insert(key.to_string(), toml::Value::Integer(0));
                format!("{}{value}\n", table.to_string().trim_end_matches("0\n"))
            }
            fn table(name: &str, lines: String) -> String {
                if lines.is_empty() { lines } else { format!("\n[{name}]\n{lines}") }
            }
            let File { format, title, start, goal, teams, count, ring, banks, lines, rules, forward, names } =
                &self.0.file;
            let Rules { slide, jump, over, backward, leap } = rules;
            let pair = |&Pair([a, b]): &Pair| format!("[{a}, {b}]");
            let flag = |set: bool| if set { Some(set.to_string()) } else { None };
            let teams = list(teams.iter().map(|it| text(it)).collect());
            let rules = [
                line("slide", slide.map(|it| it.to_string())),
                line("jump", jump.map(|it| it.to_string())),
                line("over", over.as_ref().map(|all| list(all.iter().map(|it| word(it)).collect()))),
                line("backward", backward.map(|it| it.to_string())),
                line("leap", leap.as_ref().map(pair)),
            ];
            let ways = |all: &[Direction]| list(all.iter().map(|it| word(it)).collect());
            [
                line("format", Some(usize::from(*format).to_string())),
                line("title", title.as_ref().map(|it| text(it))),
                line("start", Some(text(start))),
                line("goal", goal.as_ref().map(|it| text(it))),
                line("teams", if teams == "[]" { None } else { Some(teams) }),
                line("count", count.map(|it| word(&it))),
                line("ring", flag(*ring)),
                line("banks", flag(*banks)),
                line("lines", lines.as_ref().map(|all| list(all.iter().map(pair).collect()))),
                table("rules", rules.concat()),
                table("forward", forward.iter().map(|(key, it)| line(key, Some(ways(it)))).collect()),
                table("names", names.iter().map(|(key, it)| line(key, Some(text(it)))).collect()),
            ]
            .concat()
        }
    };
    StandIn { owner: "Puzzle", name: "to_toml", code }
}
