//! `frogs serve`: the book on a loopback address, rebuilt when its sources change.

use std::io::{self, Write};
use std::net::{Ipv4Addr, SocketAddr, TcpListener};
use std::process::ExitCode;
use std::sync::{Arc, Mutex};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use anyhow::{Context, Result, bail};
use axum::extract::State;
use axum::http::{StatusCode, Uri, header};
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use clap::Args;
use percent_encoding::percent_decode_str;

use super::visit::Visits;
use crate::book::{Edition, Site, page};
use crate::course::Course;
use crate::snippets::Runner;
use crate::system::{files, hold, process, progress, say, secret};
use crate::wasm;

const HTML: &str = "text/html; charset=utf-8";
const TEXT: &str = "text/plain; charset=utf-8";

#[derive(Args)]
pub struct Options {
    /// The book's port; 0 takes any free one
    #[arg(long, default_value_t = 8642)]
    port: u16,
    /// Print the addresses, but do not open a browser
    #[arg(long)]
    no_open: bool,
    /// How long a snippet in the book may run
    #[arg(long, value_name = "SECONDS", default_value_t = 60, value_parser = clap::value_parser!(u32).range(1..))]
    run_timeout: u32,
}

/// The book, as it is being served from another thread.
pub struct Served {
    socket: SocketAddr,
    token: String,
    /// Unless no browser is to be opened.
    visits: Option<Visits>,
    book: Arc<Book>,
    server: JoinHandle<()>,
}

impl Served {
    /// Starts to compile the first `count` WebAssembly modules, before any page asks for them.
    pub fn prepare(&self, count: usize) {
        let book = self.book.clone();
        thread::spawn(move || (0..count).all(|number| !book.module(number).is_empty()));
    }

    /// The boards' WebAssembly, once it is compiled. It is empty if it cannot be.
    pub fn boards(&self) -> Vec<u8> {
        self.book.module(0)
    }

    /// The address of a page, with the token that lets it run code.
    pub fn address(&self, page: &str) -> String {
        format!("http://{}/{page}?token={}", self.socket, self.token)
    }

    /// Prints an address and, unless asked not to, opens it.
    pub fn announce(&self, what: &str, address: &str) -> Result<()> {
        progress::aside(|| drop(writeln!(io::stdout(), "{what}: {address}")));
        if let Some(visits) = &self.visits
            && open::that_detached(format!("http://{}{}", self.socket, visits.to(address)?))
                .is_err()
        {
            say("No browser could be opened. Copy that address into one.");
        }
        Ok(())
    }
}

impl Options {
    pub fn run(self) -> Result<ExitCode> {
        process::stop_all_on_interrupt(0)?;
        let served = self.start(&Course::find()?)?;
        served.prepare(wasm::SERVED);
        say("Ctrl-C stops it.");
        let _ = served.server.join();
        bail!("the book's server stopped unexpectedly")
    }

    /// Builds the book and starts to serve it.
    pub fn start(&self, course: &Course) -> Result<Served> {
        let listener = listen(self.port, "--port")?;
        let socket = listener.local_addr()?;
        let time = Duration::from_secs(self.run_timeout.into());
        let runner = Runner::new(course, socket.port(), time)?;
        let token = runner.token().to_owned();
        let book = Arc::new(Book::build(course)?);
        let pages = get(reply).with_state(book.clone());
        let visits = Visits::default();
        let routes = runner.routes().merge(visits.routes()).fallback_service(pages);
        let routes = routes.into_make_service_with_connect_info::<SocketAddr>();
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
        listener.set_nonblocking(true)?;
        let listener = runtime.block_on(async { tokio::net::TcpListener::from_std(listener) })?;
        let server = thread::spawn(move || {
            // This never returns: axum retries when it fails to accept a connection.
            let _ = runtime.block_on(axum::serve(listener, routes).into_future());
        });
        let visits = (!self.no_open).then_some(visits);
        let served = Served { socket, token, visits, book, server };
        served.announce("The book", &served.address(""))?;
        Ok(served)
    }
}

/// Listens on loopback, or says which option chooses another port.
pub fn listen(port: u16, option: &str) -> Result<TcpListener> {
    match TcpListener::bind((Ipv4Addr::LOCALHOST, port)) {
        Err(error) if error.kind() == io::ErrorKind::AddrInUse => bail!(
            "port {port} is in use, perhaps by another frogs. Stop that, or choose another port with `{option} {}`",
            port.checked_add(1).unwrap_or(0)
        ),
        other => other
            .with_context(|| format!("cannot listen on port {port}. Choose another with {option}")),
    }
}

