//! Reads a file into lines for a list. This runs in the worker.

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use crate::game::checkers::{PdnCause, PdnError, PdnGame, PdnNode, PdnReader, PdnResult};
use crate::screens::job::Job;
use crate::util::excerpt;
use crate::words::{Message, message};

pub(super) const MOST_GAMES: usize = 50_000;
/// Counting the moves of both sides. A longer game would take too long to review.
pub(super) const MOST_MOVES: usize = 2_000;
/// Few enough for the page to take in between two frames.
const BATCH: usize = 100;

/// One game of a file, as the list shows it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct ListedGame {
    /// Counting from 1.
    pub number: u32,
    /// Black and White, if it names either.
    pub players: Option<[String; 2]>,
    /// Its event and date, where it has them.
    pub occasion: Vec<String>,
    pub result: PdnResult,
    /// Why it cannot be read to its end.
    pub fault: Option<Message>,
    pub warnings: Vec<Message>,
    /// It stays as PDN until it is wanted, since reading replays it.
    pub(super) text: Option<String>,
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum PdnProgress {
    /// Why the file has no game to give.
    Refused(Message),
    Games(Vec<ListedGame>),
    Done {
        is_cut_short: bool,
    },
}

#[derive(Serialize, Deserialize)]
pub(crate) struct ReadPdn(pub String);

impl Job for ReadPdn {
    type Reply = PdnProgress;
    type State = ();

    fn run(self, (): &mut (), reply: &mut dyn FnMut(Self::Reply)) {
        read_pdn(&self.0, reply);
    }
}

pub(super) fn read_pdn(text: &str, report: &mut dyn FnMut(PdnProgress)) {
    let mut reader = match PdnReader::new(text.as_bytes()) {
        Ok(reader) => reader,
        Err(cause) => return report(PdnProgress::Refused(Message::from(&cause))),
    };
    let games =
        (1..).zip(reader.by_ref().take(MOST_GAMES)).map(|(number, game)| ListedGame::new(number, game));
    for batch in &games.chunks(BATCH) {
        report(PdnProgress::Games(batch.collect()));
    }
    report(PdnProgress::Done { is_cut_short: reader.next().is_some() });
}

/// A tag's value, unless it only stands in for one, as `?` and `????.??.??` do.
pub(super) fn known_tag(game: &PdnGame, name: &str) -> Option<String> {
    let value = game.tag(name)?.trim().trim_end_matches(".??");
    value.contains(|letter: char| !"?.- ".contains(letter)).then(|| excerpt(value))
}

impl ListedGame {
    fn new(number: u32, read: Result<PdnGame, PdnError>) -> Self {
        let (game, fault, is_ours) = match read {
            Ok(game) => (game, None, true),
            Err(error) => {
                let is_ours =
                    !matches!(error.cause, PdnCause::OtherGame { .. } | PdnCause::LetteredSquares(_));
                let fault = Message::from(&error);
                (*error.so_far, Some(fault), is_ours)
            }
        };
        let moves = game.tree.line(PdnNode::START).count() - 1;
        let can_open = is_ours && moves <= MOST_MOVES && (fault.is_none() || moves > 0);
        let too_long = || message!("pdn-too-many-moves", number = number.to_string(), limit = MOST_MOVES);
        let players = ["Black", "White"].map(|colour| known_tag(&game, colour));
        Self {
            number,
            players: players
                .iter()
                .any(Option::is_some)
                .then(|| players.map(|name| name.unwrap_or("?".to_owned()))),
            occasion: ["Event", "Date"].into_iter().filter_map(|name| known_tag(&game, name)).collect(),
            result: game.result,
            fault: fault.or_else(|| (moves > MOST_MOVES).then(too_long)),
            warnings: game.warnings.iter().filter(|_| is_ours).map(Message::from).collect(),
            text: can_open.then(|| game.to_string()),
        }
    }

    /// Its players, or else its event, or else its number.
    pub fn title(&self) -> Message {
        match (&self.players, self.occasion.first()) {
            (Some(players), _) => Message::joined(players, Message::text(" – ")),
            (None, Some(event)) => Message::text(event),
            (None, None) => message!("pdn-game-number", number = self.number.to_string()),
        }
    }

    /// What its title leaves of its event and date.
    pub fn details(&self) -> Message {
        Message::commas(self.occasion.iter().skip(usize::from(self.players.is_none())))
    }

    /// Whether it can be reviewed, at least as far as its fault.
    pub fn can_open(&self) -> bool {
        self.text.is_some()
    }

    /// The result as the file gives it, in words.
    pub fn outcome(&self) -> Option<Message> {
        match self.result {
            PdnResult::BlackWins => Some(message!("pdn-black-wins")),
            PdnResult::WhiteWins => Some(message!("pdn-white-wins")),
            PdnResult::Draw => Some(message!("pdn-draw")),
            PdnResult::Unknown => None,
        }
    }
}
