//! Several pictures as one.

use super::html::{Canvas, escape, figure, paragraph};
use crate::draw::{Gallery, Picture};
use crate::text::commas;

pub(in crate::draw) fn gallery(gallery: &Gallery) -> Picture {
    if gallery.shown.is_empty() {
        return Picture::message("The gallery is empty.");
    }
    let mut canvas = Canvas::default();
    let mut body = String::from("<div class=\"frogs-gallery frogs-row\">");
    for (caption, picture) in &gallery.shown {
        body += &figure(&format!("<b>{}</b>", escape(caption)), picture.onto(&mut canvas));
    }
    body += "</div>";
    if gallery.left_out > 0 {
        let all = commas(gallery.shown.len() + gallery.left_out);
        body += &paragraph(format!("These are the first {} of {all}.", gallery.shown.len()));
    }
    Picture::new(canvas, body)
}
