use super::id::{PuzzleId, SolvedPuzzles};
use crate::analysis::Maximin;
use crate::catalogue::{SolvableGame, path};
use crate::game::Side;
use crate::storage::Store;
use crate::teaching::Playable;
use crate::teaching::puzzle::{Chapter, thrown_away};
use crate::util::{Day, counted};

const EARLIER_DAYS: usize = 6;

/// How far back to look for wins thrown away, and how many of them to offer.
const GAMES_SEARCHED: usize = 30;
const MOST_OWN: usize = 5;

#[derive(Debug, PartialEq)]
pub(crate) struct PuzzleItem {
    pub pick: PuzzleId,
    pub label: String,
    pub is_solved: bool,
}

pub(crate) struct PuzzleOverview {
    /// The one obvious thing to do, unless everything is solved.
    pub next: Option<PuzzleItem>,
    pub today: PuzzleItem,
    pub standing: String,
    pub earlier: Vec<PuzzleItem>,
    pub chapters: Vec<(Chapter<SolvableGame>, Vec<PuzzleItem>)>,
    pub own: Vec<PuzzleItem>,
}

impl PuzzleOverview {
    pub fn new(store: &Store, today: Day) -> Self {
        let progress = SolvedPuzzles::of(store);
        let item = |pick, label| PuzzleItem { pick, label, is_solved: progress.has(pick) };
        let chapter = |chapter: Chapter<SolvableGame>| {
            let items = chapter
                .entries
                .iter()
                .map(|entry| item(PuzzleId::Path(entry.id), entry.id.to_string()))
                .collect();
            (chapter, items)
        };
        let chapters: Vec<(Chapter<SolvableGame>, Vec<PuzzleItem>)> =
            path().into_iter().map(chapter).collect();
        let on_path = || chapters.iter().flat_map(|(_, items)| items);
        let solved = on_path().filter(|item| item.is_solved).count();
        let knows_the_rules = chapters[0].1.iter().all(|item| item.is_solved);
        let next = match progress.next_on_path(0) {
            _ if knows_the_rules && !progress.has(PuzzleId::Day(today)) => {
                Some(item(PuzzleId::Day(today), "Play today’s puzzle".to_owned()))
            }
            Some(pick) if solved == 0 => Some(item(pick, "Start with the first puzzle".to_owned())),
            next => next.map(|pick| item(pick, "Carry on along the path".to_owned())),
        };
        let streak = match progress.streak(today) {
            0 => String::new(),
            days => format!(" Your streak is {}.", counted(days, "day")),
        };
        let earlier = std::iter::successors(today.previous(), |day| day.previous()).take(EARLIER_DAYS);
        let own = own_puzzles(store).filter(|(pick, _)| !progress.has(*pick)).take(MOST_OWN);
        Self {
            next,
            today: item(PuzzleId::Day(today), today.in_words()),
            standing: format!("You have solved {solved} of the {} on the path.{streak}", on_path().count()),
            earlier: earlier.map(|day| item(PuzzleId::Day(day), day.weekday())).collect(),
            own: own.map(|(pick, label)| item(pick, label)).collect(),
            chapters,
        }
    }
}

/// The sure wins that were thrown away against bots, latest first. Heavy games would hold up the screen.
fn own_puzzles(store: &Store) -> impl Iterator<Item = (PuzzleId, String)> {
    let mut known: Vec<Maximin<SolvableGame>> = Vec::new();
    store.latest_games(0..GAMES_SEARCHED).filter_map(move |played| {
        let (session, bot) = (played.game.restore(), played.game.setup.bot()?);
        let history = session.solvable_history().filter(|history| history.game.is_instant_to_solve())?;
        let rules = history.game;
        if known.iter().all(|maximin| maximin.game != rules) {
            known.push(Maximin::new(rules));
        }
        let maximin = known.iter().find(|maximin| maximin.game == rules)?;
        let (turn, _) = thrown_away(&history, Side::Me, maximin).into_iter().next()?;
        let round = format!("{} {}", rules.profile().round, session.history.up_to(turn).rounds() + 1);
        let label = format!("{} against {}, {round}", rules.profile().title, bot.title());
        Some((PuzzleId::Own { game: played.game.id, turn: turn.try_into().ok()? }, label))
    })
}
