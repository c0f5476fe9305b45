//! The runner behind the served book's Run buttons.

use std::io::{Read, Write};
use std::net::TcpStream;
use std::process::{Command, Stdio};

use serde_json::{Value, json};

use crate::support::*;

const ANSWER: &str = "fn main() { print!(\"{}\", frogs::answer()) }";

/// Starts a child that sleeps, writes both process numbers to a file, and never ends.
const ENDLESS: &str = r#"fn main() {
    let child = std::process::Command::new("sleep").arg("600").spawn().unwrap();
    std::fs::write("pids.part", format!("{} {}", std::process::id(), child.id())).unwrap();
    std::fs::rename("pids.part", "pids").unwrap();
    println!("begun");
    loop { std::thread::park() }
}"#;

struct Served {
    server: Server,
    course: Course,
    host: String,
    token: String,
}

fn course() -> Course {
    let course = Course::new();
    course.notebook("01-one", &[text("# One"), code(SET_UP)]);
    course
}

impl Served {
    fn start(course: Course, options: &[&str]) -> Self {
        Self::with(course, options, &[])
    }

    fn with(course: Course, options: &[&str], variables: &[(&str, &str)]) -> Self {
        let mut serve = course.frogs(&["serve", "--no-open", "--port", "0"]);
        serve.envs(variables.iter().copied());
        let cache = course.root.with_file_name("cache");
        let mut server = Server::start(serve.args(options).env("FROGS_CACHE", cache));
        let (host, rest) = server.address("The book");
        let token = rest.strip_prefix("/?token=").unwrap().to_owned();
        Self { server, course, host, token }
    }

    /// The Host, Origin and token that the book's own page sends.
    fn own(&self) -> [String; 3] {
        [self.host.clone(), format!("http://{}", self.host), self.token.clone()]
    }

    fn send(&self, [host, origin, token]: &[String; 3], body: &str) -> TcpStream {
        let mut stream = TcpStream::connect(&self.host).unwrap();
        let length = body.len();
        let request = format!(
            "POST /evaluate.json HTTP/1.0\r\nHost: {host}\r\nOrigin: {origin}\r\n\
             Authorization: Bearer {token}\r\nContent-Length: {length}\r\n\r\n{body}"
        );
        stream.write_all(request.as_bytes()).unwrap();
        stream
    }

    fn ask(&self, headers: &[String; 3], body: &str) -> (u16, Value) {
        let mut reply = String::new();
        self.send(headers, body).read_to_string(&mut reply).unwrap();
        let (head, body) = reply.split_once("\r\n\r\n").unwrap();
        assert!(!head.to_lowercase().contains("access-control-allow"), "{head}");
        (head.split(' ').nth(1).unwrap().parse().unwrap(), serde_json::from_str(body).unwrap())
    }

    fn run(&self, code: &str) -> Value {
        self.ask(&self.own(), &json!({"code": code}).to_string()).1
    }

    fn start_endless(&self) -> TcpStream {
        let stream = self.send(&self.own(), &json!({"code": ENDLESS}).to_string());
        eventually("the program starts", || self.course.root.join("notebooks/pids").exists());
        stream
    }

    fn endless_program_and_its_child_end(&self) {
        for pid in self.course.read("notebooks/pids").split(' ') {
            eventually("the process ends", || {
                let mut ps = Command::new("ps");
                let state = ps.args(["-o", "stat=", "-p", pid]).stderr(Stdio::null()).output();
                matches!(state.unwrap().stdout.trim_ascii().first(), None | Some(b'Z'))
            });
        }
    }
}

