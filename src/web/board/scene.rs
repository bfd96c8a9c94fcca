//! What to draw, and what each game supplies to draw it.

use yew::prelude::*;

use crate::catalogue::{AnyGame, AnyMove, AnyPosition, BoardMarks, Listed, with_game};
use crate::game::{History, Side};
use crate::screens::play::{SealedGuess, TallyChart};
use crate::teaching::PlayerNames;
use crate::teaching::coach::MoveMark;
use crate::web::widgets::sending;
use crate::words::message;

/// Whose move it is, and how to make one.
pub struct Controls {
    pub side: Side,
    /// False while the bot moves. The buttons stay, so that the focus does.
    pub enabled: bool,
    pub settling: bool,
    pub suggested: Option<AnyMove>,
    pub on_choose: Callback<AnyMove>,
}

impl Controls {
    pub fn choosing(&self, chosen: impl Into<AnyMove>) -> Callback<()> {
        sending(&self.on_choose, chosen.into())
    }

    pub fn classes(&self, candidate: impl Into<AnyMove>) -> Classes {
        classes!("next", (self.suggested == Some(candidate.into())).then_some("suggested"))
    }
}

/// What to draw: the last position of a history, and all that lies around it.
pub struct Scene<'a> {
    pub history: &'a History<AnyGame>,
    pub names: PlayerNames<'a>,
    pub controls: Option<Controls>,
    /// Whether my move has been made, and stays hidden until theirs is.
    pub has_hidden_move: bool,
    /// Whether to explain the game as it goes.
    pub is_first_game: bool,
    pub guess: Option<SealedGuess>,
    pub ratings: Option<TallyChart>,
    pub overlay: BoardMarks,
    pub marks: Vec<MoveMark<AnyMove>>,
}

impl<'a> Scene<'a> {
    /// A game to look at and not to play.
    pub fn still(history: &'a History<AnyGame>, names: PlayerNames<'a>) -> Self {
        Self {
            history,
            names,
            controls: None,
            has_hidden_move: false,
            is_first_game: false,
            guess: None,
            ratings: None,
            overlay: BoardMarks::default(),
            marks: Vec::new(),
        }
    }

    pub fn mark(&self, side: Side, chosen: impl Into<AnyMove>) -> Option<&MoveMark<AnyMove>> {
        let chosen = chosen.into();
        self.marks.iter().find(|mark| mark.side == side && mark.chosen == chosen)
    }

    pub fn guess_token(&self) -> Html {
        match self.guess {
            None => Html::default(),
            Some(SealedGuess::Sealed) => {
                html! { <div class="token guess sealed"><i />{message!("play-guess-sealed")}</div> }
            }
            Some(SealedGuess::Opened { number, was_right: true }) => {
                html! { <div class="token guess right">{message!("play-guess-right", number)}</div> }
            }
            Some(SealedGuess::Opened { number, was_right: false }) => {
                html! { <div class="token guess wrong">{message!("play-guess-wrong", number)}</div> }
            }
        }
    }

    pub fn board(&self) -> Html {
        with_game!(self.history.game, game => game.board(game.narrow(self.history.position()), self))
    }

    /// Buttons for the moves that are not made on the board itself.
    pub fn moves(&self) -> Html {
        let Some(controls) = &self.controls else { return Html::default() };
        with_game!(self.history.game, game => game.buttons(game.narrow(self.history.view(controls.side)), controls))
    }
}

/// A game's rules as a picture, to go above them in words.
pub fn rules_picture(rules: AnyGame) -> Html {
    with_game!(rules, game => game.rules_picture())
}

/// How a round comes about, for someone who joins a game in the middle.
pub fn round_picture(rules: AnyGame) -> Html {
    with_game!(rules, game => game.round_picture())
}

/// A position with marks on it, as a small picture with me at the bottom.
pub fn diagram(rules: AnyGame, position: AnyPosition, marks: BoardMarks) -> Html {
    with_game!(rules, game => game.diagram(game.narrow(position), marks))
}

pub trait Board: Listed {
    fn board(self, position: Self::Position, scene: &Scene) -> Html;

    /// `position` is as the side with the controls sees it.
    fn buttons(self, position: Self::Position, controls: &Controls) -> Html;

    /// Needed only by a game whose bots give their reasons as a `MoveDiagram`.
    fn diagram(self, _: Self::Position, _: BoardMarks) -> Html {
        Html::default()
    }

    fn rules_picture(self) -> Html {
        Html::default()
    }

    fn round_picture(self) -> Html {
        Html::default()
    }
}
