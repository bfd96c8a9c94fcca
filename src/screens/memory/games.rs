//! The lists of games, and their CSV.

use std::rc::Rc;

use crate::game::{Ending, Side};
use crate::session::{FinishedGame, GameRecord, Help, Session};
use crate::teaching::Playable;
use crate::util::{Day, Keyword, csv_text};
use crate::words::{Message, message};

/// One game, finished or not, as a line in a list.
pub(crate) struct GameSummary {
    pub session: Session,
}

impl GameSummary {
    pub fn of(game: &GameRecord) -> Self {
        Self { session: game.restore() }
    }

    /// Such as `Femto against Fembot`.
    pub fn title(&self) -> Message {
        let (setup, names) = (&self.session.setup, self.session.setup.names());
        let game = setup.rules.name().title();
        match setup.bot() {
            Some(bot) => message!("memory-against", game, bot = bot.title()),
            None => message!(
                "memory-between",
                game,
                first = names.name(Side::Me),
                second = names.name(Side::Them)
            ),
        }
    }

    /// Such as `You win 23–17`, or `Round 3`.
    pub fn state(&self) -> Message {
        let Session { history, setup, .. } = &self.session;
        history.result_between(setup.names()).unwrap_or_else(|| history.progress())
    }

    /// Why it is over, if it was not played out.
    pub fn ending(&self) -> Option<Message> {
        let Session { history, setup, .. } = &self.session;
        history.ending(setup.names()).filter(|_| history.how_it_ended() != Some(Ending::PlayedOut))
    }

    /// What sets it apart from a plain game.
    pub fn remarks(&self) -> Vec<Message> {
        let rules = self.session.setup.rules;
        let unusual = (rules != rules.name().standard_rules()).then(|| rules.describe());
        let help = match self.session.help {
            Help::None => None,
            Help::Guided => Some(message!("memory-guided")),
            Help::Practice => Some(message!("memory-practice")),
        };
        let level = self.session.setup.level().map(|level| message!("memory-level", level));
        level.into_iter().chain(help).chain(unusual).collect()
    }

    /// For the first player, once it is over.
    pub fn result(&self) -> Option<&'static str> {
        self.session.history.margin().map(|margin| match margin {
            1.. => "win",
            0 => "draw",
            ..0 => "loss",
        })
    }

    fn rounds(&self) -> u32 {
        let history = &self.session.history;
        (0..history.turns().len()).filter(|&turn| history.game.ends_round(history.at(turn))).count() as u32
    }
}

const COLUMNS: [&str; 11] = [
    "game",
    "opponent",
    "result",
    "your_total",
    "their_total",
    "rounds",
    "help",
    "finished",
    "link",
    "day",
    "ending",
];

/// The journal for a spreadsheet, oldest first. `date` gives a time as text in UTC, and its local day.
pub(crate) fn games_csv(journal: &[Rc<FinishedGame>], date: &dyn Fn(u64) -> (String, Day)) -> String {
    let row = |played: &Rc<FinishedGame>| {
        let (summary, (time, day)) = (GameSummary::of(&played.game), date(played.finished));
        let Session { setup, history, help, .. } = &summary.session;
        let totals =
            setup.rules.score_line(history.position()).map(|totals| totals.map(|total| total.to_string()));
        let totals = totals.unwrap_or_default();
        let help = match help {
            Help::None => "none",
            Help::Guided => "guided",
            Help::Practice => "practice",
        };
        [
            setup.rules.name().word().to_owned(),
            setup.opponent.word().to_owned(),
            summary.result().unwrap_or_default().to_owned(),
            totals.me,
            totals.them,
            summary.rounds().to_string(),
            help.to_owned(),
            time,
            setup.to_string(),
            day.to_string(),
            history.how_it_ended().map_or("", Into::into).to_owned(),
        ]
    };
    csv_text([COLUMNS.map(str::to_owned)].into_iter().chain(journal.iter().map(row)))
}
