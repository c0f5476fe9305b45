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
            legal.push(format!("and {} more", moves.len() - SHOWN));
        }
        let help = match (legal.is_empty(), position.is_goal()) {
            (_, true) if number > 1 => "The puzzle was already solved.".to_string(),
            (true, _) => "No move is legal here.".to_string(),
            (false, _) => format!("Legal moves here: {}.", legal.join(", ")),
        };
        format!("Move {number}: {}. {help}", self.why)
    }
}

/// "a frog", "an owl", "frog A".
fn one(piece: &Piece) -> String {
    let name = piece.name();
    match name.chars().next() {
        _ if name.ends_with(&format!(" {}", piece.symbol())) => name.to_string(),
        Some('a' | 'e' | 'i' | 'o' | 'u') => format!("an {name}"),
        _ => format!("a {name}"),
    }
}

impl Position {
    /// The piece on a stone, or why no move can start there.
    pub(crate) fn mover(&self, from: usize) -> Result<&Piece, Illegal> {
        if self.puzzle().board().is_bank(from) {
            return Err(Illegal::new(
                Rule::NoPiece,
                "a piece that has reached a bank stays there".to_string(),
            ));
        }
        self.check_exists(from)?;
        self.piece(from).ok_or_else(|| {
            Illegal::new(
                Rule::NoPiece,
                format!("stone {from} is empty, so nothing can move from it"),
            )
        })
    }

    fn check_exists(&self, place: usize) -> Result<(), Illegal> {
        let board = self.puzzle().board();
        if board.numbers().contains(&place) || board.is_bank(place) {
            return Ok(());
        }
        let why =
            format!("there is no stone {place}; the stones are numbered 1 to {}", board.stones());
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
        let why = format!(
            "the {} on stone {from} cannot {verb} to {place}, because {}",
            piece.name(),
            self.cause(rule, piece, from, stone)
        );
        Err(Illegal::new(rule, why))
    }

    /// What is wrong at `stone`, for the piece on `from`.
    fn cause(&self, rule: Rule, piece: &Piece, from: usize, stone: usize) -> String {
        let holds = match self.piece(stone) {
            Some(other) if other.name() == piece.name() => {
                format!("stone {stone} holds another {}", other.name())
            }
            Some(other) => format!("stone {stone} holds {}", one(other)),
            None => format!("stone {stone} is empty"),
        };
        match rule {
            Rule::Occupied => format!("{holds} already"),
            Rule::Backward if self.puzzle().move_table().allows_backward() => {
                "it may leave only by the bank that it faces".to_string()
            }
            Rule::Backward => match self.puzzle().ways(piece)[..] {
                [] => "it has no way forward on this board".to_string(),
                ref ways => format!("it moves only {}, never backward", list(ways, "or")),
            },
            Rule::Blocked => format!("{holds}, which is in the way"),
            Rule::NothingToJump => format!("{holds}, so there is nobody to jump over"),
            Rule::OverOwn => format!("{holds}, and nobody jumps over their own kind"),
            Rule::OverOther => format!("{holds}, and pieces jump only over their own kind"),
            Rule::OverEmpty => format!("{holds}, and a jump may not pass an empty stone"),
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
            _ if from == to => "it is there already".to_string(),
            _ if board.lines().is_some() => "no line joins the two stones".to_string(),
            Some([a, b]) => format!("a leap goes {a} along and {b} across"),
            None if Direction::ALL.into_iter().any(in_line) => {
                format!("no move is of that length: {}", puzzle.reach())
            }
            None => "a move runs along one row or column, and never across a hole".to_string(),
        }
    }
}
