//! Who a book is for, and so what it leaves out.

use clap::ValueEnum;
use mdbook_preprocessor::book::{Book, BookItem};
use percent_encoding::percent_decode_str;

use crate::course::Course;
use crate::course::notebook::{Kind, Notebook};
use crate::system::files;

/// The parts of `SUMMARY.md` that learners do not get.
const NOT_FOR_LEARNERS: [&str; 2] = ["For teachers", "Reference"];

/// In any other page, these enclose what they do not get.
const MARKS: [&str; 2] = ["<!-- for teachers -->", "<!-- end -->"];

/// A pupil's link leads to the site on which this page made it.
const WORKSHOP: &str = "classroom.md";

/// Links that have been sent out lead to these.
const ALWAYS_KEPT: [&str; 2] = ["pupil.html", "embed.html"];

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum Edition {
    /// The whole book, with teachers' notes
    Everyone,
    /// Without teachers' notes and chapters, but with the workshop that makes pupils' links
    Class,
    /// Without that workshop too
    Learners,
}

/// What an edition has left out.
#[derive(Default)]
pub struct Omitted {
    /// By their addresses.
    pub pages: Vec<String>,
    /// The text of each cell, passage and page.
    texts: Vec<String>,
    has_workshop: bool,
}

impl Edition {
    /// A teacher's notes are private. This project's are written for the public.
    pub fn usual(course: &Course) -> Self {
        if course.is_a_teachers() { Self::Class } else { Self::Everyone }
    }

    /// Takes out what is not for these readers.
    pub fn trim(self, book: &mut Book, notebooks: &mut [Notebook]) -> Omitted {
        let mut omitted = Omitted::default();
        if self == Self::Everyone {
            return omitted;
        }
        for notebook in notebooks {
            let notes = notebook.cells.extract_if(.., |cell| cell.is_for_teachers());
            omitted.texts.extend(notes.map(|cell| cell.source.0));
            for cell in notebook.cells.iter_mut().filter(|cell| cell.kind == Kind::Markdown) {
                omitted.cut_marked(&mut cell.source.0);
            }
        }
        let mut is_left_out = false;
        let left_out = book.items.extract_if(.., |item| {
            if let BookItem::PartTitle(title) = item {
                is_left_out = NOT_FOR_LEARNERS.contains(&title.as_str());
            }
            is_left_out
        });
        for page in Book::new_with_items(left_out.collect()).chapters() {
            let Some(path) = &page.path else { continue };
            if self == Self::Class && path.as_os_str() == WORKSHOP {
                let mut page = page.clone();
                page.sub_items.clear();
                omitted.has_workshop = true;
                book.items.extend([BookItem::PartTitle(NOT_FOR_LEARNERS[0].into()), page.into()]);
            } else {
                omitted.pages.push(files::slashed(&path.with_extension("html")));
                omitted.texts.push(page.content.clone());
            }
        }
        book.for_each_chapter_mut(|page| omitted.cut_marked(&mut page.content));
        omitted
    }
}

impl Omitted {
    fn cut_marked(&mut self, page: &mut String) {
        while let Some(start) = page.find(MARKS[0]) {
            let length = page[start..].find(MARKS[1]).map(|at| at + MARKS[1].len());
            let end = length.map_or(page.len(), |length| start + length);
            self.texts.push(page.drain(start..end).collect());
        }
    }

    /// Whether a file of `book/src` goes with what was left out: that names it, or has its folder to itself.
    pub fn claims(&self, file: &str, kept_pages: &[String]) -> bool {
        let name = file.rsplit('/').next().unwrap_or(file);
        let is_linked = |text: &String| {
            let text = percent_decode_str(text).decode_utf8_lossy();
            text.split(name).skip(1).any(|after| !after.starts_with('`'))
        };
        let is_private = |(end, _)| {
            let is_inside = |page: &String| page.starts_with(&file[..=end]);
            self.pages.iter().any(is_inside) && !kept_pages.iter().any(is_inside)
        };
        !ALWAYS_KEPT.contains(&file)
            && (file.match_indices('/').any(is_private) || self.texts.iter().any(is_linked))
    }

    /// Says what is missing, and how to have it.
    pub fn report(&self, files: &[String]) -> Option<String> {
        let (pages, notes) = (self.pages.len(), self.texts.len() - self.pages.len());
        let files = String::from_iter(files.iter().map(|file| format!(", book/src/{file}")));
        let workshop = match self.has_workshop {
            true => "\nThe teacher's workshop is in, with the answers to its ready lessons.",
            false => "",
        };
        (pages + notes > 0).then(|| {
            format!(
                "Left out, as for teachers only: notes ({notes}), pages ({pages}){files}. \
                 To publish them, add `--for everyone`.{workshop}"
            )
        })
    }
}
