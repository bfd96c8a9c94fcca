//! All that the page asks of a game. Its words are bare text, so that no translator meets them.

use super::rules::{Noughts, NoughtsCell, NoughtsGrid};
use crate::catalogue::{Listed, Puzzles};
use crate::game::{BySide, Game, History, Side, Turn, points};
use crate::opponents::{BotEntry, BotPanel, MINIMAX, Opponents, Player, Roster, Thought};
use crate::screens::story::Storied;
use crate::screens::tools::Tools;
use crate::session::{BotName, OwnName, Session, StoredSpelling};
use crate::teaching::coach::{
    Coach, Coached, Explanation, Hint, MarkKind, Mistake, MistakeSize, MoveMark, ReviewSummary, TurnReview,
};
use crate::teaching::{Field, GameProfile, Highlight, Playable, PlayerNames, Start};
use crate::util::{LinkError, Query};
use crate::words::Message;

static PROFILE: GameProfile = GameProfile {
    title: Message::bare("Noughts"),
    icon: "",
    credit: Message::EMPTY,
    can_resign: true,
    round: "move",
    counting_flaw: Message::EMPTY,
};

impl Playable for Noughts {
    fn profile(self) -> &'static GameProfile {
        &PROFILE
    }

    fn fields(self) -> Vec<Field> {
        Vec::new()
    }

    fn adjusted(self, _: &mut Query) -> Result<Self, LinkError> {
        Ok(self)
    }

    fn describe(self) -> Message {
        PROFILE.title.clone()
    }

    fn take_start(self, _: &mut Query) -> Result<Start, LinkError> {
        Ok(Start::Usual)
    }

    fn starts_on_offer(self) -> Option<(Message, Vec<(Start, Message)>)> {
        None
    }

    fn swap_label(self, _: &Start) -> Message {
        Message::text("Swap")
    }

    fn first_mover(self, _: &Start) -> Option<Message> {
        Some(Message::text("Who starts"))
    }

    fn opening(self, _: &Start, first: Side, _: u64) -> NoughtsGrid {
        NoughtsGrid { cells: BySide::default(), mover: first }
    }

    fn start_of(self, _: NoughtsGrid) -> Start {
        Start::Usual
    }

    fn score_line(self, _: NoughtsGrid) -> Option<BySide<i32>> {
        None
    }

    fn ends_round(self, _: NoughtsGrid) -> bool {
        true
    }

    fn goal(self) -> Message {
        Message::text("Get three in a line.")
    }

    fn how_to_play(self, _: &Start) -> Vec<Message> {
        vec![self.goal()]
    }

    fn scene(self, _: NoughtsGrid, _: PlayerNames) -> Message {
        Message::EMPTY
    }

    fn narrate(self, before: NoughtsGrid, turn: Turn<NoughtsCell>, _: PlayerNames) -> Message {
        self.move_name(before, turn[before.mover]).unwrap_or_default()
    }

    fn highlight(self, _: &[NoughtsGrid]) -> Option<(Highlight, Side)> {
        None
    }
}

impl Tools for Noughts {}

impl Storied for Noughts {
    type Picture = ();
}

impl Puzzles for Noughts {}

impl StoredSpelling for Noughts {
    fn unnamed_opponent(self) -> BotName {
        CROSS
    }
}

pub(super) const CROSS: BotName = BotName::Own(&OwnName { word: "cross", title: Message::bare("Cross") });

const BOTS: &[BotEntry] = &[BotEntry::new(CROSS, MINIMAX.profile, |_| Box::new(NoughtsSearch))];

impl Opponents for Noughts {
    fn roster(self) -> Roster {
        Roster {
            bots: BOTS,
            absent: &[],
            default: CROSS,
            slow: &[],
            ladder: &[CROSS],
            rungs_matched: |_| 0,
            ..Roster::GENERAL
        }
    }
}

/// It is both the bot and the coach.
struct NoughtsSearch;

impl Player for NoughtsSearch {
    fn think(&self, session: &Session) -> Thought {
        if session.waits(Side::Them) {
            return Thought::waiting();
        }
        let (_, cell) = Noughts.best(Noughts.narrow(session.history.view(Side::Them)));
        Thought { chosen: Noughts.widen_move(cell), ..Thought::waiting() }
    }

    fn panel(&self, _: &Session) -> BotPanel {
        BotPanel::default()
    }
}

impl Coached for Noughts {
    fn coach(self) -> Box<dyn Coach<Self>> {
        Box::new(NoughtsSearch)
    }
}

impl Coach<Noughts> for NoughtsSearch {
    fn hint(&self, history: &History<Noughts>, side: Side) -> Hint<NoughtsCell> {
        let marks = vec![MoveMark::new(side, Noughts.best(history.view(side)).1, MarkKind::Right)];
        Hint { marks, caption: Message::EMPTY, explanation: Explanation::default() }
    }

    fn review(
        &self,
        history: &History<Noughts>,
        names: PlayerNames,
        report: &mut dyn FnMut(usize, TurnReview<NoughtsCell>),
    ) -> ReviewSummary {
        let chances: Vec<_> = history.positions().iter().map(|&grid| points(Noughts.value(grid))).collect();
        for (index, &turn) in history.turns().iter().enumerate() {
            let (grid, before, after) = (history.at(index), chances[index], chances[index + 1]);
            let review = TurnReview {
                title: Message::count(index + 1),
                before,
                after,
                is_estimate: false,
                mistake: (before != after).then_some(Mistake { side: grid.mover, size: MistakeSize::Big }),
                marks: Vec::new(),
                caption: Noughts.narrate(grid, turn, names),
                explanation: Explanation::default(),
                better_line: None,
            };
            report(index, review);
        }
        let turning_point = chances.windows(2).position(|pair| pair[0] != pair[1]).unwrap_or(0);
        ReviewSummary { turning_point, ..ReviewSummary::default() }
    }
}
