use crate::bot::BotName;
use crate::game::{Pack, Rules};

#[derive(Clone, Copy, PartialEq)]
pub enum Question {
    HandCount,
    Length,
    WinningTotal,
    CardPower,
    StrongestHand,
    Draft,
    FaceUp,
    Comparison,
    Piles,
    AllHands,
    Arena,
}

impl Question {
    pub const COUNT: usize = Self::Arena as usize + 1;

    pub fn about(rules: Rules) -> Vec<Self> {
        let Rules::Femto(game) = rules else { return vec![Self::Piles, Self::Arena] };
        let mut questions = vec![
            Self::HandCount,
            Self::Length,
            Self::WinningTotal,
            Self::CardPower,
            Self::StrongestHand,
            Self::Draft,
            Self::FaceUp,
        ];
        questions.extend((*game.pack() != Pack::STANDARD).then_some(Self::Comparison));
        questions.extend([Self::AllHands, Self::Arena]);
        questions
    }

    pub fn title(self) -> &'static str {
        match self {
            Self::HandCount => "How many hands are there?",
            Self::Length => "How long do games last?",
            Self::WinningTotal => "What is a typical winning total?",
            Self::CardPower => "Which cards are the most powerful?",
            Self::StrongestHand => "Which hand is the most powerful, and how can it be beaten?",
            Self::Draft => "If you pick hands in turn, which card should you take first?",
            Self::FaceUp => "If cards are played face up, is it better to lead?",
            Self::Comparison => "Is this pack fairer than the standard one?",
            Self::Piles => "Which piles win for the player to move?",
            Self::AllHands => "How does every hand do?",
            Self::Arena => "The arena: which bot beats which?",
        }
    }

    pub fn assumption(self, style: BotName) -> String {
        match (self, style) {
            (Self::HandCount, _) => "This does not depend on how anyone plays.".to_owned(),
            (Self::Arena, _) => "Over every deal and both seats, with Learner and Neural as trained on this device.".to_owned(),
            (Self::Draft | Self::FaceUp | Self::Piles, _) => "Always assumes perfect play.".to_owned(),
            (Self::Length | Self::WinningTotal | Self::Comparison, BotName::Perfect) => {
                "Assumes that both play like Perfect. There are other perfect ways to play (equilibria), with other figures.".to_owned()
            }
            _ => format!("Assumes that both play like {}.", style.title()),
        }
    }

    pub fn is_wide(self) -> bool {
        matches!(self, Self::Arena | Self::Piles)
    }
}
