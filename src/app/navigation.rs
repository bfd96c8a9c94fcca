//! What following a link does to the screen that is showing.

use super::route::Route;
use crate::util::LinkError;

/// The screen that is showing, and any link that could not be followed from it.
pub(crate) struct Navigation {
    pub route: Route,
    /// Counts the screens that have been opened. Each is built afresh, and then owns its state.
    pub visit: u32,
    pub bad_link: Option<LinkError>,
}

/// What the address bar should say after a link has been followed.
#[derive(Debug, PartialEq)]
pub(crate) enum AddressUpdate {
    Link(String),
    /// The screen has stayed, so its address should too.
    AsBefore,
}

impl Navigation {
    pub fn open(link: &str, seed: u64) -> (Self, String) {
        let (route, bad_link) = match Route::parse(link, seed) {
            Ok(route) => (route, None),
            Err(cause) => (Route::nearest(link), Some(cause)),
        };
        let shown = if bad_link.is_some() { route.name().to_owned() } else { lasting_link(&route, link) };
        (Self { route, visit: 0, bad_link }, shown)
    }

    /// Neither a mistyped link nor the current screen's own tab disturbs what is going on.
    pub fn follow(&mut self, link: &str, seed: u64) -> AddressUpdate {
        let parsed = Route::parse(link, seed);
        self.bad_link = parsed.as_ref().err().cloned();
        match parsed {
            Ok(route) if !(route.resumes() && route.name() == self.route.name()) => {
                self.visit += 1;
                self.route = route;
                AddressUpdate::Link(lasting_link(&self.route, link))
            }
            _ => AddressUpdate::AsBefore,
        }
    }
}

/// A game's link starts it once. From then on a reload or Back must resume, not restart.
fn lasting_link(route: &Route, link: &str) -> String {
    if matches!(route, Route::Play(..)) { route.name() } else { link }.to_owned()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_link_to_somewhere_else_replaces_the_screen() {
        let (mut navigation, shown) = Navigation::open("train?games=5", 1);
        assert_eq!(shown, "train?games=5");
        for link in ["trian", "femto?bot=robby", "train"] {
            assert_eq!((navigation.follow(link, 1), navigation.visit), (AddressUpdate::AsBefore, 0));
            assert_eq!(navigation.bad_link.is_some(), link != "train");
        }
        assert_eq!(navigation.follow("femto?seed=7", 1), AddressUpdate::Link("femto".to_owned()));
        assert_eq!(
            (navigation.follow("femto?seed=7", 1), navigation.visit),
            (AddressUpdate::Link("femto".to_owned()), 2)
        );
    }

    #[test]
    fn a_bad_first_link_opens_the_nearest_screen() {
        let (navigation, shown) = Navigation::open("lab?pack=1", 1);
        assert_eq!((navigation.route, &*shown), (Route::Lab(None), "lab"));
    }
}
