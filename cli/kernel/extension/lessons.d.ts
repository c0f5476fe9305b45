/** The lessons' file names without `.ipynb`. `mod.rs` writes this module for each course. */
declare const lessons: string[];
export default lessons;
