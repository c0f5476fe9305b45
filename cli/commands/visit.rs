//! Addresses that are good for one visit, so that no token goes on a browser's command line.
//!
//! Jupyter opens a private file for this. A browser in a snap, or on Windows beside WSL, cannot read one.

use std::collections::HashMap;
use std::fs;
use std::net::SocketAddr;
use std::sync::{Arc, Mutex};

use anyhow::Result;
use axum::Router;
use axum::extract::{ConnectInfo, Path, State};
use axum::http::StatusCode;
use axum::response::{IntoResponse, Redirect, Response};
use axum::routing::get;

use crate::system::{hold, secret};

const REFUSAL: &str = "This address was good for one visit. Open the one that frogs printed.\n\
    If you have not been let in, someone else on this computer may have been: stop frogs, and start it again.";

/// Where each ticket leads.
#[derive(Clone, Default)]
pub struct Visits(Arc<Mutex<HashMap<String, String>>>);

impl Visits {
    /// The path at which this server will send one visitor on to `address`.
    pub fn to(&self, address: &str) -> Result<String> {
        let ticket = secret()?;
        hold(&self.0).insert(ticket.clone(), address.into());
        Ok(format!("/visit/{ticket}"))
    }

    pub fn routes(&self) -> Router {
        Router::new().route("/visit/{ticket}", get(visit)).with_state(self.clone())
    }
}

async fn visit(
    State(visits): State<Visits>,
    ConnectInfo(from): ConnectInfo<SocketAddr>,
    Path(ticket): Path<String>,
) -> Response {
    let read = |file| fs::read_to_string(file).unwrap_or_default();
    let sockets = read("/proc/net/tcp") + &read("/proc/net/tcp6");
    let is_welcome = !is_strangers(from.port(), &sockets, &read("/proc/self/status"));
    match is_welcome.then(|| hold(&visits.0).remove(&ticket)).flatten() {
        Some(address) => Redirect::to(&address).into_response(),
        None => (StatusCode::FORBIDDEN, REFUSAL).into_response(),
    }
}

/// Whether Linux says that another user is calling from this port, in a race with the browser.
/// Root can read the token anyway, and passes on the calls from Windows to WSL.
fn is_strangers(port: u16, sockets: &str, status: &str) -> bool {
    let own = status.lines().find_map(|line| line.strip_prefix("Uid:")?.split_whitespace().next());
    let port = format!(":{port:04X}");
    sockets.lines().any(|line| match Vec::from_iter(line.split_whitespace())[..] {
        [_, from, _, _, _, _, _, user, ..] => {
            from.ends_with(&port) && user != "0" && Some(user) != own
        }
        _ => false,
    })
}

#[test]
fn a_socket_is_a_strangers_unless_it_is_the_users_or_roots() {
    let is_refused = |port, user| {
        let socket = format!("3: 0100007F:C350 0100007F:21C2 01 0:0 00:0 0 {user} 0 71 1");
        is_strangers(port, &socket, "Name:\tfrogs\nUid:\t1000\t1000\t1000\t1000")
    };
    assert!(is_refused(50_000, 1001));
    assert!(!is_refused(50_000, 1000) && !is_refused(50_000, 0) && !is_refused(50_001, 1001));
}
