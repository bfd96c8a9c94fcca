use std::cell::RefCell;
use std::rc::Rc;

use super::choice::BotChoice;
use super::memory::BotState;
use super::panel::{Bar, BotPanel, Frequency, PanelItem};
use super::player::{Player, Seat, Thought};
use super::roster::{BotEntry, BotProfile, Face};
use crate::bot::reader::{FIRST_PURSE, Guesses, HabitSummary, Reader, WATCHED_GAMES};
use crate::catalogue::{AnyGame, AnyMove, ListedSolvable, with_solvable};
use crate::game::{BySide, Game, History, Move, Side};
use crate::session::{BotName, Figures, Help, Session};
use crate::teaching::Highlight;
use crate::util::Ordered;
use crate::words::message;

/// The journal's names for its purse after a game, and for how its guesses in that game fared.
const PURSE: &str = "purse";
const HITS: &str = "hits";
const TRIES: &str = "guesses";
const BY_LUCK: &str = "chance";

/// With no deal, it is the Reader that would play the next game, whatever is dealt.
pub(super) fn reader_bot<G: ListedSolvable>(
    game: G,
    known: &BotState,
    deal: Option<G::Position>,
) -> Reader<G> {
    Reader::new(game, &watched(game, known), purse_of(known), deal)
}

fn watched<G: ListedSolvable>(game: G, known: &BotState) -> Vec<History<G>> {
    let latest = &known.games[known.games.len().saturating_sub(WATCHED_GAMES)..];
    latest.iter().map(|played| played.game.restore().history.as_game(game)).collect()
}

fn purse_of(known: &BotState) -> f64 {
    let latest = known.games.iter().rev().find_map(|played| played.figures.get(PURSE).copied());
    latest.unwrap_or(FIRST_PURSE)
}

pub(crate) const READER: BotEntry = BotEntry {
    recalls: |game, help| game.bot().is_some() && help == Help::None,
    ..BotEntry::new(BotName::Reader, &PROFILE, player)
};

static PROFILE: BotProfile = BotProfile {
    line: message!("reader-line"),
    faces: &[Face {
        tint: "#7fe0d6",
        features: "M11 24a6 6 0 1 0 12 0 6 6 0 1 0-12 0m14 0a6 6 0 1 0 12 0 6 6 0 1 0-12 0M12 15l8-1m8-2 8 2",
        dots: "M18 24h0M32 24h0",
        mouth: "M20 37q6 1 10-3",
    }],
    quip: |highlight| match highlight {
        Highlight::Undercut => {
            BySide { me: message!("reader-your-undercut"), them: message!("reader-own-undercut") }
        }
        Highlight::Dud => BySide { me: message!("reader-your-dud"), them: message!("reader-own-dud") },
        Highlight::Comeback => {
            BySide { me: message!("reader-your-comeback"), them: message!("reader-own-comeback") }
        }
    },
};

pub(super) fn reasons(choice: &BotChoice) -> Vec<PanelItem> {
    vec![PanelItem::caption(message!("bots-its-odds")), choice.odds_chart()]
}

fn player(seat: Seat<AnyGame>) -> Box<dyn Player> {
    let Seat { rules, known, .. } = seat.solvable();
    with_solvable!(rules, game => Box::new(ReaderPlayer { game, known, dealt: RefCell::default() }))
}

struct ReaderPlayer<G: ListedSolvable> {
    game: G,
    known: BotState,
    /// Its trust is chosen for each deal.
    dealt: RefCell<Option<Dealt<G>>>,
}

type Dealt<G> = (<G as Game>::Position, Rc<Reader<G>>);

impl<G: ListedSolvable> ReaderPlayer<G> {
    fn reader(&self, history: &History<AnyGame>) -> Rc<Reader<G>> {
        let (deal, mut dealt) = (self.game.narrow(history.view_at(0, Side::Them)), self.dealt.borrow_mut());
        dealt.take_if(|(other, _)| *other != deal);
        dealt.get_or_insert_with(|| (deal, Rc::new(reader_bot(self.game, &self.known, Some(deal))))).1.clone()
    }
}