async fn reply(State(book): State<Arc<Book>>, address: Uri) -> Response {
    let find = move || book.file(&percent_decode_str(address.path()).decode_utf8_lossy());
    let found = tokio::task::spawn_blocking(find).await.unwrap_or_else(|panic| Err(panic.into()));
    found.unwrap_or_else(|error| {
        let message = format!("The book cannot be built: {error:#}");
        respond(StatusCode::INTERNAL_SERVER_ERROR, TEXT, message.as_bytes())
    })
}

fn respond(status: StatusCode, content_type: &'static str, body: &[u8]) -> Response {
    let headers = [
        (header::CONTENT_TYPE, content_type),
        (header::CACHE_CONTROL, "no-cache"),
        (header::REFERRER_POLICY, "same-origin"),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
    ];
    (status, headers, body.to_vec()).into_response()
}

/// The site, held in memory, with the fingerprint of the sources that it was built from.
struct Book {
    course: Course,
    built: Mutex<(u64, Site)>,
    /// Marks the book's own scripts.
    nonce: String,
    /// The WebAssembly, each with the fingerprint of its own sources.
    modules: [Mutex<(Option<u64>, Vec<u8>)>; 3],
}

impl Book {
    fn build(course: &Course) -> Result<Self> {
        let built =
            Mutex::new((sources(course)?, Site::build(course, Edition::Everyone, Runner::TAG)?));
        Ok(Self { course: course.clone(), built, nonce: secret()?, modules: Default::default() })
    }

    /// Waits for a module to be compiled. A page that asks for one shows still pictures meanwhile.
    fn module(&self, number: usize) -> Vec<u8> {
        let mut kept = hold(&self.modules[number]);
        let now = self.course.library_fingerprint().ok();
        if kept.0 != now {
            let built = wasm::MODULES[number].of(&self.course);
            *kept = (now, built.inspect_err(wasm::say_missing).unwrap_or_default());
        }
        kept.1.clone()
    }

    fn file(&self, path: &str) -> Result<Response> {
        let index = if path.ends_with('/') { "index.html" } else { "" };
        let name = format!("{}{index}", path.trim_start_matches('/'));
        let content_type = content_type(&name);
        if let Some(number) = wasm::MODULES.iter().position(|module| module.place == name) {
            return Ok(respond(StatusCode::OK, content_type, &self.module(number)));
        }
        let mut built = hold(&self.built);
        if content_type == HTML
            && let Ok(now) = sources(&self.course)
            && now != built.0
        {
            *built = (now, Site::build(&self.course, Edition::Everyone, Runner::TAG)?);
        }
        let Some(body) = built.1.get(&name) else {
            let missing = built.1.get("404.html").unwrap_or_default();
            return Ok(respond(StatusCode::NOT_FOUND, HTML, missing));
        };
        if content_type == HTML
            && let Some((html, policy)) = page::guarded(str::from_utf8(body)?, &self.nonce)?
        {
            let policy = [(header::CONTENT_SECURITY_POLICY, policy)];
            return Ok((policy, respond(StatusCode::OK, HTML, html.as_bytes())).into_response());
        }
        Ok(respond(StatusCode::OK, content_type, body))
    }
}

fn sources(course: &Course) -> Result<u64> {
    let mut sources = course.library_sources()?;
    sources.extend([course.originals(), course.root().join("exercises")]);
    sources.extend(["book.toml", "src", "theme"].map(|part| course.book().join(part)));
    files::fingerprint(&sources)
}

fn content_type(name: &str) -> &'static str {
    match name.rsplit('.').next().unwrap_or_default() {
        "html" => HTML,
        "css" => "text/css; charset=utf-8",
        "js" | "mjs" => "text/javascript; charset=utf-8",
        "txt" | "toml" | "rs" | "csv" => TEXT,
        "json" => "application/json",
        "ipynb" => "application/x-ipynb+json",
        "wasm" => "application/wasm",
        "pdf" => "application/pdf",
        "svg" => "image/svg+xml",
        "png" => "image/png",
        "jpg" | "jpeg" => "image/jpeg",
        "woff2" => "font/woff2",
        _ => "application/octet-stream",
    }
}
