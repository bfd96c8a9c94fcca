//! A series of choices as one long number, which wastes no room however many options each has.

/// One of so many options, counting from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct PackedChoice {
    pub chosen: u32,
    pub options: u32,
}

impl PackedChoice {
    pub fn new(chosen: usize, options: usize) -> Self {
        assert!(chosen < options, "a choice is one of its options");
        Self { chosen: chosen as u32, options: options as u32 }
    }
}

/// The number's digits, least significant first. The first choice is its remainder, and so on up.
pub(super) fn pack(choices: &[PackedChoice], base: u32) -> Vec<u8> {
    let mut digits: Vec<u8> = Vec::new();
    for choice in choices.iter().rev() {
        let mut carry = choice.chosen;
        for digit in &mut digits {
            carry += u32::from(*digit) * choice.options;
            *digit = (carry % base) as u8;
            carry /= base;
        }
        while carry > 0 {
            digits.push((carry % base) as u8);
            carry /= base;
        }
    }
    digits
}

/// Gives the choices back in order, when told how many options each had.
pub(crate) struct Unpacker {
    pub(super) digits: Vec<u8>,
    pub(super) base: u32,
}

impl Unpacker {
    pub fn take(&mut self, options: usize) -> usize {
        let mut remainder = 0;
        for digit in self.digits.iter_mut().rev() {
            remainder = remainder * self.base as usize + usize::from(*digit);
            *digit = (remainder / options) as u8;
            remainder %= options;
        }
        remainder
    }

    pub fn is_used_up(&self) -> bool {
        self.digits.iter().all(|&digit| digit == 0)
    }
}