impl<G: ListedSolvable> Player for ReaderPlayer<G> {
    fn think(&self, session: &Session) -> Thought {
        let (history, roll) = (&session.history, session.roll(session.history.turns().len()));
        let (reader, seen) = (self.reader(history), history.view(Side::Them));
        let position = self.game.narrow(seen);
        let guess = reader.guess(position).map(AnyMove::from);
        if self.game.moves(position).contains(Move::WAIT) {
            return Thought { guess, ..Thought::waiting() };
        }
        let choice = BotChoice::new(self.game, &*reader, seen, |odds| odds.pick(roll));
        let mut reasons = reasons(&choice);
        reasons.extend(reader.remark(position, choice.chosen).map(PanelItem::Speech));
        Thought { chosen: choice.chosen.into(), reasons, guess }
    }

    fn panel(&self, session: &Session) -> BotPanel {
        // A finished game is in the journal already, and the next one's trust waits for its deal.
        let report = (!session.is_over()).then(|| self.reader(&session.history).report());
        let summary = match &report {
            Some(report) => report.summary.clone(),
            None => HabitSummary::new(self.game, &watched(self.game, &self.known)),
        };
        let mut items = habits(summary);
        items.extend(past_guesses(&self.known).map(PanelItem::Frequency));
        let mut more = vec![PanelItem::text(message!("reader-reads"))];
        if let Some(report) = report {
            let trust = Bar::percent(message!("reader-trust"), report.trust);
            more.extend([PanelItem::Bars(vec![trust]), PanelItem::Speech(report.reason)]);
        }
        items.push(PanelItem::More(more));
        BotPanel { line: PROFILE.line.clone(), items, ..BotPanel::default() }
    }

    fn figures(&self, finished: &Session) -> Figures {
        let (reader, history) = (self.reader(&finished.history), finished.history.as_game(self.game));
        let Guesses { hits, tries, chance } = reader.guesses(&history);
        let figures = [
            (PURSE, reader.purse_after(&history)),
            (HITS, hits.into()),
            (TRIES, tries.into()),
            (BY_LUCK, chance),
        ];
        figures.into_iter().map(|(name, value)| (name.to_owned(), value)).into_tree()
    }
}

/// Each count carries its own number of games, since a new habit is found in fewer than an old one.
fn habits(HabitSummary { games, tells, slips }: HabitSummary) -> Vec<PanelItem> {
    let no_tells = tells.is_empty().then(|| match games {
        0 => message!("reader-no-games"),
        _ => message!("reader-no-habit", games),
    });
    let tells = tells.into_iter().map(|tell| Frequency {
        label: tell.words,
        hits: tell.hits,
        tries: tell.tries,
        by_luck: Some(tell.chance),
        games: tell.games,
    });
    let slips = slips.into_iter().map(|at| Frequency {
        label: message!("reader-slips", position = at.name),
        hits: at.slips,
        tries: at.visits,
        by_luck: None,
        games,
    });
    no_tells.map(PanelItem::Caption).into_iter().chain(tells.chain(slips).map(PanelItem::Frequency)).collect()
}

/// How its guesses fared in the finished games that it recalls, from the first that it played itself.
fn past_guesses(known: &BotState) -> Option<Frequency> {
    let games = &known.games[known.games.iter().position(|played| played.figures.contains_key(TRIES))?..];
    let total = |name| games.iter().filter_map(|played| played.figures.get(name)).sum::<f64>();
    (total(TRIES) >= 1.0).then(|| Frequency {
        label: message!("reader-guesses"),
        hits: total(HITS) as u32,
        tries: total(TRIES) as u32,
        by_luck: Some(total(BY_LUCK)),
        games: games.len() as u32,
    })
}
