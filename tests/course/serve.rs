//! The book's server.

use std::net::TcpListener;

use crate::support::*;

#[test]
fn the_served_book_follows_its_notebooks_and_needs_no_tools() {
    let course = Course::new();
    course.notebook("01-a b", &[text("# One\n\nFirst draft.")]);
    let mut serve = course.frogs(&["serve", "--no-open", "--port", "0"]);
    let mut server =
        Server::start(serve.env("PATH", "").env("FROGS_CACHE", course.root.join("cache")));
    let (host, _) = server.address("The book");
    let get = |path| request("GET", &host, path);
    has(&get("/?search=x").1, "Come in.");
    has(&get("/01-a%20b.html").1, "First draft.");
    has(&get("/notebooks/01-a%20b.ipynb").1, "application/x-ipynb+json");
    assert_eq!(get("/missing.html").0, 404);
    assert_eq!(get("/../book.toml").0, 404);
    assert_eq!(request("POST", &host, "/").0, 405);

    course.write("notebooks/01-a b.ipynb", "torn");
    has(&get("/").1, "01-a b.ipynb is not a Jupyter notebook");
    course.notebook("01-a b", &[text("# One\n\nThe second draft.")]);
    has(&get("/01-a%20b.html").1, "The second draft.");
    assert!(!course.root.join("cache").exists());
}

#[cfg(unix)]
#[test]
fn pages_are_served_while_the_boards_are_still_being_made() {
    let course = Course::new();
    exits(0, std::process::Command::new("mkfifo").arg(course.root.join("slow.wasm")));
    let mut serve = course.frogs(&["serve", "--no-open", "--port", "0"]);
    let mut server = Server::start(serve.env("FROGS_WASM", "slow.wasm"));
    let (host, _) = server.address("The book");
    std::thread::scope(|scope| {
        let module = scope.spawn(|| request("GET", &host, "/theme/play/frogs.wasm").1);
        has(&request("GET", &host, "/").1, "Come in.");
        course.write("slow.wasm", "the boards");
        has(&module.join().unwrap(), "the boards");
    });
}

#[test]
fn a_busy_port_gets_a_plain_message_before_any_set_up() {
    let course = Course::new();
    let taken = TcpListener::bind("127.0.0.1:0").unwrap();
    let port = taken.local_addr().unwrap().port().to_string();
    for (command, option) in [("serve", "--port"), ("lab", "--port"), ("lab", "--lab-port")] {
        let mut frogs = course.frogs(&[command, "--no-open", option, &port]);
        let message = exits(2, frogs.env("FROGS_CACHE", course.root.join("cache")));
        has(&message, &format!("error: port {port} is in use"));
        has(&message, &format!("another port with `{option} "));
    }
    assert!(!course.root.join("cache").exists());
}

#[cfg(target_os = "linux")]
#[test]
fn the_browser_is_given_no_token_but_an_address_for_one_visit() {
    let course = Course::new();
    course.program("bin/xdg-open", "echo \"$@\" > opened");
    let mut serve = course.frogs(&["serve", "--port", "0"]);
    let mut server = Server::start(serve.env("PATH", course.root.join("bin")));
    let (host, page) = server.address("The book");
    let opened = || std::fs::read_to_string(course.root.join("opened")).unwrap_or_default();
    eventually("a browser is opened", || opened().ends_with('\n'));
    let (opened, token) = (opened(), page.strip_prefix("/?token=").unwrap());
    assert!(!opened.contains(token));
    let visit = opened.trim().strip_prefix(&format!("http://{host}")).unwrap();
    has(&request("GET", &host, visit).1, &format!("location: http://{host}{page}"));
    let (status, again) = request("GET", &host, visit);
    assert!(status == 403 && !again.contains(token), "{again}");
}
