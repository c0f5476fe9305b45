//! Who a book is for, and so what it leaves out.

use clap::ValueEnum;
use mdbook_preprocessor::book::{Book, BookItem};

use crate::course::notebook::Notebook;
use crate::system::files;

/// The parts of `SUMMARY.md` that learners do not get.
const NOT_FOR_LEARNERS: [&str; 2] = ["For teachers", "Reference"];

/// In any other page, these enclose what they do not get.
const MARKS: [&str; 2] = ["<!-- for teachers -->", "<!-- end -->"];

#[derive(Clone, Copy, Default, PartialEq, ValueEnum)]
pub enum Edition {
    /// The whole book
    #[default]
    Everyone,
    /// Without teachers' notes, teachers' chapters or the reference
    Learners,
}

impl Edition {
    /// Takes out what is not for these readers, and gives the addresses of the pages that went.
    pub fn trim(self, book: &mut Book, notebooks: &mut [Notebook]) -> Vec<String> {
        if self == Self::Everyone {
            return Vec::new();
        }
        for notebook in notebooks {
            notebook.cells.retain(|cell| !cell.is_for_teachers());
        }
        let mut is_left_out = false;
        let left_out = book.items.extract_if(.., |item| {
            if let BookItem::PartTitle(title) = item {
                is_left_out = NOT_FOR_LEARNERS.contains(&title.as_str());
            }
            is_left_out
        });
        let left_out = Book::new_with_items(left_out.collect());
        book.for_each_chapter_mut(|page| page.content = without_marked(&page.content));
        let paths = left_out.chapters().filter_map(|page| page.path.as_ref());
        paths.map(|path| files::slashed(&path.with_extension("html"))).collect()
    }
}

fn without_marked(page: &str) -> String {
    let mut pieces = page.split(MARKS[0]);
    let opening = pieces.next().unwrap_or_default().to_owned();
    pieces.fold(opening, |kept, piece| kept + piece.split_once(MARKS[1]).unwrap_or_default().1)
}
