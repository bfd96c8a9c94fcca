//! Questions for a game's coach, and its answers, so that it can think in the worker.

use serde::{Deserialize, Serialize};

use crate::catalogue::{AnyGame, AnyMove};
use crate::game::Side;
use crate::screens::job::Job;
use crate::session::GameRecord;
use crate::teaching::coach::{Coach, Coached, Hint, ReviewSummary, TurnReview};
use crate::words::Message;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum CoachRequest {
    Hint(GameRecord, Side),
    /// With whoever played your part, if you did not.
    Review(GameRecord, Option<Message>),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum CoachReply {
    Hint(Hint<AnyMove>),
    /// A review is one of these for each turn, and then its summary.
    Turn(usize, Box<TurnReview<AnyMove>>),
    Summary(ReviewSummary),
}

impl CoachReply {
    pub fn is_last(&self) -> bool {
        !matches!(self, Self::Turn(..))
    }
}

impl Job for CoachRequest {
    type Reply = CoachReply;
    type State = CoachHost;

    fn run(self, state: &mut CoachHost, reply: &mut dyn FnMut(Self::Reply)) {
        state.answer(&self, reply);
    }
}

/// Keeps a coach between questions, so that a game is solved once.
#[derive(Default)]
pub(crate) struct CoachHost(Option<(AnyGame, Box<dyn Coach<AnyGame>>)>);

impl CoachHost {
    pub fn answer(&mut self, request: &CoachRequest, reply: &mut dyn FnMut(CoachReply)) {
        let (CoachRequest::Hint(game, _) | CoachRequest::Review(game, _)) = request;
        let (rules, history) = (game.setup.rules, game.restore().history);
        self.0.take_if(|(coached, _)| *coached != rules);
        let (_, coach) = self.0.get_or_insert_with(|| (rules, rules.coach()));
        let last = match request {
            CoachRequest::Hint(_, side) => CoachReply::Hint(coach.hint(&history, *side)),
            CoachRequest::Review(_, player) => {
                let mut report = |turn, review| reply(CoachReply::Turn(turn, Box::new(review)));
                CoachReply::Summary(coach.review(
                    &history,
                    game.setup.names().played_by(player.as_ref()),
                    &mut report,
                ))
            }
        };
        reply(last);
    }
}