#[test]
fn a_program_runs_against_the_library_as_it_now_is() {
    let served = Served::start(course(), &[]);
    assert_eq!(served.run(ANSWER), json!({"result": "15", "error": null}));
    let folder =
        served.run(r#"fn main() { print!("{}", std::env::var("FROGS_EXERCISES").unwrap()) }"#);
    assert!(std::path::Path::new(folder["result"].as_str().unwrap()).ends_with("exercises/course"));
    served.course.write("vendor/frogs/src/lib.rs", "pub fn answer() -> u32 { 24 }");
    assert_eq!(served.run(ANSWER)["result"], "24");
    has(served.run("fn main() { toad }")["error"].as_str().unwrap(), "--> src/main.rs:1:13");
    served.course.write("vendor/frogs/src/lib.rs", "pub fn answer() -> u32 { newt }");
    has(served.run(ANSWER)["error"].as_str().unwrap(), "the library does not compile");
    assert_eq!(served.ask(&served.own(), "fn main() {}").0, 400);
}

/// From 1.100, cargo gives each crate a folder of its own. Earlier releases do so when asked.
#[test]
#[ignore = "needs evcxr and JupyterLab"]
fn run_reuses_the_kernels_build_in_either_layout_of_cargos() {
    for is_new in ["false", "true"] {
        let layout = [("RUSTC_BOOTSTRAP", "1"), ("CARGO_UNSTABLE_BUILD_DIR_NEW_LAYOUT", is_new)];
        let course = course();
        let manifest = course.read("vendor/frogs/Cargo.toml");
        course.write("vendor/frogs/Cargo.toml", manifest + "\n[dependencies]\nfar.path = 'far'");
        course.write("vendor/frogs/far/Cargo.toml", "[package]\nname = 'far'");
        course.write("vendor/frogs/far/src/lib.rs", "pub fn answer() -> u32 { 15 }");
        course.write("vendor/frogs/src/lib.rs", "pub use far::answer;");
        course.notebook("01-one", &[text("# One"), code("let n = frogs::answer(); n")]);
        let cache = course.root.with_file_name("cache");
        cache_with(&cache, &["evcxr", "jupyterlab"]);
        exits(0, course.frogs(&["refresh"]).env("FROGS_CACHE", &cache).envs(layout));
        let before = files_below(&cache.join("kernels"));
        let has_deps = before.iter().any(|file| file.iter().any(|part| part == "deps"));
        assert!(!(has_deps && is_new == "true"));
        let served = Served::with(course, &[], &layout);
        assert_eq!(served.run(ANSWER), json!({"result": "15", "error": null}));
        assert_eq!(files_below(&cache.join("kernels")).len(), before.len());
    }
}

#[test]
fn nothing_runs_without_the_token_or_for_another_origin_or_host() {
    let served = Served::start(course(), &[]);
    let body = json!({"code": "fn main() { std::fs::write(\"ran\", \"\").unwrap() }"}).to_string();
    let [host, origin, token] = served.own();
    let renamed = host.replace("127.0.0.1", "book.invalid");
    let earlier_token = Served::start(course(), &[]).token.clone();
    for (headers, reason) in [
        ([&host, &origin, ""], "token"),
        ([&host, &origin, &token[..8]], "token"),
        ([&host, &origin, &earlier_token], "token"),
        ([&host, "http://book.invalid", &token], "another origin"),
        ([&host, "http://127.0.0.1", &token], "another origin"),
        ([&host, "null", &token], "another origin"),
        ([&host, "", &token], "another origin"),
        ([&renamed, &format!("http://{renamed}"), &token], "host and port"),
    ] {
        let headers: [&str; 3] = headers;
        let (status, reply) = served.ask(&headers.map(String::from), &body);
        assert_eq!(status, 403, "{headers:?}");
        has(reply["error"].as_str().unwrap(), reason);
    }
    assert!(!request("GET", &host, "/").1.contains(&token));
    assert!(!served.course.root.join("notebooks/ran").exists());
    assert_eq!(served.ask(&served.own(), &body).0, 200);
    assert!(served.course.root.join("notebooks/ran").exists());
}

#[test]
fn an_endless_loop_is_stopped_with_its_children() {
    let served = Served::start(course(), &["--run-timeout", "3"]);
    let reply = served.run(ENDLESS);
    has(reply["error"].as_str().unwrap(), "stopped after 3 s");
    has(reply["result"].as_str().unwrap(), "begun");
    served.endless_program_and_its_child_end();
}

#[test]
fn a_program_is_stopped_when_its_page_stops_waiting() {
    let served = Served::start(course(), &["--run-timeout", "600"]);
    drop(served.start_endless());
    served.endless_program_and_its_child_end();
}

#[test]
fn ctrl_c_stops_a_running_program() {
    let mut served = Served::start(course(), &["--run-timeout", "600"]);
    let _waiting = served.start_endless();
    assert_eq!(served.server.press_ctrl_c(), Some(0));
    served.endless_program_and_its_child_end();
}

#[test]
fn endless_output_is_cut_short() {
    let served = Served::start(course(), &[]);
    let reply = served.run("fn main() { loop { println!(\"{}\", \"croak\".repeat(999)) } }");
    let error = reply["error"].as_str().unwrap();
    has(error, "printed more than 16 MB");
    assert!(error.len() < 20_000);
}
