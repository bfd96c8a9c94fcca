//! Each game's opponents in order of strength, and where a student stands among them.

use super::player::Seat;
use super::roster::Roster;
use crate::catalogue::AnyGame;
use crate::session::{BotName, Setup, levels};
use crate::words::{Message, message};

/// A bot at one strength.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Rung {
    pub bot: BotName,
    pub level: Option<u8>,
}

impl Rung {
    /// The opponent in a game, unless that is a friend.
    pub fn of(setup: &Setup) -> Option<Self> {
        Some(Self { bot: setup.bot()?, level: setup.level() })
    }

    /// Which of its bot's faces it has.
    pub fn look(self) -> u32 {
        self.level.map_or(0, |level| u32::from(level) - 1)
    }

    /// How it plays this game.
    pub fn line(self, rules: AnyGame) -> Message {
        (rules.roster().line)(self.bot, self.level)
    }

    /// Such as `Fembot` or `Minimax 3`.
    pub fn title(self) -> Message {
        match self.level {
            Some(level) => message!("setup-bot-at-level", bot = self.bot, level),
            None => self.bot.title(),
        }
    }
}

/// Weakest first.
pub(crate) fn rungs(rules: AnyGame) -> Vec<Rung> {
    let Roster { ladder, absent, .. } = rules.roster();
    let at_each_level = |&bot| match levels(rules, bot) {
        Some(levels) => levels.map(|level| Rung { bot, level: Some(level) }).collect(),
        None => vec![Rung { bot, level: None }],
    };
    ladder.iter().filter(|bot| !absent.contains(bot)).flat_map(at_each_level).collect()
}

/// How many rungs in a row, from the lowest, a student does at least as well as when they play each other.
pub(crate) fn rungs_matched(student: &Seat<AnyGame>) -> usize {
    (student.rules.roster().rungs_matched)(student)
}

#[cfg(test)]
mod tests {
    use std::rc::Rc;

    use itertools::Itertools;

    use super::*;
    use crate::analysis::{TOLERANCE, odds_of, score};
    use crate::bot::{Learning, Tallies};
    use crate::catalogue::with_solvable;
    use crate::game::{BySide, Femto, Matchsticks, Side};
    use crate::opponents::BotState;
    use crate::session::{Figures, FinishedGame, GameRecord, Session};

    fn exact_score(rules: AnyGame, one: BotName, other: BotName) -> f64 {
        let blank = BotState::default();
        with_solvable!(rules.solvable().unwrap(), game => score(game, &*one.build(game, &blank), &*other.build(game, &blank)))
    }

    #[test]
    fn each_rung_beats_all_those_below_it() {
        for link in [
            "femto",
            "femto?reveal=face-up",
            "femto?pack=5,7,9,13,16,18,20,24",
            "matchsticks",
            "matchsticks?last=loses",
        ] {
            let rules = link.parse().unwrap();
            let bots = rungs(rules).into_iter().map(|rung| rung.bot).filter(|&bot| bot != BotName::Reader);
            for (lower, higher) in bots.collect_vec().into_iter().tuple_combinations() {
                assert!(exact_score(rules, higher, lower) > 0.6, "{higher:?} against {lower:?} in {link}");
            }
        }
    }

    #[test]
    fn where_nothing_is_hidden_minimax_and_reader_tie_with_perfect() {
        for (link, bot) in
            itertools::iproduct!(["matchsticks", "femto?reveal=face-up"], [BotName::Minimax, BotName::Reader])
        {
            assert!(
                (exact_score(link.parse().unwrap(), bot, BotName::Perfect) - 0.5).abs() < TOLERANCE,
                "{link}"
            );
        }
    }

    #[test]
    fn reader_is_harder_than_perfect_for_someone_that_it_has_watched() {
        let game = Femto::default();
        let (habitual, perfect) = (
            BotName::Fembot.build(game, &BotState::default()),
            BotName::Perfect.build(game, &BotState::default()),
        );
        let watch = |seed| {
            let mut session = Session::new(Setup::usual(AnyGame::Femto(game), seed));
            let mut history = session.history.as_game(game);
            while history.margin().is_none() {
                let roll = session.roll(history.turns().len());
                let turn = BySide::from_fn(|side| {
                    let bot = if side == Side::Me { &habitual } else { &perfect };
                    odds_of(&game, &**bot, history.view(side)).pick(roll)
                });
                history.push(turn);
            }
            session.history = history.as_any();
            Rc::new(FinishedGame {
                finished: seed,
                game: GameRecord::of(&session, seed),
                figures: Figures::default(),
            })
        };
        let reader = BotName::Reader
            .build(game, &BotState { games: (1..=20).map(watch).collect(), ..BotState::default() });
        assert!(score(game, &*reader, &*habitual) > score(game, &*perfect, &*habitual) + 0.01);
    }

    #[test]
    fn a_student_stands_at_its_measured_strength() {
        let rules = AnyGame::Matchsticks(Matchsticks::default());
        let matched = |bot, known| rungs_matched(&Seat { bot, rules, known });
        let mut fours = Tallies::default();
        (0..20).step_by(4).for_each(|left| fours.set(left, 1));
        assert_eq!(matched(BotName::Learner, BotState::default()), 1);
        assert_eq!(matched(BotName::Learner, Learning::of_tallies(fours).into()), 3);
    }
}
