use super::id::{Pick, SolvedPuzzles};
use crate::catalogue::{Rules, path, share_line};
use crate::game::{Move, Side};
use crate::session::Status;
use crate::storage::Vault;
use crate::teaching::puzzle::{Attempt, OPPONENT, Progress};
use crate::teaching::{Names, Playable};
use crate::util::{Day, capitalised};

/// One puzzle on the table. It touches no record and teaches no bot.
pub(crate) struct Solving {
    pub pick: Pick,
    pub attempt: Attempt<Rules>,
}

impl Solving {
    pub fn open(vault: &Vault, pick: Pick) -> Option<Self> {
        let (tries, moves): (u32, Vec<Move>) = vault.recall(&pick.to_string()).unwrap_or((1, Vec::new()));
        Some(Self { pick, attempt: Attempt::resumed(pick.puzzle(vault)?, tries, &moves) })
    }

    /// `None` lets the opponent make a move of its own, or shows more of what a slip leads to.
    pub fn play(&mut self, vault: &mut Vault, chosen: Option<Move>, today: Day) {
        let was_played = match chosen {
            Some(chosen) => self.attempt.choose(chosen),
            None => self.attempt.advance() || self.attempt.show_more(),
        };
        if was_played && self.attempt.progress() == Progress::Solved {
            self.pick.note_solved(vault, self.attempt.tries, today);
        }
        self.keep(vault);
    }

    pub fn retry(&mut self, vault: &Vault) {
        self.attempt.retry();
        self.keep(vault);
    }

    /// Leaving or reloading loses neither the position nor the count of tries. A solved puzzle opens afresh.
    fn keep(&self, vault: &Vault) {
        let left = match self.attempt.progress() {
            Progress::Solved => (1, Vec::new()),
            _ => (self.attempt.tries, self.attempt.history.turns().iter().map(|turn| turn.me).collect()),
        };
        vault.keep(&self.pick.to_string(), &left);
    }

    /// Its grade, and whether it has ever been solved.
    pub fn standing(&self, vault: &Vault) -> String {
        let solved = if SolvedPuzzles::of(vault).has(self.pick) { " · solved" } else { "" };
        format!("{}{solved}", self.attempt.puzzle.grade().title())
    }

    pub fn names(&self) -> Names<'static> {
        Names::you_and(OPPONENT)
    }

    pub fn title(&self) -> String {
        match self.pick {
            Pick::Day(day) => day.in_words(),
            Pick::Path(id) => {
                let chapter =
                    path().into_iter().find(|chapter| chapter.entries.iter().any(|entry| entry.id == id));
                format!("Puzzle {id}: {}", chapter.map_or("", |chapter| chapter.title))
            }
            Pick::Own { .. } => "From one of your games".to_owned(),
        }
    }

    pub fn status(&self) -> Status {
        let (history, names, message) = (&self.attempt.history, self.names(), self.attempt.message());
        let (rules, position) = (history.game, history.position());
        let ending = |verdict: &str| {
            let events = message.strip_suffix(verdict).unwrap_or(&message).trim_end().to_owned();
            Status { events, prompt: verdict.to_owned(), ..Status::default() }
        };
        match self.attempt.progress() {
            Progress::Solved => ending("Solved"),
            Progress::NotThisTime => ending("Not this time"),
            Progress::TheirMove => Status {
                events: history.news(names),
                prompt: format!("{OPPONENT} is thinking…"),
                ..Status::default()
            },
            Progress::MyMove => {
                let points = rules.score_line(position).map(|totals| format!(" {}", names.points(totals)));
                let is_start = history.last_move_of(Side::Me).is_none();
                Status {
                    events: if is_start { message } else { history.news(names) },
                    scene: rules.scene(position, names) + &points.unwrap_or_default(),
                    prompt: capitalised(rules.prompt(position)),
                    ending: String::new(),
                }
            }
        }
    }

    /// Where to go from here, and the words for it.
    pub fn onward(&self, vault: &Vault) -> Option<(Pick, &'static str)> {
        match self.pick {
            Pick::Day(day) => day.previous().map(|earlier| (Pick::Day(earlier), "The day before")),
            Pick::Path(id) => SolvedPuzzles::of(vault)
                .next_on_path(id)
                .filter(|&next| next != self.pick)
                .map(|next| (next, "Next puzzle")),
            Pick::Own { .. } => None,
        }
    }

    /// A day's result as it was first solved, with its link and no spoiler.
    pub fn boast(&self, vault: &Vault, today: Day, page: &str) -> Option<String> {
        let (Pick::Day(day), solved) = (self.pick, SolvedPuzzles::of(vault)) else { return None };
        let streak = if day == today { solved.streak(today) } else { 0 };
        Some(share_line(day, solved.tries(self.pick)?, streak, page))
    }
}
