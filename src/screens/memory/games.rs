//! The lists of games, and their CSV.

use std::rc::Rc;

use crate::session::{FinishedGame, GameRecord, Help, Session};
use crate::teaching::Playable;
use crate::util::{Keyword, counted};

/// One game, finished or not, as a line in a list.
pub(crate) struct GameSummary {
    pub session: Session,
}

impl GameSummary {
    pub fn of(game: &GameRecord) -> Self {
        Self { session: game.restore() }
    }

    /// Such as `Femto against Fembot`.
    pub fn title(&self) -> String {
        let (setup, names) = (&self.session.setup, self.session.setup.names().0);
        match setup.bot() {
            Some(bot) => format!("{} against {}", setup.rules.name().title(), bot.title()),
            None => format!("{}: {} v {}", setup.rules.name().title(), names.me, names.them),
        }
    }

    /// Such as `You win 23–17`, or `3 rounds played`.
    pub fn state(&self) -> String {
        let Session { history, setup, .. } = &self.session;
        let so_far = || format!("{} played", counted(self.rounds(), setup.rules.profile().round));
        history.result_between(setup.names()).unwrap_or_else(so_far)
    }

    /// What sets it apart from a plain game.
    pub fn remarks(&self) -> Vec<String> {
        let rules = self.session.setup.rules;
        let unusual = (rules != rules.name().standard_rules()).then(|| rules.describe());
        let help = match self.session.help {
            Help::None => None,
            Help::Guided => Some("Guided".to_owned()),
            Help::Practice => Some("Practice".to_owned()),
        };
        help.into_iter().chain(unusual).collect()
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

/// The journal for a spreadsheet, oldest first. `date` writes a time.
pub(crate) fn games_csv(journal: &[Rc<FinishedGame>], date: &dyn Fn(u64) -> String) -> String {
    let mut csv = "game,opponent,result,your_total,their_total,rounds,help,finished,link\r\n".to_owned();
    for played in journal {
        let line = GameSummary::of(&played.game);
        let Session { setup, history, help, .. } = &line.session;
        let totals = setup.rules.score_line(history.position());
        let cells = [
            setup.rules.name().word(),
            setup.opponent.word(),
            line.result().unwrap_or_default(),
            &totals.map_or_else(|| ",".to_owned(), |totals| format!("{},{}", totals.me, totals.them)),
            &line.rounds().to_string(),
            match help {
                Help::None => "none",
                Help::Guided => "guided",
                Help::Practice => "practice",
            },
            &date(played.finished),
            // Names in a link are percent-encoded, so it holds no quote.
            &format!("\"{setup}\""),
        ];
        csv += &(cells.join(",") + "\r\n");
    }
    csv
}
