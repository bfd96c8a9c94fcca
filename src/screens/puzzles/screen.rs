use super::id::PuzzleId;
use super::solved::{SolvedPuzzles, note_slip, note_solved, slips_so_far};
use crate::catalogue::{Listed, SolvableGame, path, shared_result};
use crate::game::{Move, Side};
use crate::session::StatusLine;
use crate::storage::Store;
use crate::teaching::puzzle::{Attempt, AttemptState, OPPONENT};
use crate::teaching::{Playable, PlayerNames};
use crate::util::Day;
use crate::words::{Message, message};

/// One puzzle on the table. It touches no record and teaches no bot.
pub(crate) struct PuzzleScreen {
    pub id: PuzzleId,
    pub attempt: Attempt<SolvableGame>,
    /// The failed tries so far, or before it was first solved.
    pub slips: u32,
    solved: SolvedPuzzles,
    /// When this tab first opened it.
    opened: Day,
}

impl PuzzleScreen {
    pub fn open(store: &Store, id: PuzzleId, today: Day) -> Option<Self> {
        let (opened, moves): (String, Vec<Move>) = store.recall(&id.to_string()).unwrap_or_default();
        let (attempt, solved) = (Attempt::resumed(id.puzzle(store)?, &moves), SolvedPuzzles::of(store));
        let slips = solved.slips(id).unwrap_or_else(|| slips_so_far(store, id));
        let screen = Self { id, attempt, slips, solved, opened: opened.parse().unwrap_or(today) };
        screen.keep(store);
        Some(screen)
    }

    /// Catches up with saved data, which another tab may have changed.
    pub fn refresh(&mut self, store: &Store) {
        self.solved = SolvedPuzzles::of(store);
        self.slips = self.solved.slips(self.id).unwrap_or_else(|| slips_so_far(store, self.id));
    }

    /// `None` lets the opponent make a move of its own, or shows more of what a slip leads to.
    pub fn play(&mut self, store: &mut Store, chosen: Option<Move>, today: Day) {
        let was_played = match chosen {
            Some(chosen) => self.attempt.choose(chosen),
            None => self.attempt.advance() || self.attempt.show_more(),
        };
        match self.attempt.state() {
            AttemptState::Solved if was_played => note_solved(store, self.id, self.opened, today),
            AttemptState::NotThisTime if was_played && chosen.is_some() && !self.has_been_solved() => {
                note_slip(store, self.id)
            }
            _ => {}
        }
        self.refresh(store);
        self.keep(store);
    }

    pub fn retry(&mut self, store: &Store) {
        self.attempt.retry();
        self.keep(store);
    }

    /// Leaving or reloading does not lose the position. A solved puzzle opens afresh.
    fn keep(&self, store: &Store) {
        let moves: Vec<Move> = match self.attempt.state() {
            AttemptState::Solved => Vec::new(),
            _ => self.attempt.history.turns().iter().map(|turn| turn.me).collect(),
        };
        store.keep(&self.id.to_string(), &(self.opened.to_string(), moves));
    }

    pub fn has_been_solved(&self) -> bool {
        self.solved.has(self.id)
    }

    pub fn names(&self) -> PlayerNames<'static> {
        PlayerNames::you_and(OPPONENT)
    }

    /// The index and title of its chapter, if it is on the path.
    fn chapter(&self) -> Option<(usize, Message)> {
        let mut chapters = path().into_iter().enumerate();
        let found = chapters
            .find(|(_, chapter)| chapter.entries.iter().any(|entry| PuzzleId::Path(entry.id) == self.id));
        found.map(|(index, chapter)| (index, chapter.title))
    }

    /// Whether it is for someone who has not yet seen a game.
    pub fn teaches_the_rules(&self) -> bool {
        self.chapter().is_some_and(|(index, _)| index == 0)
    }

    pub fn title(&self) -> Message {
        match self.id {
            PuzzleId::Day(day) => Message::date(day),
            PuzzleId::Path(number) => {
                message!("puzzle-path-title", number, chapter = self.chapter().unwrap_or_default().1)
            }
            PuzzleId::Own { .. } => message!("puzzle-own-title"),
        }
    }

    /// Whether it is for a day that has not yet come.
    pub fn is_early(&self, today: Day) -> bool {
        matches!(self.id, PuzzleId::Day(day) if day > today)
    }

    /// The rules of a game from the journal, unless they are the usual ones.
    pub fn unusual_rules(&self) -> Option<Message> {
        let rules = self.attempt.puzzle.game.any();
        let is_own = matches!(self.id, PuzzleId::Own { .. });
        (is_own && !rules.unusual_parameters().is_empty())
            .then(|| message!("puzzle-rules-in-use", rules = rules.describe()))
    }

    /// The words above the board: the goal, what was wrong with a slip, or the idea that solved it.
    pub fn caption(&self) -> Message {
        let puzzle = &self.attempt.puzzle;
        match (self.attempt.state(), &self.attempt.punishment) {
            (_, Some(punishment)) => punishment.ending.clone(),
            (AttemptState::Solved, _) => {
                let idea = puzzle.idea.map(|idea| message!("review-idea", name = idea.name));
                Message::sentences(idea.into_iter().chain([puzzle.answer.clone()]))
            }
            _ => Message::sentences(self.unusual_rules().into_iter().chain([puzzle.goal.clone()])),
        }
    }

    pub fn status(&self) -> StatusLine {
        let (history, names) = (&self.attempt.history, self.names());
        let (rules, position) = (history.game, history.position());
        let line = |events, prompt| StatusLine { events, prompt, ..StatusLine::default() };
        match self.attempt.state() {
            AttemptState::Solved => line(self.attempt.puzzle.explanation.clone(), message!("puzzle-solved")),
            AttemptState::NotThisTime => line(self.caption(), message!("puzzle-failed")),
            AttemptState::TheirMove => {
                line(history.news(names), message!("status-thinking", name = names.name(Side::Them)))
            }
            AttemptState::MyMove => {
                let points = rules.score_line(position).map(|totals| names.points(totals));
                let events = if history.last_move_of(Side::Me).is_none() {
                    self.caption()
                } else {
                    history.news(names)
                };
                let scene = Message::sentences([rules.scene(position, names)].into_iter().chain(points));
                StatusLine { scene, ..line(events, history.request(Side::Me)) }
            }
        }
    }

    /// Where to go from here, and the words for it. Days run forwards, as far as today.
    pub fn onward(&self, today: Day) -> Option<(PuzzleId, Message)> {
        match self.id {
            PuzzleId::Day(day) => day
                .next()
                .filter(|&next| next <= today)
                .map(|next| (PuzzleId::Day(next), message!("puzzle-next-day"))),
            PuzzleId::Path(id) => self
                .solved
                .next_on_path(id)
                .filter(|&next| next != self.id)
                .map(|next| (next, message!("puzzle-next"))),
            PuzzleId::Own { .. } => None,
        }
    }

    /// The streak, if this is the day that it has reached.
    pub fn streak(&self, today: Day) -> u32 {
        let latest = Some(today)
            .filter(|&today| self.solved.is_done(PuzzleId::Day(today), today))
            .or(today.previous());
        if self.has_been_solved() && latest.map(PuzzleId::Day) == Some(self.id) {
            self.solved.streak(today)
        } else {
            0
        }
    }

    /// A day's result as it was first solved, with its link and no spoiler.
    pub fn shared_result(&self, today: Day, page: &str) -> Option<Message> {
        let PuzzleId::Day(day) = self.id else { return None };
        Some(shared_result(day, self.solved.slips(self.id)?, self.streak(today), page))
    }
}
