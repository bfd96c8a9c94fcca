//! The questions, in the order of a lesson.

use std::rc::Rc;

use super::parts::{
    BEATS, BEST_CARD, BEST_HAND, DRAFT, EVERY_HAND, FAIRNESS, HAND_COUNT, LEAD, LENGTH, TOTAL,
};
use super::{cards, hands, studies};
use crate::game::{Femto, Reveal, Side};
use crate::teaching::lab::{AnswerSource, AssumedPlay, ChartKind, GuessPrompt, LabQuestion, QuestionPart};
use crate::util::Keyword;
use crate::words::{Message, message};

pub(super) fn all(game: Femto, play: AssumedPlay) -> Vec<LabQuestion> {
    vec![
        hand_count(game),
        length(game, play),
        total(play),
        best_card(game, play),
        best_hand(game, play),
        going_first(game),
    ]
}

fn part(id: &'static str, label: Message, study: &'static str, chart: Option<ChartKind>) -> QuestionPart {
    QuestionPart { id, label, source: AnswerSource::Study(study), chart }
}

fn pick_from_pack(game: Femto, count: usize) -> GuessPrompt {
    GuessPrompt::Pick { options: game.pack().cards().iter().map(Message::count).collect(), count }
}

fn if_face_up(game: Femto, assumption: Message) -> Message {
    if game.reveal() == Reveal::FaceUp { assumption } else { Message::EMPTY }
}

fn hand_count(game: Femto) -> LabQuestion {
    let (size, hands) = (game.pack().cards().len(), hands::all(game));
    LabQuestion {
        label: message!("femto-lab-hands"),
        icon: "M9 4 7 20M17 4l-2 16M4 9h17M3 15h17",
        title: message!("femto-lab-hands-question"),
        assumption: message!("femto-lab-hands-assumption", count = size / 2, pack = game.pack().to_string()),
        play: None,
        prompt: Some(GuessPrompt::Count(hands[..3].to_vec())),
        parts: vec![QuestionPart {
            id: HAND_COUNT,
            label: Message::EMPTY,
            source: AnswerSource::Ready(Rc::new(hands::count(game))),
            chart: Some(ChartKind::Hands { hands, link: None }),
        }],
    }
}

fn length(game: Femto, play: AssumedPlay) -> LabQuestion {
    // Every game has at least as many rounds as a hand has cards.
    let (low, high) = game.pack().cards().split_at(game.pack().cards().len() / 2);
    let rounds = low.iter().zip(high.iter().rev()).take(3).map(|(&one, &other)| vec![one, other]);
    LabQuestion {
        label: message!("femto-lab-rounds"),
        icon: "M12 21a9 9 0 1 0 0-18 9 9 0 0 0 0 18zM12 7v5l3 3",
        title: message!("femto-lab-rounds-question"),
        play: Some(play),
        prompt: Some(GuessPrompt::Count(rounds.collect())),
        parts: vec![part(LENGTH, Message::EMPTY, play.word(), Some(ChartKind::Values))],
        ..LabQuestion::default()
    }
}

fn total(play: AssumedPlay) -> LabQuestion {
    LabQuestion {
        label: message!("femto-lab-points"),
        icon: "M18 5H6l7 7-7 7h12",
        title: message!("femto-lab-points-question"),
        play: Some(play),
        prompt: Some(GuessPrompt::Sum),
        parts: vec![part(TOTAL, Message::EMPTY, play.word(), Some(ChartKind::Values))],
        ..LabQuestion::default()
    }
}

fn best_card(game: Femto, play: AssumedPlay) -> LabQuestion {
    let chart =
        ChartKind::Cards { cards: game.pack().cards().to_vec(), axis: message!("femto-lab-card-axis") };
    let beats = AnswerSource::Ready(Rc::new(cards::beats_most(game)));
    LabQuestion {
        label: message!("femto-lab-card"),
        icon: "M7 3h10a1 1 0 0 1 1 1v16a1 1 0 0 1-1 1H7a1 1 0 0 1-1-1V4a1 1 0 0 1 1-1zM12 9l2 3-2 3-2-3z",
        title: message!("femto-lab-card-question"),
        assumption: if_face_up(game, message!("femto-lab-card-leads")),
        play: Some(play),
        prompt: Some(pick_from_pack(game, 1)),
        parts: vec![
            part(BEST_CARD, message!("femto-lab-card-wins"), play.word(), Some(chart)),
            QuestionPart { id: BEATS, label: message!("femto-lab-card-beats"), source: beats, chart: None },
        ],
    }
}

fn best_hand(game: Femto, play: AssumedPlay) -> LabQuestion {
    let link = hands::game_link(game, play, Side::Me, "hand=");
    let chart = ChartKind::Hands { hands: hands::all(game), link: Some(link) };
    LabQuestion {
        label: message!("femto-lab-hand"),
        icon: "M7 4h10v5a5 5 0 0 1-10 0zM7 6H4c0 3 1 4 3 5M17 6h3c0 3-1 4-3 5M12 14v6M8 20h8",
        title: message!("femto-lab-hand-question"),
        assumption: if_face_up(game, message!("femto-lab-hand-leads")),
        play: Some(play),
        prompt: Some(pick_from_pack(game, game.pack().cards().len() / 2)),
        parts: vec![
            part(BEST_HAND, message!("femto-lab-hand"), play.word(), None),
            part(FAIRNESS, message!("femto-lab-fair"), play.word(), None),
            part(EVERY_HAND, message!("femto-lab-every-hand"), play.word(), Some(chart)),
        ],
    }
}

fn going_first(game: Femto) -> LabQuestion {
    let picks =
        ChartKind::Cards { cards: game.pack().cards().to_vec(), axis: message!("femto-lab-pick-axis") };
    LabQuestion {
        label: message!("femto-lab-first"),
        icon: "M6 21V4h12l-3 4 3 4H6",
        title: message!("femto-lab-first-question"),
        assumption: match game.reveal() {
            Reveal::FaceUp => message!("femto-lab-first-leads"),
            Reveal::Together => message!("lab-perfect-play"),
        },
        play: None,
        prompt: Some(GuessPrompt::Pick {
            options: vec![message!("femto-lab-yes"), message!("femto-lab-no")],
            count: 1,
        }),
        parts: vec![
            part(DRAFT, message!("femto-lab-draft"), AssumedPlay::Perfect.word(), Some(picks)),
            part(
                LEAD,
                message!("femto-lab-lead"),
                studies::FACE_UP,
                Some(ChartKind::Outcomes(hands::LEADER_RESULTS.into())),
            ),
        ],
    }
}
