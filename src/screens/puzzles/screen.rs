use super::attempt::{Attempt, AttemptState, my_moves};
use super::id::{PuzzleId, kinds, place_on_path};
use super::solved::{SolvedPuzzles, note_slip, note_solved};
use super::tries::{TRIES, Tries};
use crate::catalogue::{AnyGame, AnyMove, PuzzleChapter, Puzzles};
use crate::game::Side;
use crate::session::StatusLine;
use crate::storage::Store;
use crate::teaching::{Playable, PlayerNames};
use crate::util::Day;
use crate::words::{Message, message};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum PuzzleAction {
    Choose(AnyMove),
    /// Lets the opponent make a move of its own, or shows more of what a slip leads to.
    Advance,
    Retry,
    /// Starts again, with each right move marked.
    ShowAnswer,
}

/// One puzzle on the table. It touches no record and teaches no bot.
pub(crate) struct PuzzleScreen {
    pub id: PuzzleId,
    pub attempt: Attempt,
    pub tries: Tries,
    /// The streak, if this puzzle is one of its last day's.
    pub streak: u32,
    /// Where to go from here, and the words for it, the most obvious first.
    pub(super) ways_on: Vec<(PuzzleId, Message)>,
    /// Its chapter on the path, after that chapter's index.
    chapter: Option<(usize, PuzzleChapter)>,
    has_asked_for_answer: bool,
    /// When this tab first opened it.
    opened: Day,
}

impl PuzzleScreen {
    pub fn open(store: &Store, id: PuzzleId, today: Day) -> Option<Self> {
        let (opened, moves, has_asked_for_answer): (String, Vec<AnyMove>, bool) =
            store.recall(&id.to_string()).unwrap_or_default();
        let mut screen = Self {
            id,
            attempt: Attempt::new(id.puzzle(store)?, &moves),
            tries: Tries::default(),
            streak: 0,
            ways_on: Vec::new(),
            chapter: chapter_of(id),
            has_asked_for_answer,
            opened: opened.parse().unwrap_or(today),
        };
        screen.refresh(store, today);
        screen.keep(store);
        Some(screen)
    }

    /// Catches up with saved data, which another tab may have changed.
    pub fn refresh(&mut self, store: &Store, today: Day) {
        let solved = SolvedPuzzles::of(store);
        self.tries = solved.tries(store, self.id, today);
        self.ways_on = self.find_ways_on(store, &solved, today);
        if let PuzzleId::Day(kind, day) = self.id {
            self.streak = solved.streak_up_to(kind, day, today);
        }
    }

    /// Past days run forwards, today leads to another game, and the path's first chapter leads to today.
    fn find_ways_on(&self, store: &Store, solved: &SolvedPuzzles, today: Day) -> Vec<(PuzzleId, Message)> {
        let todays =
            |kind| Some(PuzzleId::Day(kind, today)).filter(|&id| solved.tries(store, id, today).is_open());
        let as_next = |id| (id, message!("puzzle-next"));
        match self.id {
            PuzzleId::Day(kind, day) if day < today => Vec::from_iter(
                day.next().map(|next| (PuzzleId::Day(kind, next), message!("puzzle-next-day"))),
            ),
            PuzzleId::Day(kind, _) => {
                let offered =
                    |other| todays(other).map(|id| solved.warm_up(store, other, today).unwrap_or(id));
                Vec::from_iter(kinds().filter(|&other| other != kind).find_map(offered).map(as_next))
            }
            PuzzleId::Path(kind, id) => {
                let next = solved.next_on_path(kind, id).filter(|&next| next != self.id).map(as_next);
                let daily = todays(kind).map(|daily| (daily, message!("puzzle-daily")));
                let ends_first_chapter =
                    matches!(&self.chapter, Some((0, chapter)) if chapter.ids.last() == Some(&id));
                let ways = if ends_first_chapter { [daily, next] } else { [next, daily] };
                ways.into_iter().flatten().collect()
            }
            PuzzleId::Own { .. } => Vec::new(),
        }
    }

    pub fn act(&mut self, store: &mut Store, action: PuzzleAction, today: Day) {
        let was_played = match action {
            PuzzleAction::Choose(chosen) => self.attempt.choose(chosen),
            PuzzleAction::Advance => !self.attempt.show_more() && self.attempt.advance(),
            PuzzleAction::Retry | PuzzleAction::ShowAnswer => {
                self.has_asked_for_answer =
                    matches!(action, PuzzleAction::ShowAnswer) && self.offers_answer();
                self.attempt.retry();
                false
            }
        };
        if was_played && self.is_over() && !self.id.is_early(today) {
            self.note_result(store, today);
        }
        self.keep(store);
    }

    fn note_result(&mut self, store: &mut Store, today: Day) {
        // Another tab may have used the last try.
        store.reload();
        self.refresh(store, today);
        if self.is_solved() {
            note_solved(store, self.id, self.tries.slips, self.opened, today);
        } else if !self.shows_answer() && !self.tries.is_solved {
            note_slip(store, self.id, my_moves(&self.attempt.history).len() as u8 - 1);
        }
        self.refresh(store, today);
    }

    /// Leaving or reloading does not lose the position. One that was played to its end opens afresh.
    fn keep(&self, store: &Store) {
        let (moves, has_asked) = match self.attempt.state() {
            AttemptState::Solved => (Vec::new(), false),
            _ => (my_moves(&self.attempt.history), self.has_asked_for_answer),
        };
        store.keep(&self.id.to_string(), &(self.opened.to_string(), moves, has_asked));
    }

    pub fn rules(&self) -> AnyGame {
        self.attempt.history.game
    }

