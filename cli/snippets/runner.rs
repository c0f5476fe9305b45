//! `POST /evaluate.json`, as the Rust Playground has it, for the served book alone.

use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use anyhow::Result;
use axum::Router;
use axum::body::Bytes;
use axum::extract::State;
use axum::http::{HeaderMap, StatusCode, header};
use axum::response::{IntoResponse, Response};
use axum::routing::post;
use serde::Deserialize;
use serde_json::{Value, json};

use super::execute::{self, Ending};
use super::prebuilt::Prebuilt;
use crate::course::Course;
use crate::system::{files, secret};

/// Runs programs for the pages that were opened with this launch's token.
pub struct Runner {
    course: Course,
    port: u16,
    token: String,
    time: Duration,
    /// With the fingerprint of the sources that it was built from.
    prebuilt: Mutex<Option<(u64, Arc<Prebuilt>)>>,
}

/// The Playground's other fields choose a compiler, and here there is only one.
#[derive(Deserialize)]
struct Request {
    code: String,
}

impl Runner {
    /// Tells a page to keep the token from its address, and to send its programs here.
    pub const TAG: &str = concat!(
        r#"<meta name="frogs-runner" content="/evaluate.json">"#,
        r#"<script type="module" src="/theme/run/token.js"></script>"#
    );

    /// A runner for the server on `port`, which gives each program at most `time`.
    pub fn new(course: &Course, port: u16, time: Duration) -> Result<Self> {
        Ok(Self {
            course: course.clone(),
            port,
            token: secret()?,
            time,
            prebuilt: Mutex::default(),
        })
    }

    pub fn token(&self) -> &str {
        &self.token
    }

    pub fn routes(self) -> Router {
        Router::new().route("/evaluate.json", post(evaluate)).with_state(Arc::new(self))
    }

    /// Why a request must not be run, if it must not.
    fn refusal(&self, headers: &HeaderMap) -> Option<&'static str> {
        let get = |name| headers.get(name).and_then(|it| it.to_str().ok()).unwrap_or_default();
        let host = get(header::HOST);
        let (name, port) = host.split_once(':').unwrap_or((host, "80"));
        let token = get(header::AUTHORIZATION).strip_prefix("Bearer ").unwrap_or_default();
        // Every byte is compared, so that the time taken tells nothing.
        let difference = token.bytes().zip(self.token.bytes()).fold(0, |all, (a, b)| all | (a ^ b));
        if !["127.0.0.1", "localhost"].contains(&name) || port.parse() != Ok(self.port) {
            Some("Code runs only for the host and port that frogs printed when it started.")
        } else if get(header::ORIGIN) != format!("http://{host}") {
            Some("Code runs only for the book's own pages, and this came from another origin.")
        } else if token.len() != self.token.len() || difference != 0 {
            Some(
                "To run code, open the address that frogs printed when it started. It holds a token.",
            )
        } else {
            None
        }
    }

    fn prebuilt(&self) -> Result<Arc<Prebuilt>> {
        let mut known = self.prebuilt.lock().unwrap_or_else(PoisonError::into_inner);
        let mut sources = self.course.library_sources()?;
        sources.push(self.course.originals());
        let now = files::fingerprint(&sources)?;
        if let Some((_, prebuilt)) = known.as_ref().filter(|(then, _)| *then == now) {
            return Ok(prebuilt.clone());
        }
        Ok(known.insert((now, Arc::new(Prebuilt::of(&self.course)?))).1.clone())
    }
}

async fn evaluate(State(runner): State<Arc<Runner>>, headers: HeaderMap, body: Bytes) -> Response {
    if let Some(reason) = runner.refusal(&headers) {
        return reply(StatusCode::FORBIDDEN, json!({"error": reason}));
    }
    let request: Request = match serde_json::from_slice(&body) {
        Ok(request) => request,
        Err(error) => {
            let error = format!("The request must be JSON with the program in `code`: {error}");
            return reply(StatusCode::BAD_REQUEST, json!({"error": error}));
        }
    };
    // If the page stops waiting, this function is dropped, and this with it.
    let waiting = Arc::new(());
    let watch = Arc::downgrade(&waiting);
    let run = move || {
        let wanted = || watch.strong_count() > 0;
        execute::run(&*runner.prebuilt()?, &request.code, &runner.course, runner.time, &wanted)
    };
    match tokio::task::spawn_blocking(run).await.unwrap_or_else(|panic| Err(panic.into())) {
        Ok(Ending { output, failure: None }) => {
            reply(StatusCode::OK, json!({"result": output, "error": null}))
        }
        Ok(Ending { output, failure: Some(failure) }) => {
            let both = failure + &output;
            reply(StatusCode::OK, json!({"result": both, "error": both}))
        }
        Err(error) => {
            reply(StatusCode::INTERNAL_SERVER_ERROR, json!({"error": format!("{error:#}")}))
        }
    }
}

fn reply(status: StatusCode, body: Value) -> Response {
    (status, [(header::CONTENT_TYPE, "application/json")], body.to_string()).into_response()
}
