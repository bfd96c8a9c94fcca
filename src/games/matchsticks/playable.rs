//! The settings, links and words of Matchsticks.

use super::tally_file::TALLY_FILE;
use crate::analysis::Solver;
use crate::game::{BySide, Game, LastMatch, Matchsticks, MatchsticksPosition, Move, Side, Solvable, Turn};
use crate::screens::tools::Tools;
use crate::teaching::{
    Field, FieldInput, GameProfile, Highlight, Playable, PlayerNames, Start, TallyFile, TallyFormat,
    TallyNotation,
};
use crate::util::{Keyword, LinkError, Query, whole_number};
use crate::words::{Message, message};

impl Tools for Matchsticks {}

impl Playable for Matchsticks {
    fn profile(self) -> &'static GameProfile {
        const PROFILE: &GameProfile = &GameProfile {
            title: message!("matchsticks-title"),
            icon: "M6 21V8M12 21V8M18 21V8M6 8a1.5 2.5 0 1 1 .01 0M12 8a1.5 2.5 0 1 1 .01 0M18 8a1.5 2.5 0 1 1 .01 0",
            credit: message!("matchsticks-credit"),
            can_resign: false,
            round: "move",
            counting_flaw: message!("matchsticks-counting-flaw"),
        };
        PROFILE
    }

    fn fields(self) -> Vec<Field> {
        let takes =
            FieldInput::Menu((2..=9).map(|take: u8| (take.to_string(), Message::count(take))).collect());
        let endings = [
            (LastMatch::Wins, message!("matchsticks-last-wins")),
            (LastMatch::Loses, message!("matchsticks-last-loses")),
        ];
        vec![
            Field {
                key: "pile",
                label: message!("matchsticks-pile"),
                value: self.pile().to_string(),
                input: FieldInput::Number,
            },
            Field {
                key: "take",
                label: message!("matchsticks-largest-take"),
                value: self.largest_take().to_string(),
                input: takes,
            },
            Field::menu("last", message!("matchsticks-last-match"), self.last_match(), &endings),
        ]
    }

    fn adjusted(self, query: &mut Query) -> Result<Self, LinkError> {
        let last = query.take("last", LastMatch::from_word)?.unwrap_or(self.last_match());
        let checked = |pile, take| Self::new(pile, take, last).map_err(Message::from);
        let with_ending =
            checked(self.pile().into(), self.largest_take().into()).expect("either ending suits any pile");
        let with_pile = query.take("pile", |text| {
            let pile = whole_number(text).map_err(|_| message!("matchsticks-wrong-pile"))?;
            checked(pile, self.largest_take().into())
        })?;
        let pile = with_pile.unwrap_or(self).pile().into();
        let with_take = query.take("take", |text| checked(pile, whole_number(text)?))?;
        Ok(with_take.or(with_pile).unwrap_or(with_ending))
    }

    fn describe(self) -> Message {
        let (pile, take, last) = (self.pile(), self.largest_take(), self.last_match().word());
        message!("matchsticks-with-rules", pile, take, last)
    }

    fn take_start(self, _: &mut Query) -> Result<Start, LinkError> {
        Ok(Start::Usual)
    }

    fn starts_on_offer(self) -> Option<(Message, Vec<(Start, Message)>)> {
        None
    }

    fn swap_label(self, _: &Start) -> Message {
        message!("status-swap-turns")
    }

    fn first_mover(self, _: &Start) -> Option<Message> {
        Some(message!("status-who-starts"))
    }

    fn opening(self, _: &Start, first: Side, _: u64) -> MatchsticksPosition {
        let full = self.facing(self.pile());
        if first == Side::Me { full } else { self.flip(full) }
    }

    fn start_of(self, _: MatchsticksPosition) -> Start {
        Start::Usual
    }

    fn score_line(self, _: MatchsticksPosition) -> Option<BySide<i32>> {
        None
    }

    fn ends_round(self, _: MatchsticksPosition) -> bool {
        true
    }

    fn goal(self) -> Message {
        let (most, pile) = (self.largest_take().min(self.pile()), self.pile());
        message!("matchsticks-goal", most, pile, last = self.last_match().word())
    }

    fn how_to_play(self, _: &Start) -> Vec<Message> {
        vec![
            message!("matchsticks-rule-pile", pile = self.pile()),
            message!("matchsticks-rule-take", most = self.largest_take()),
            message!("matchsticks-rule-last", last = self.last_match().word()),
        ]
    }

    fn scene(self, position: MatchsticksPosition, _: PlayerNames) -> Message {
        message!("matchsticks-pile-has", left = position.left())
    }

    fn narrate(self, before: MatchsticksPosition, turn: Turn, names: PlayerNames) -> Message {
        let taker = if turn.me == Move::WAIT { Side::Them } else { Side::Me };
        let (is_you, name) = (names.is_you(taker), names.name(taker));
        match (before.left(), self.after(before, turn.me, turn.them).left()) {
            (1, 0) => message!("matchsticks-took-last", is_you, name),
            (count, 0) => message!("matchsticks-took-rest", is_you, name, count),
            (had, left) => message!("matchsticks-took", is_you, name, count = had - left, left),
        }
    }

    fn move_name(self, position: MatchsticksPosition, chosen: Move) -> Option<Message> {
        self.action(position, chosen).map(Message::from)
    }

    /// A win by the side that was facing a lost pile only two of its moves before.
    fn highlight(self, positions: &[MatchsticksPosition]) -> Option<(Highlight, Side)> {
        let winner = if self.margin(*positions.last()?)? > 0 { Side::Me } else { Side::Them };
        let earlier = Solver::new(self).value(*positions.iter().nth_back(3)?);
        ((earlier == 0.0) == (winner == Side::Me)).then_some((Highlight::Comeback, winner))
    }
}

impl TallyFormat for Matchsticks {
    fn tally_notation(self) -> TallyNotation {
        TallyNotation::Array(self.pile())
    }

    fn tally_file(self) -> Option<TallyFile<Self>> {
        Some(TALLY_FILE)
    }

    fn is_tally_key(self, key: u64) -> bool {
        key < u64::from(self.pile())
    }

    fn write_tally_key(self, key: u64) -> String {
        key.to_string()
    }

    fn parse_tally_key(self, text: &str) -> Result<u64, Message> {
        whole_number(text)
    }
}
