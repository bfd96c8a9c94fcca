use crate::game::Femto;
use crate::screens::story::Storied;

impl Storied for Femto {
    type Picture = ();
}
