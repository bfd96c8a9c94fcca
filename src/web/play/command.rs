//! What the play screen's controls ask for.

use crate::screens::play::PlayAction;
use crate::screens::review::CoachReply;
use crate::session::Setup;

/// What is open over the table, or in its place.
#[derive(Clone, PartialEq)]
pub enum PlayDialog {
    Opponents,
    /// Anything urgent about an opponent who has just been chosen.
    Introduction,
    /// What the bot was thinking, where there is no room for it beside the table.
    Thoughts,
    Rules,
    Resign,
    Rematch,
    Settings,
    Names,
    Link,
    QuickLesson(String),
    /// The Learner against an expert.
    ExpertPractice,
    Review,
}

#[derive(Clone)]
pub enum PlayCommand {
    Press(PlayAction),
    /// Begins a game against someone else.
    Meet(Setup),
    Open(Option<PlayDialog>),
    Coach(CoachReply),
}