    pub fn names(&self) -> PlayerNames<'_> {
        PlayerNames::you_and(&self.attempt.puzzle.opponent)
    }

    fn is_over(&self) -> bool {
        matches!(self.attempt.state(), AttemptState::Solved | AttemptState::NotThisTime)
    }

    /// Whether this attempt has reached the end without help.
    pub fn is_solved(&self) -> bool {
        self.attempt.state() == AttemptState::Solved && !self.shows_answer()
    }

    /// Whether the right moves are marked. Such an attempt counts for nothing.
    pub fn shows_answer(&self) -> bool {
        self.has_asked_for_answer || self.tries.are_spent()
    }

    pub fn offers_answer(&self) -> bool {
        self.tries.left().map_or(self.tries.slips as usize >= TRIES, |left| left == 0)
    }

    pub fn marked_move(&self) -> Option<AnyMove> {
        let is_marked = self.shows_answer() && self.attempt.state() == AttemptState::MyMove;
        self.attempt.best_turn().filter(|_| is_marked).map(|turn| turn.me)
    }

    /// Whether it is for someone who has not yet seen a game.
    pub fn teaches_the_rules(&self) -> bool {
        matches!(self.chapter, Some((0, _)))
    }

    pub fn title(&self) -> Message {
        match (self.id, &self.chapter) {
            (PuzzleId::Day(_, day), _) => Message::date(day),
            (PuzzleId::Path(kind, id), Some((_, chapter))) => {
                message!("puzzle-path-title", number = place_on_path(kind, id), chapter = chapter.title)
            }
            _ => message!("puzzle-own-title"),
        }
    }

    /// Under the title: how hard it is and any tries that are left, unless there is something more pressing.
    pub fn note(&self, today: Day) -> Message {
        let grade = self.attempt.puzzle.grade.title();
        if self.id.is_early(today) {
            message!("puzzle-early")
        } else if self.tries.left().is_some() {
            Message::joined([grade, self.tries.describe()], Message::text(" · "))
        } else {
            grade
        }
    }

    /// The rules of a game from the journal, unless they are the usual ones.
    fn unusual_rules(&self) -> Option<Message> {
        let is_own = matches!(self.id, PuzzleId::Own { .. });
        (is_own && !self.rules().unusual_parameters().is_empty())
            .then(|| message!("puzzle-rules-in-use", rules = self.rules().describe()))
    }

    /// The words above the board: the goal, what was wrong with a slip, or the idea that solved it.
    pub fn caption(&self) -> Message {
        let Attempt { puzzle, history, refutation } = &self.attempt;
        match refutation {
            Some(refutation) => refutation.text.clone(),
            None if self.is_over() => {
                let idea = puzzle.idea.as_ref().map(|idea| message!("review-idea", name = idea.name));
                Message::sentences(idea.into_iter().chain([puzzle.answer.clone()]))
            }
            None if self.shows_answer() => message!("puzzle-follow-the-marks"),
            None if !history.turns().is_empty() && !self.teaches_the_rules() => {
                message!("puzzle-right-so-far")
            }
            None => Message::sentences(self.unusual_rules().into_iter().chain([puzzle.goal.clone()])),
        }
    }

    pub fn status(&self) -> StatusLine {
        let (history, names) = (&self.attempt.history, self.names());
        let (rules, position) = (history.game, history.position());
        let line = |events, prompt| StatusLine { events, prompt, ..StatusLine::default() };
        match self.attempt.state() {
            AttemptState::Solved => {
                let result =
                    if self.is_solved() { message!("puzzle-solved") } else { message!("puzzle-failed") };
                line(self.attempt.puzzle.explanation.clone(), result)
            }
            AttemptState::NotThisTime => {
                let scene = self.tries.left().map(|_| self.tries.describe()).unwrap_or_default();
                StatusLine { scene, ..line(self.caption(), message!("puzzle-failed")) }
            }
            AttemptState::TheirMove => {
                line(history.news(names), message!("status-thinking", name = names.name(Side::Them)))
            }
            AttemptState::MyMove => {
                let points = rules.score_line(position).map(|totals| names.points(totals));
                let events = if history.turns().is_empty() { self.caption() } else { history.news(names) };
                let marked = self.marked_move().and_then(|best| rules.move_name(position, best));
                let marked = marked.map(|best| message!("puzzle-marked", best));
                let scene = Message::sentences(
                    [rules.scene(position, names)].into_iter().chain(points).chain(marked),
                );
                StatusLine { scene, ..line(events, history.request(Side::Me)) }
            }
        }
    }

    /// Whether it is a day's, and has been solved or has no tries left.
    pub fn has_result(&self) -> bool {
        matches!(self.id, PuzzleId::Day(..)) && !self.tries.is_open()
    }

    /// A day's first result, with its link and no move. `page` is the page's address without its `#`.
    pub fn shared_result(&self, page: &str) -> Option<Message> {
        let PuzzleId::Day(kind, day) = self.id else { return None };
        let squares = self.tries.shared(my_moves(&self.attempt.puzzle.solution()).len())?;
        let streak = if self.streak > 1 { format!("\n🔥{}", self.streak) } else { String::new() };
        let title = message!("puzzle-shared-title", game = kind.title(), day = day.to_string());
        Some(Message::joined(
            [title, Message::text(format!("{squares}{streak}\n{page}#/{}", self.id))],
            Message::text(' '),
        ))
    }
}

fn chapter_of(id: PuzzleId) -> Option<(usize, PuzzleChapter)> {
    let PuzzleId::Path(kind, id) = id else { return None };
    kind.standard_rules().path().into_iter().enumerate().find(|(_, chapter)| chapter.ids.contains(&id))
}
