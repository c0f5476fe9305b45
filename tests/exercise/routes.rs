//! Answers that are routes.

use frogs::exercise::Grade::{Right, Unreadable};

use crate::answers::grades;
use crate::ask;

#[test]
fn a_route_with_a_remark_is_for_the_teacher() {
    grades(
        "1",
        "'route'",
        &[
            (Right, "1-2 3-1 2-3 (3 moves)|My answer: 1-2 3-1 2-3|1-2 3-1 2-3 = 3 moves"),
            (
                Unreadable,
                "1-2 3-1 2-3 (4 moves)|1-2 3-1 2-3\nbut this is wrong|Never this: 1-2 3-1 2-3",
            ),
        ],
    );
    let from_zero = ask("1", "kind = 'route'").unwrap().answer("0-1 2-0 1-2").to_string();
    assert!(from_zero.contains("from 0:") && !from_zero.contains("--"), "{from_zero}");
}
