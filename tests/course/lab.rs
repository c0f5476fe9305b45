//! `frogs lab`, with the real JupyterLab and kernel.

use serde_json::json;

use crate::support::*;

struct Lab {
    server: Server,
    host: String,
    token: String,
}

impl Lab {
    fn start(course: &Course, options: &[&str]) -> Self {
        let mut lab =
            course.frogs(&["lab", "--no-open", "--no-spare", "--port", "0", "--lab-port", "0"]);
        // The user's own Jupyter set-up, which must be neither read nor written.
        lab.env("JUPYTER_CONFIG_DIR", course.root.join("own"))
            .env("JUPYTER_DATA_DIR", course.root.join("own"));
        let mut server = Server::start(lab.args(options));
        server.address("The book");
        let (host, page) = server.address("JupyterLab");
        let token = page.strip_prefix("/lab/tree/01-one.ipynb?token=").unwrap().into();
        Self { server, host, token }
    }

    fn api(&self, method: &str, path: &str) -> String {
        let (status, reply) =
            request(method, &self.host, &format!("/api/{path}?token={}", self.token));
        assert!(status < 300, "{reply}");
        reply
    }
}

fn one_lesson() -> Course {
    let course = Course::new();
    course.notebook(
        "01-one",
        &[
            text("# One"),
            showing("3 * 5", json!({"text/plain": "fifteen"})),
            tagged("teacher", code("secret")),
            tagged("teacher", text("A secret note.")),
        ],
    );
    course
}

#[test]
#[ignore = "needs evcxr and JupyterLab"]
fn a_learners_copies_start_clear_and_are_never_overwritten() {
    let course = one_lesson();
    course.write("notebooks/data/ring.toml", "ring = true");
    let original = course.read("notebooks/01-one.ipynb");
    let mut lab = Lab::start(&course, &[]);
    let clear = course.read("my-notebooks/01-one.ipynb");
    assert!(clear.contains("3 * 5") && !clear.contains("fifteen") && !clear.contains("secret"));
    assert_eq!(course.read("my-notebooks/data/ring.toml"), "ring = true");
    assert!(!lab.api("GET", "contents/01-one.ipynb").contains("fifteen"));
    lab.server.press_ctrl_c();

    course.write("my-notebooks/01-one.ipynb", "my answers");
    course.notebook("02-new", &[text("# New")]);
    Lab::start(&course, &[]).server.press_ctrl_c();
    assert_eq!(course.read("my-notebooks/01-one.ipynb"), "my answers");
    has(&course.read("my-notebooks/02-new.ipynb"), "# New");

    course.write("my-notebooks-old-1/01-one.ipynb", "older answers");
    Lab::start(&course, &["--fresh"]).server.press_ctrl_c();
    assert_eq!(course.read("my-notebooks/01-one.ipynb"), clear);
    assert_eq!(course.read("my-notebooks-old-1/01-one.ipynb"), "older answers");
    assert_eq!(course.read("my-notebooks-old-2/01-one.ipynb"), "my answers");
    assert_eq!(course.read("notebooks/01-one.ipynb"), original);
}

#[test]
#[ignore = "needs evcxr and JupyterLab"]
fn an_author_gets_the_originals_behind_a_token_and_apart_from_their_own_jupyter() {
    let course = one_lesson();
    course.write("own/jupyter_server_config.json", r#"{"ServerApp": {"base_url": "/elsewhere/"}}"#);
    let mut lab = Lab::start(&course, &["--author"]);
    has(&lab.api("GET", "contents/01-one.ipynb"), "fifteen");
    has(&lab.api("GET", "kernelspecs"), "\"default\": \"rust\"");
    assert_eq!(request("GET", &lab.host, "/api/contents").0, 403);
    lab.server.press_ctrl_c();
    assert!(!course.root.join("my-notebooks").exists());
    assert_eq!(files_below(&course.root.join("own")).len(), 1);
}
