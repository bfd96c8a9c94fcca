use super::id::{PuzzleId, SolvedPuzzles};
use crate::catalogue::{SolvableGame, path, share_line};
use crate::game::{Move, Side};
use crate::session::StatusLine;
use crate::storage::Store;
use crate::teaching::puzzle::{Attempt, AttemptState, OPPONENT};
use crate::teaching::{Playable, PlayerNames};
use crate::util::{Day, capitalised};

/// One puzzle on the table. It touches no record and teaches no bot.
pub(crate) struct PuzzleScreen {
    pub pick: PuzzleId,
    pub attempt: Attempt<SolvableGame>,
}

impl PuzzleScreen {
    pub fn open(store: &Store, pick: PuzzleId) -> Option<Self> {
        let (tries, moves): (u32, Vec<Move>) = store.recall(&pick.to_string()).unwrap_or((1, Vec::new()));
        Some(Self { pick, attempt: Attempt::resumed(pick.puzzle(store)?, tries, &moves) })
    }

    /// `None` lets the opponent make a move of its own, or shows more of what a slip leads to.
    pub fn play(&mut self, store: &mut Store, chosen: Option<Move>, today: Day) {
        let was_played = match chosen {
            Some(chosen) => self.attempt.choose(chosen),
            None => self.attempt.advance() || self.attempt.show_more(),
        };
        if was_played && self.attempt.progress() == AttemptState::Solved {
            self.pick.note_solved(store, self.attempt.tries, today);
        }
        self.keep(store);
    }

    pub fn retry(&mut self, store: &Store) {
        self.attempt.retry();
        self.keep(store);
    }

    /// Leaving or reloading loses neither the position nor the count of tries. A solved puzzle opens afresh.
    fn keep(&self, store: &Store) {
        let left = match self.attempt.progress() {
            AttemptState::Solved => (1, Vec::new()),
            _ => (self.attempt.tries, self.attempt.history.turns().iter().map(|turn| turn.me).collect()),
        };
        store.keep(&self.pick.to_string(), &left);
    }

    /// Its grade, and whether it has ever been solved.
    pub fn standing(&self, store: &Store) -> String {
        let solved = if SolvedPuzzles::of(store).has(self.pick) { " · solved" } else { "" };
        format!("{}{solved}", self.attempt.puzzle.grade().title())
    }

    pub fn names(&self) -> PlayerNames<'static> {
        PlayerNames::you_and(OPPONENT)
    }

    pub fn title(&self) -> String {
        match self.pick {
            PuzzleId::Day(day) => day.in_words(),
            PuzzleId::Path(id) => {
                let chapter =
                    path().into_iter().find(|chapter| chapter.entries.iter().any(|entry| entry.id == id));
                format!("Puzzle {id}: {}", chapter.map_or("", |chapter| chapter.title))
            }
            PuzzleId::Own { .. } => "From one of your games".to_owned(),
        }
    }

    pub fn status(&self) -> StatusLine {
        let (history, names, message) = (&self.attempt.history, self.names(), self.attempt.message());
        let (rules, position) = (history.game, history.position());
        let ending = |verdict: &str| {
            let events = message.strip_suffix(verdict).unwrap_or(&message).trim_end().to_owned();
            StatusLine { events, prompt: verdict.to_owned(), ..StatusLine::default() }
        };
        match self.attempt.progress() {
            AttemptState::Solved => ending("Solved"),
            AttemptState::NotThisTime => ending("Not this time"),
            AttemptState::TheirMove => StatusLine {
                events: history.news(names),
                prompt: format!("{OPPONENT} is thinking…"),
                ..StatusLine::default()
            },
            AttemptState::MyMove => {
                let points = rules.score_line(position).map(|totals| format!(" {}", names.points(totals)));
                let is_start = history.last_move_of(Side::Me).is_none();
                StatusLine {
                    events: if is_start { message } else { history.news(names) },
                    scene: rules.scene(position, names) + &points.unwrap_or_default(),
                    prompt: capitalised(rules.prompt(position)),
                    ending: String::new(),
                }
            }
        }
    }

    /// Where to go from here, and the words for it.
    pub fn onward(&self, store: &Store) -> Option<(PuzzleId, &'static str)> {
        match self.pick {
            PuzzleId::Day(day) => day.previous().map(|earlier| (PuzzleId::Day(earlier), "The day before")),
            PuzzleId::Path(id) => SolvedPuzzles::of(store)
                .next_on_path(id)
                .filter(|&next| next != self.pick)
                .map(|next| (next, "Next puzzle")),
            PuzzleId::Own { .. } => None,
        }
    }

    /// A day's result as it was first solved, with its link and no spoiler.
    pub fn boast(&self, store: &Store, today: Day, page: &str) -> Option<String> {
        let (PuzzleId::Day(day), solved) = (self.pick, SolvedPuzzles::of(store)) else { return None };
        let streak = if day == today { solved.streak(today) } else { 0 };
        Some(share_line(day, solved.tries(self.pick)?, streak, page))
    }
}
