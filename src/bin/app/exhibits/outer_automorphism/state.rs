//! All that the tabs share.

use holonomy::choice;
use holonomy::group::{Conventions, Permutation};
use holonomy::puzzle::{BoardName, Puzzle};
use holonomy::scene::Key;
use holonomy::topics::outer_automorphism::{Colouring, DualityDrawing, MONADS, Name, Object, Side, TOTAL, Total};
use holonomy::topics::play::kit::BASIC;
use rand::seq::SliceRandom;
use yew::prelude::*;

use super::products::Check;
use super::tables::Table;
use crate::browser::fresh_random;
use crate::stage::{Param, use_conventions, use_param};
use crate::widgets::element::use_element;
use crate::widgets::game::{GameHandle, use_game};
use crate::widgets::{action, control, primary};
use holonomy::topics::outer_automorphism::{Chosen, Element, Found, Spelled};

choice! {
    pub enum View {
        Build = ("build", "Build"),
        Colour = ("colour", "Colour"),
        Permute = ("permute", "One element"),
        NotInner = ("not-inner", "Not inner"),
        Products = ("products", "Products"),
        Puzzle = ("puzzle", "The board"),
        Tables = ("tables", "Tables"),
        Names = ("names", "Names"),
        Pentagons = ("pentagons", "Pentagons"),
        Duality = ("duality", "Duality"),
    }
}

#[derive(Clone)]
pub struct State {
    pub view: Param<View>,
    pub element: Param<Element>,
    /// The other factor of a product.
    pub second: Param<Element>,
    /// What the inner automorphism relabels by.
    pub relabelling: Param<Element>,
    pub followed: Param<Chosen>,
    pub picked: Param<Spelled<Object>>,
    pub colouring: Param<Spelled<Colouring>>,
    pub found: Param<Found>,
    pub pen: UseStateHandle<Option<usize>>,
    pub check: Param<Check>,
    pub table: Param<Table>,
    pub name: Param<Spelled<Name>>,
    pub drawing: Param<DualityDrawing>,
    pub conventions: Conventions,
    pub game: GameHandle,
}

#[hook]
pub fn use_exhibit_state() -> State {
    let puzzle = use_memo((), |()| Puzzle::new(BoardName::TrickySix));
    State {
        view: use_param("view", View::Permute),
        element: use_element(),
        second: use_param("second", Element::cycle(&[1, 2, 3])),
        relabelling: use_param("relabel", Element::cycle(&[0, 2, 4])),
        followed: use_param("total", Chosen(Total::INFINITY)),
        picked: use_param("pick", Spelled::default()),
        colouring: use_param("edges", Spelled::default()),
        found: use_param("found", Found::default()),
        pen: use_state(|| None),
        check: use_param("check", Check::Product),
        table: use_param("table", Table::Swaps),
        name: use_param("name", Spelled(Name::of(Total::INFINITY))),
        drawing: use_param("drawing", DualityDrawing::Diagram),
        conventions: use_conventions(BoardName::TrickySix.default_reading()),
        game: use_game(puzzle, &BASIC),
    }
}

impl State {
    /// Goes to a tab. Those that have nothing to say of the identity are given a swap instead.
    pub fn open(&self, view: View) {
        self.view.set(view);
        if self.element.is_identity() && matches!(view, View::NotInner | View::Products | View::Tables) {
            self.element.set(Element::cycle(&[0, 1]));
        }
    }

    pub fn choose(&self, element: &Permutation) {
        self.element.set(Element::new(element).unwrap_or_default());
    }

    /// The identity and a random element, as two controls.
    pub fn element_controls(&self, is_primary: bool) -> Html {
        let button = if is_primary { primary } else { control };
        let shuffle = action(self, |state| state.choose(&random_element(0)));
        let reset = action(self, |state| state.element.set(Element::default()));
        html! {
            <>
                { button("random", "Random element", true, shuffle) }
                { control("reset", "Reset", !self.element.is_identity(), reset) }
            </>
        }
    }
}

/// A random permutation of the letters that leaves the first `fixed` of them alone.
pub fn random_element(fixed: usize) -> Permutation {
    let mut images: Vec<usize> = (0..MONADS).collect();
    images[fixed..].shuffle(&mut fresh_random());
    Permutation::from_images(images).unwrap_or_default()
}

/// `placement` once two letters, or two totals, have changed seats.
pub fn after_swap(placement: &Permutation, [first, second]: [Key; 2]) -> Permutation {
    let side = if first.0 == TOTAL { Side::Totals } else { Side::Letters };
    side.element(&Element::cycle(&[first.1, second.1])).then(placement)
}
