//! The trait of things that have a picture, and how a notebook is shown one.

use std::fmt;
use std::io::Write;

use super::Picture;

/// Something that can be shown as a picture.
pub trait Draw {
    /// Draws it.
    fn picture(&self) -> Picture;
}

impl<T: Draw + ?Sized> Draw for &T {
    fn picture(&self) -> Picture {
        (**self).picture()
    }
}

impl Picture {
    /// Shows the picture in a notebook. evcxr calls this on the last value of a cell.
    pub fn evcxr_display(&self) {
        // If nobody is reading, there is nobody to tell.
        let _ = writeln!(
            std::io::stdout(),
            "EVCXR_BEGIN_CONTENT text/html\n{}\nEVCXR_END_CONTENT",
            self.portable_html()
        );
    }
}

impl Draw for Picture {
    fn picture(&self) -> Picture {
        self.clone()
    }
}

impl fmt::Debug for Picture {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Picture({} bytes of HTML)", self.html().len())
    }
}
