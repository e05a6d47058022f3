//! What the widgets on a stage offer to the shell. This is how sharing, export and the clicker
//! reach every exhibit without knowing any.

use std::cell::RefCell;
use std::rc::Rc;

use holonomy::puzzle::{Position, Puzzle};
use holonomy::scene::Scene;
use holonomy::share::GapCheck;
use yew::prelude::*;

use super::use_address;

/// A press of a presenter's clicker.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Click {
    Back,
    Forward,
}

/// Who has first refusal of a click, in order.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Claim {
    /// What a step of the walk-through is still playing.
    Demonstration,
    /// What a step asks the reader to do.
    Sequel,
    Answer,
    /// The same, where that changes a question which must be answered first.
    Comparison,
    Solution,
    Steps,
    /// Any other queued walk. A click goes no further than this, so it stays last.
    Walk,
}

#[derive(Clone)]
pub enum Offer {
    Title(AttrValue),
    /// A control or panel that a link can hide.
    Part {
        id: &'static str,
        name: AttrValue,
    },
    /// A scene, and the element that shows it.
    Figure(Rc<Scene>, NodeRef),
    /// A group that GAP can check, worked out only when asked for.
    Group(Callback<(), GapCheck>),
    /// The same for the group and the present position of a board.
    Board(Callback<(), (Rc<Puzzle>, Position)>),
    /// A hidden answer, and the way to reveal it.
    Answer(Callback<()>),
    /// Says whether it used the click.
    Clicker(Claim, Callback<Click, bool>),
}

type OfferCell = Rc<RefCell<Option<Offer>>>;

/// The offers of the widgets that are mounted, in the order they came. Changes redraw nothing.
#[derive(Clone, Default)]
pub struct Inventory(Rc<RefCell<Vec<OfferCell>>>);

impl Offer {
    /// Takes a forward click, for as long as it is on offer.
    pub fn forward(claim: Claim, act: Callback<()>) -> Self {
        Self::Clicker(claim, (move |click| (click == Click::Forward).then(|| act.emit(())).is_some()).into())
    }
}

impl Inventory {
    pub fn offers(&self) -> Vec<Offer> {
        self.0.borrow().iter().filter_map(|cell| cell.borrow().clone()).collect()
    }

    /// Passes a click round, and says whether anything used it.
    pub fn click(&self, click: Click) -> bool {
        self.click_where(click, &|_| true)
    }

    /// The same among the claims that are allowed.
    pub fn click_where(&self, click: Click, is_allowed: &dyn Fn(Claim) -> bool) -> bool {
        let offers = self.offers();
        let takes = |turn, offer: &Offer| matches!(offer, Offer::Clicker(claim, take) if *claim as u8 == turn && is_allowed(*claim) && take.emit(click));
        (0..=Claim::Walk as u8).any(|turn| offers.iter().any(|offer| takes(turn, offer)))
    }

    pub fn hides_answers(&self) -> bool {
        self.offers().iter().any(|offer| matches!(offer, Offer::Answer(_)))
    }

    pub fn reveal_answers(&self) {
        for offer in self.offers() {
            if let Offer::Answer(reveal) = offer {
                reveal.emit(());
            }
        }
    }
}

/// Keeps `offer` in the stage's inventory while the component is mounted.
#[hook]
pub fn use_offer(offer: Option<Offer>) {
    let inventory = use_address().inventory().clone();
    let cell: OfferCell = use_mut_ref(|| None);
    cell.replace(offer);
    use_effect_with((), move |()| {
        inventory.0.borrow_mut().push(cell.clone());
        move || inventory.0.borrow_mut().retain(|other| !Rc::ptr_eq(other, &cell))
    });
}
