//! Matchsticks in the lab.

use std::rc::Rc;

use crate::analysis::Solver;
use crate::catalogue::ClassCodes;
use crate::game::Matchsticks;
use crate::teaching::lab::{
    AnswerSource, AssumedPlay, Figure, GuessPrompt, LabAnswer, LabQuestion, LabSubject, QuestionPart,
};
use crate::words::{Message, message};

/// More piles than this are too many to tap.
const MOST_PILES_TO_PICK: u8 = 20;

impl ClassCodes for Matchsticks {}

impl LabSubject for Matchsticks {
    fn questions(self, _: AssumedPlay) -> Vec<LabQuestion> {
        let source = AnswerSource::Ready(Rc::new(piles(self)));
        let options: Vec<_> = (1..=self.pile().min(MOST_PILES_TO_PICK)).map(Message::count).collect();
        vec![LabQuestion {
            label: message!("matchsticks-lab-piles"),
            icon: "M6 21V9M12 21V9M18 21V9M6 4v1M12 4v1M18 4v1",
            title: message!("matchsticks-lab-question"),
            assumption: message!("lab-perfect-play"),
            play: None,
            prompt: Some(GuessPrompt::Pick { count: options.len(), options }),
            parts: vec![QuestionPart { id: "piles", label: Message::EMPTY, source, chart: None }],
        }]
    }
}

fn piles(game: Matchsticks) -> LabAnswer {
    let solver = Solver::new(game);
    let wins: Vec<bool> = (1..=game.pile()).map(|left| solver.value(game.facing(left)) > 0.5).collect();
    let losing: Vec<u8> = (1..).zip(&wins).filter(|(_, wins)| !**wins).map(|(pile, _)| pile).collect();
    let method = message!("matchsticks-lab-method", sum = game.largest_take() + 1);
    let (headline, reason) = match losing.len() {
        0 => (message!("matchsticks-lab-all"), message!("matchsticks-lab-all-why")),
        1 => (message!("matchsticks-lab-all-but", piles = losing[0]), message!("matchsticks-lab-one-why")),
        2..=6 => (message!("matchsticks-lab-all-but", piles = Message::commas(&losing)), method),
        _ => (message!("matchsticks-lab-all-but-many", piles = Message::commas(&losing[..5])), method),
    };
    LabAnswer::new(headline, Message::EMPTY, reason)
        .showing(Figure::Piles { wins, period: usize::from(game.largest_take()) + 1 })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::LastMatch;

    #[test]
    fn multiples_of_four_lose_unless_the_last_match_does() {
        let headline = |pile, last| piles(Matchsticks::new(pile, 3, last).unwrap()).headline;
        let all_but = |piles: &[u8]| message!("matchsticks-lab-all-but", piles = Message::commas(piles));
        assert_eq!(headline(13, LastMatch::Wins), all_but(&[4, 8, 12]));
        assert_eq!(headline(13, LastMatch::Loses), all_but(&[1, 5, 9, 13]));
        assert_eq!(headline(3, LastMatch::Wins), message!("matchsticks-lab-all"));
    }
}
