use std::cell::RefCell;
use std::rc::Rc;

use super::choice::BotChoice;
use super::opponent::BotOpponent;
use super::panel::{Bar, BotPanel, PanelItem};
use super::player::{Player, Seat, Thought};
use super::profile::{BotProfile, Face};
use super::state::BotState;
use crate::bot::reader::{FIRST_PURSE, Guesses, HabitSummary, Reader, WATCHED_GAMES};
use crate::catalogue::{AnyGame, AnyMove, ListedSolvable, with_solvable};
use crate::game::{BySide, Game, History, Move, Side};
use crate::session::{Figures, Help, Session, Setup};
use crate::teaching::Highlight;
use crate::util::{fixed, percent};

/// The journal's names for its purse after a game, and for how its guesses in that game fared.
const PURSE: &str = "purse";
const GUESSES: [&str; 3] = ["hits", "guesses", "chance"];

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

pub(super) struct ReaderOpponent;

impl BotOpponent for ReaderOpponent {
    fn profile(&self) -> &'static BotProfile {
        &BotProfile {
            line: "Learns your habits, and tells you what they are.",
            faces: &[Face {
                tint: "#7fe0d6",
                features: "M11 24a6 6 0 1 0 12 0 6 6 0 1 0-12 0m14 0a6 6 0 1 0 12 0 6 6 0 1 0-12 0M12 15l8-1m8-2 8 2",
                dots: "M18 24h0M32 24h0",
                mouth: "M20 37q6 1 10-3",
            }],
            quip: |highlight| match highlight {
                Highlight::Undercut => {
                    BySide { me: "Interesting. I am making a note.", them: "Big cards are so tempting." }
                }
                Highlight::Dud => {
                    BySide { me: "So you do that, do you?", them: "I wonder what you will do with this." }
                }
                Highlight::Comeback => BySide {
                    me: "A twist! I love a twist.",
                    them: "Never judge a book by its first chapter.",
                },
            },
        }
    }

    fn reasons(&self, choice: &BotChoice) -> Vec<PanelItem> {
        vec![PanelItem::caption("How often it makes each move (its mix)"), choice.odds_chart()]
    }

    fn recalls(&self, setup: &Setup, help: Help) -> bool {
        setup.bot().is_some() && help == Help::None
    }

    fn player(&self, seat: Seat) -> Box<dyn Player> {
        with_solvable!(seat.rules, game => Box::new(ReaderPlayer { game, known: seat.known, dealt: RefCell::default() }))
    }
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

    fn guesses(&self, history: &History<AnyGame>) -> [f64; 3] {
        let Guesses { hits, tries, chance } = self.reader(history).guesses(&history.as_game(self.game));
        [hits.into(), tries.into(), chance]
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
        let mut reasons = ReaderOpponent.reasons(&choice);
        reasons.extend(reader.remark(position, choice.chosen).map(PanelItem::Speech));
        Thought { chosen: choice.chosen.into(), reasons, guess }
    }

    fn panel(&self, session: &Session) -> BotPanel {
        // A finished game is in the journal already, and the next one's trust waits for its deal.
        if session.is_over() {
            let summary = HabitSummary::new(self.game, &watched(self.game, &self.known));
            return panel(&self.known, summary, [0.0; 3], Vec::new());
        }
        let drawn = self.reader(&session.history).panel();
        let trust = Bar {
            label: "Trust in its read".to_owned(),
            value: drawn.trust,
            text: percent(drawn.trust),
            mark: None,
        };
        let this_game = if session.help == Help::None { self.guesses(&session.history) } else { [0.0; 3] };
        panel(
            &self.known,
            drawn.summary,
            this_game,
            vec![PanelItem::Bars(vec![trust]), PanelItem::Note(drawn.reason)],
        )
    }

    fn figures(&self, finished: &Session) -> Figures {
        let finished = &finished.history;
        let purse = (PURSE, self.reader(finished).purse_after(&finished.as_game(self.game)));
        GUESSES
            .into_iter()
            .zip(self.guesses(finished))
            .chain([purse])
            .map(|(name, value)| (name.to_owned(), value))
            .collect()
    }
}

fn panel(known: &BotState, summary: HabitSummary, this_game: [f64; 3], trust: Vec<PanelItem>) -> BotPanel {
    let earlier = |name| known.games.iter().filter_map(|played| played.figures.get(name)).sum::<f64>();
    let [hits, tries, chance] = [0, 1, 2].map(|index| earlier(GUESSES[index]) + this_game[index]);
    let mut items = vec![PanelItem::Caption(summary.headline)];
    items.extend(summary.tells.into_iter().chain(summary.slips).map(PanelItem::Speech));
    items.extend(trust);
    BotPanel {
        line: ReaderOpponent.profile().line.to_owned(),
        flag: (tries > 0.0).then(|| {
            format!("Guessed {} of {}. Luck gives {}", fixed(hits, 0), fixed(tries, 0), fixed(chance, 1))
        }),
        items,
        ..BotPanel::default()
    }
}
