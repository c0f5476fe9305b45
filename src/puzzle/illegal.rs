//! Why a move is illegal, in words.

use super::board::{Direction, EMPTY};
use super::piece::Piece;
use super::position::Position;
use super::step::{Move, MoveKind, Rule};
use crate::text::list;

/// A broken rule, and a sentence about it that starts in lower case.
#[derive(Clone, Debug)]
pub(crate) struct Illegal {
    pub rule: Rule,
    pub why: String,
}

impl Illegal {
    pub fn new(rule: Rule, why: String) -> Self {
        Self { rule, why }
    }

    /// The whole message for the route's move `number`, tried in `position`.
    pub fn message(&self, number: usize, position: &Position) -> String {
        const SHOWN: usize = 12;
        let moves = position.moves();
        let mut legal: Vec<String> = moves.iter().take(SHOWN).map(Move::to_string).collect();
        if moves.len() > SHOWN {
            legal.push(say!("and-more", "and {more} more", more = moves.len() - SHOWN));
        }
        let help = match (legal.is_empty(), position.is_goal()) {
            (_, true) if number > 1 => say!("was-solved", "The puzzle was already solved."),
            (true, _) => say!("none-legal", "No move is legal here."),
            (false, _) => {
                say!("legal-moves", "Legal moves here: {moves}.", moves = legal.join(", "))
            }
        };
        say!("illegal", "Move {number}: {why}. {help}", number, why = &self.why, help)
    }
}

impl Position {
    /// The piece on a stone, or why no move can start there.
    pub(crate) fn mover(&self, from: usize) -> Result<&Piece, Illegal> {
        if self.puzzle().board().is_bank(from) {
            return Err(Illegal::new(
                Rule::NoPiece,
                say!("stays-on-bank", "a piece that has reached a bank stays there"),
            ));
        }
        self.check_exists(from)?;
        self.piece(from).ok_or_else(|| {
            Illegal::new(
                Rule::NoPiece,
                say!("nothing-on", "stone {from} is empty, so nothing can move from it", from),
            )
        })
    }

    fn check_exists(&self, place: usize) -> Result<(), Illegal> {
        let board = self.puzzle().board();
        if board.numbers().contains(&place) || board.is_bank(place) {
            return Ok(());
        }
        let why = say!(
            "no-stone",
            "there is no stone {place}; the stones are numbered 1 to {last}",
            place,
            last = board.stones()
        );
        Err(Illegal::new(Rule::NoSuchStone, why))
    }

    /// The legal move between two stones, or why there is none.
    pub(crate) fn judge(&self, from: usize, to: usize) -> Result<Move, Illegal> {
        let (table, cells) = (self.puzzle().move_table(), self.cells());
        let piece = self.mover(from)?;
        self.check_exists(to)?;
        if let Some(step) = table.moves_from(cells, from).find(|step| step.to() == to) {
            return Ok(step);
        }
        // On a ring, blame the way round that the piece may go.
        let joining = table.leaving(from).map(|(_, hop)| hop).filter(|hop| hop.to == to);
        let hop = joining.min_by_key(|hop| !table.may_take(cells[from], hop));
        let verb = match hop {
            Some(hop) if hop.jump && hop.over.iter().any(|&stone| cells[stone] != EMPTY) => {
                MoveKind::Jump.to_string()
            }
            Some(hop) => hop.clear.unwrap_or(MoveKind::Jump).to_string(),
            None => "move".to_string(),
        };
        let (rule, stone) =
            hop.and_then(|hop| table.judge(cells, hop).err()).unwrap_or((Rule::OutOfReach, to));
        let place = self.puzzle().board().name(to);
        let why = say!(
            "cannot-move",
            "{piece} on stone {from} cannot {verb} to {place}, because {cause}",
            cause = self.cause(rule, piece, from, stone),
            piece = piece.the(),
            from,
            verb,
            place
        );
        Err(Illegal::new(rule, why))
    }

    /// What is wrong at `stone`, for the piece on `from`.
    fn cause(&self, rule: Rule, piece: &Piece, from: usize, stone: usize) -> String {
        let holds = match self.piece(stone) {
            Some(other) if other.name() == piece.name() => {
                say!(
                    "holds-another",
                    "stone {stone} holds another {name}",
                    stone,
                    name = other.called(),
                    gender = other.gender()
                )
            }
            Some(other) => say!("holds", "stone {stone} holds {piece}", stone, piece = other.one()),
            None => say!("holds-nothing", "stone {stone} is empty", stone),
        };
        match rule {
            Rule::Occupied => say!("cause-occupied", "{holds} already", holds),
            Rule::Backward if self.puzzle().move_table().allows_backward() => {
                say!("cause-bank", "it may leave only by the bank that it faces")
            }
            Rule::Backward => match self.puzzle().ways(piece)[..] {
                [] => say!("cause-no-way", "it has no way forward on this board"),
                ref ways => say!(
                    "cause-backward",
                    "it moves only {ways}, never backward",
                    ways = list(ways, "or")
                ),
            },
            Rule::Blocked => say!("cause-blocked", "{holds}, which is in the way", holds),
            Rule::NothingToJump => {
                say!("cause-nobody", "{holds}, so there is nobody to jump over", holds)
            }
            Rule::OverOwn => {
                say!("cause-over-own", "{holds}, and nobody jumps over their own kind", holds)
            }
            Rule::OverOther => {
                say!("cause-over-other", "{holds}, and pieces jump only over their own kind", holds)
            }
            Rule::OverEmpty => {
                say!("cause-over-empty", "{holds}, and a jump may not pass an empty stone", holds)
            }
            _ => self.why_out_of_reach(from, stone),
        }
    }

    fn why_out_of_reach(&self, from: usize, to: usize) -> String {
        let (puzzle, board) = (self.puzzle(), self.puzzle().board());
        let in_line = |way: Direction| {
            let ahead =
                std::iter::successors(Some(from), |&stone| board.beyond(stone, way.offset()));
            ahead.take(board.stones() + 2).any(|stone| stone == to)
        };
        match puzzle.leap() {
            _ if from == to => say!("cause-there", "it is there already"),
            _ if board.lines().is_some() => say!("cause-no-line", "no line joins the two stones"),
            Some([a, b]) => say!("cause-leap", "a leap goes {a} along and {b} across", a, b),
            None if Direction::ALL.into_iter().any(in_line) => {
                say!("cause-length", "no move is of that length: {reach}", reach = puzzle.reach())
            }
            None => {
                say!("cause-line", "a move runs along one row or column, and never across a hole")
            }
        }
    }
}
