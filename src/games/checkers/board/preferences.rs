use crate::storage::Preference;

/// Whether every board shows its squares' numbers.
pub(crate) const SQUARE_NUMBERS: Preference<bool> = Preference::named("square-numbers");
