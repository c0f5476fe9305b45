//! Links that open a lesson's notebook on a server, for a learner who has installed nothing.

use mdbook_preprocessor::config::Config;
use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};

use frogs::text::escape;

use crate::course::copies;

/// A course's repository on GitHub, as `owner/name`.
pub struct Repository(String);

impl Repository {
    /// The one that mdBook's `git-repository-url` names, if any.
    pub fn of(config: &Config) -> Option<Self> {
        let address: String = config.get("output.html.git-repository-url").ok()??;
        let mut parts = address.split_once("://")?.1.trim_start_matches("www.").split('/');
        let (host, owner, name) = (parts.next()?, parts.next()?, parts.next()?);
        let is_on_github = host.eq_ignore_ascii_case("github.com") && !name.is_empty();
        is_on_github.then(|| Self(format!("{owner}/{}", name.trim_end_matches(".git"))))
    }

    /// HTML for the top of a notebook's chapter.
    pub fn links(&self, notebook: &str) -> String {
        let page = format!("lab/tree/{}/{notebook}", copies::FOLDER);
        let (repository, page) = (escape(&self.0), utf8_percent_encode(&page, NON_ALPHANUMERIC));
        format!(
            " <span>Open it on <a href=\"https://mybinder.org/v2/gh/{repository}/HEAD?urlpath={page}\">Binder</a> \
             or <a href=\"https://codespaces.new/{repository}\">Codespaces</a></span>"
        )
    }
}
