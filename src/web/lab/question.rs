use crate::catalogue::Rules;
use crate::game::Reveal;
use crate::lab::Inquiry;
use crate::roster::BotName;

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
        let Rules::Femto(_) = rules else { return vec![Self::Piles, Self::Arena] };
        vec![
            Self::HandCount,
            Self::Length,
            Self::WinningTotal,
            Self::CardPower,
            Self::StrongestHand,
            Self::AllHands,
            Self::Comparison,
            Self::Draft,
            Self::FaceUp,
            Self::Arena,
        ]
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
            Self::Comparison => "How fair is the deal?",
            Self::Piles => "Which piles win for the player to move?",
            Self::AllHands => "How does every hand do?",
            Self::Arena => "The arena: which bot beats which?",
        }
    }

    pub fn assumption(self, Inquiry { rules, style }: Inquiry) -> String {
        let face_up = matches!(rules, Rules::Femto(game) if game.reveal() == Reveal::FaceUp);
        let seat = match self {
            Self::CardPower | Self::StrongestHand | Self::AllHands if face_up => {
                " Each hand is scored when it has to lead first."
            }
            Self::Draft if face_up => " Whoever picks first also has to lead first.",
            _ => "",
        };
        let play = match (self, style) {
            (Self::HandCount, _) => "This does not depend on how anyone plays.".to_owned(),
            (Self::Arena, _) => "Over every start and both seats, with Learner and Neural as trained on this device.".to_owned(),
            (Self::Draft | Self::FaceUp | Self::Piles, _) => "Always assumes perfect play.".to_owned(),
            (Self::Length | Self::WinningTotal | Self::Comparison, BotName::Perfect) => {
                "Assumes that both play like Perfect. There are other perfect ways to play (equilibria), with other figures.".to_owned()
            }
            _ => format!("Assumes that both play like {}.", style.title()),
};
        play + seat
    }

    pub fn is_wide(self) -> bool {
        matches!(self, Self::Arena | Self::Piles)
    }
}
