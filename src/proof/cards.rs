//! A strategy made by putting a few cards in order.

use crate::error::{Error, Result};
use crate::puzzle::{Move, Route};
use crate::text::{clip, in_english, list, nearest, word};

/// A wish about the next move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Card {
    Jump,
    Slide,
    /// Do not land beside a piece of the same side.
    Apart,
    /// Move the side that moved last.
    Same,
    /// Move the other side.
    Turns,
    Right,
    Left,
}

impl Card {
    pub const ALL: [Self; 7] =
        [Self::Slide, Self::Jump, Self::Apart, Self::Turns, Self::Same, Self::Right, Self::Left];

    pub fn name(self) -> String {
        format!("{self:?}").to_lowercase()
    }

    /// Its name in the language being spoken.
    pub fn called(self) -> String {
        word("name", self.name())
    }

    /// Reads the names of some cards, in order.
    pub fn read(text: &str) -> Result<Vec<Self>> {
        let text = text.to_lowercase();
        let names = Self::ALL.map(Self::called);
        let joiners = ["then", "and"].map(|joiner| word("joiner", joiner));
        let card = |word: &str| {
            Self::ALL.into_iter().find(|card| card.name() == in_english(word)).ok_or_else(|| {
                let mend = match nearest(word, names.iter().map(String::as_str)) {
                    Some(near) => say!("did-you-mean", "Did you mean `{near}`?", near),
                    None => {
                        say!("the-cards", "The cards are {names}.", names = list(&names, "and"))
                    }
                };
                Error::input(say!(
                    "no-such-card",
                    "There is no card `{word}`. {mend}",
                    word = clip(word),
                    mend
                ))
            })
        };
        let words = text.split(|c: char| c.is_whitespace() || ",;.>→\"'`".contains(c));
        let cards: Vec<Self> = words
            .filter(|word| !["", "then", "and", &joiners[0], &joiners[1]].contains(word))
            .map(card)
            .collect::<Result<_>>()?;
        match cards.len() {
            0 => Err(Error::input(say!("no-cards", "There is no card in it."))),
            length if length > Self::ALL.len() => {
                Err(Error::input(say!("too-many-cards", "It has more cards than the pack.")))
            }
            _ => Ok(cards),
        }
    }

    fn likes(self, route: &Route, step: Move) -> bool {
        let position = route.last();
        let team = |stone: usize| position.piece(stone).map(|piece| piece.team());
        let last_team = route.moves().last().and_then(|last| team(last.to()));
        let is_alike = |by| {
            let beside = route.puzzle().board().beyond(step.to(), (0, by));
            beside.is_some_and(|stone| stone != step.from() && team(stone) == team(step.from()))
        };
        let way = route.puzzle().move_table().hop(step).direction.map(|way| way.offset().1);
        match self {
            Self::Jump => step.is_jump(),
            Self::Slide => !step.is_jump(),
            Self::Apart => !is_alike(-1) && !is_alike(1),
            Self::Same => last_team == team(step.from()),
            Self::Turns => last_team != team(step.from()),
            Self::Right => way == Some(1),
            Self::Left => way == Some(-1),
        }
    }
}

/// Each card in turn keeps the moves that it likes, if there are any. Of those left, the leftmost is played.
pub(crate) fn choose(cards: &[Card], route: &Route) -> Option<Move> {
    let dislikes = |&step: &Move| Vec::from_iter(cards.iter().map(|card| !card.likes(route, step)));
    route.last().moves().into_iter().min_by_key(dislikes)
}
