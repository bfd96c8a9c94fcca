use crate::game::checkers::Checkers;
use crate::screens::story::Storied;

impl Storied for Checkers {
    type Picture = ();
}
