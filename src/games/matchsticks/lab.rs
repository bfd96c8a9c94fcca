//! Matchsticks in the lab.

use std::rc::Rc;

use itertools::join;

use crate::analysis::Solver;
use crate::catalogue::ClassCodes;
use crate::game::Matchsticks;
use crate::teaching::lab::{
    AnswerSource, AssumedPlay, Figure, GuessPrompt, LabAnswer, LabQuestion, LabSubject, QuestionPart,
};

/// More piles than this are too many to tap.
const MOST_PILES_TO_PICK: u8 = 20;

impl ClassCodes for Matchsticks {}

impl LabSubject for Matchsticks {
    fn questions(self, _: AssumedPlay) -> Vec<LabQuestion> {
        let source = AnswerSource::Ready(Rc::new(piles(self)));
        let options: Vec<_> =
            (1..=self.pile().min(MOST_PILES_TO_PICK)).map(|pile| pile.to_string()).collect();
        vec![LabQuestion {
            label: "Piles",
            icon: "M6 21V9M12 21V9M18 21V9M6 4v1M12 4v1M18 4v1",
            title: "Which piles win for the player to move?",
            assumption: "Both play perfectly".to_owned(),
            play: None,
            prompt: Some(GuessPrompt::Pick { count: options.len(), options }),
            parts: vec![QuestionPart { id: "piles", label: "", source, chart: None }],
        }]
    }
}

fn piles(game: Matchsticks) -> LabAnswer {
    let solver = Solver::new(game);
    let wins: Vec<bool> = (1..=game.pile()).map(|left| solver.value(game.facing(left)) > 0.5).collect();
    let losing: Vec<u8> = (1..).zip(&wins).filter(|(_, wins)| !**wins).map(|(pile, _)| pile).collect();
    let method = format!(
        "Leave a losing pile. Then whatever is taken, make the two moves add up to {}, and you leave another.",
        game.largest_take() + 1
    );
    let answer = match losing.len() {
        0 => LabAnswer::new("All of them", "", "Each can be taken in one move."),
        1 => LabAnswer::new(
            format!("All but {}", losing[0]),
            "",
            "Leave that pile, and whatever is taken, you win.",
        ),
        2..=6 => LabAnswer::new(format!("All but {}", join(&losing, ", ")), "", method),
        _ => LabAnswer::new(format!("All but {}, …", join(&losing[..5], ", ")), "", method),
    };
    answer.showing(Figure::Piles { wins, period: usize::from(game.largest_take()) + 1 })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::LastMatch;

    #[test]
    fn multiples_of_four_lose_unless_the_last_match_does() {
        let headline = |pile, last| piles(Matchsticks::new(pile, 3, last).unwrap()).headline;
        assert_eq!(headline(13, LastMatch::Wins), "All but 4, 8, 12");
        assert_eq!(headline(13, LastMatch::Loses), "All but 1, 5, 9, 13");
        assert_eq!(headline(3, LastMatch::Wins), "All of them");
    }
}
