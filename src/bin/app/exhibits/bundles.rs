//! The exhibits' code, in bundles of WebAssembly that are fetched when first needed.
//!
//! The build moves whatever only a split function can reach into that function's bundle. So nothing
//! but these functions may read a listing's `view` or `miniature` while the app runs.

use std::cell::RefCell;

use holonomy::scene::Scene;
use wasm_split_helpers::SplitLoaderError;
use yew::platform::spawn_local;
use yew::prelude::*;

use super::{COUNT, LISTINGS, Section};
use crate::browser::split;
use crate::widgets::game::fetch_full_kit;

/// What one bundle adds, by place in [`LISTINGS`].
#[derive(Clone, Copy)]
pub struct Contents {
    pub views: [Option<fn() -> Html>; COUNT],
    pub miniatures: [Option<fn() -> Scene>; COUNT],
}

type Fetched = Result<&'static Contents, SplitLoaderError>;

/// Exhibits share a bundle where they share most of their code.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Bundle {
    Gallery,
    /// The pictures of the gallery's first section, and of the rest.
    FirstMiniatures,
    Miniatures,
    /// The boards that are not basic, and goals.
    Boards,
    /// Graphs and moves that a link spells out.
    LinkedBoards,
    Algebra,
    Hexagon,
    Proofs,
    Generators,
    Conway,
    Mobius,
    HoffmanSingleton,
    Atlas,
    Six,
    Planes,
    Designs,
    Graphs,
    Groups,
    Extras,
    Worksheets,
    Lessons,
    Homework,
    Marking,
}

thread_local! {
    static LOADED: RefCell<Vec<(Bundle, &'static Contents)>> = const { RefCell::new(Vec::new()) };
}

impl Bundle {
    pub const fn of_miniatures(section: Section) -> Self {
        if matches!(section, Section::Puzzles) { Self::FirstMiniatures } else { Self::Miniatures }
    }

    const fn contents(self) -> Contents {
        let mut contents = Contents { views: [None; COUNT], miniatures: [None; COUNT] };
        let mut place = 0;
        while place < COUNT {
            let (listing, bundle) = &LISTINGS[place];
            if self as u8 == Self::of_miniatures(listing.section) as u8 {
                contents.miniatures[place] = if listing.section.has_cards() { Some(listing.miniature) } else { None };
            } else if matches!(*bundle, Some(bundle) if bundle as u8 == self as u8) {
                contents.views[place] = Some(listing.view);
            }
            place += 1;
        }
        contents
    }

    fn if_loaded(self) -> Option<&'static Contents> {
        LOADED.with_borrow(|loaded| loaded.iter().find(|(bundle, _)| *bundle == self).map(|&(_, contents)| contents))
    }

    pub async fn fetch(self) -> Fetched {
        let contents = load(self).await?;
        if self == Self::Boards {
            fetch_full_kit().await?;
        }
        if self.if_loaded().is_none() {
            LOADED.with_borrow_mut(|loaded| loaded.push((self, contents)));
        }
        Ok(contents)
    }
}

/// Declares the function that each bundle is cut at, and a `load` that calls it.
macro_rules! split_points {
    ($($bundle:ident => $name:ident),*) => {
        $(split!($name, $name: &'static Contents = &const { Bundle::$bundle.contents() });)*

        async fn load(bundle: Bundle) -> Fetched {
            match bundle {
                $(Bundle::$bundle => $name().await,)*
            }
        }
    };
}

split_points!(
    Gallery => gallery, FirstMiniatures => first_miniatures, Miniatures => miniatures, Boards => boards,
    LinkedBoards => linked_boards, Algebra => algebra, Hexagon => hexagon, Proofs => proofs, Generators => generators,
    Conway => conway, Mobius => mobius, HoffmanSingleton => hoffman_singleton, Atlas => atlas, Six => six, Planes => planes,
    Designs => designs, Graphs => graphs, Groups => groups, Extras => extras, Worksheets => worksheets, Lessons => lessons,
    Homework => homework, Marking => marking
);

pub enum Loading {
    Pending,
    Loaded(&'static Contents),
    /// With the way to try again.
    Failed(Callback<()>),
}

#[hook]
pub fn use_bundle(bundle: Option<Bundle>) -> Loading {
    let has_failed = use_state_eq(|| false);
    let redraw = use_force_update();
    let contents = bundle.and_then(Bundle::if_loaded);
    let report = has_failed.setter();
    use_effect_with((bundle, *has_failed), move |&(bundle, has_failed)| {
        if let Some(bundle) = bundle.filter(|_| contents.is_none() && !has_failed) {
            spawn_local(async move {
                report.set(bundle.fetch().await.is_err());
                redraw.force_update();
            });
        }
    });
    match contents {
        Some(contents) => Loading::Loaded(contents),
        None if *has_failed => Loading::Failed(Callback::from(move |()| has_failed.set(false))),
        None => Loading::Pending,
    }
}
