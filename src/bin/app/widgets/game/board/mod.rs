//! The board itself.

mod input;
mod turning;

use std::rc::Rc;

use gloo::render::request_animation_frame;
use gloo::timers::callback::Timeout;
use holonomy::base::{counted, shortened};
use holonomy::puzzle::{Direction, Mover, Tile};
use holonomy::scene::{Key, Point, Scene};
use holonomy::topics::play::board::{self, Drawing, Emphasis, Layout};
use holonomy::topics::play::pressed_moves;
use wasm_bindgen::JsCast;
use yew::prelude::*;

use super::GameHandle;
use crate::browser::settings::LETTER_SHORTCUTS;
use crate::browser::{events, prefers_reduced_motion};
use crate::stage::{use_address, use_param, use_store};
use crate::widgets::{Figure, use_page_event};
use input::{Input, Interaction};

#[derive(Properties, PartialEq)]
pub struct BoardFigureProps {
    pub game: GameHandle,
    /// The board's usual drawing if this is left out.
    #[prop_or_default]
    pub drawing: Option<Drawing>,
    /// A tile to pick out and keep in view, for as long as the game picks out none.
    #[prop_or_default]
    pub followed: Option<Tile>,
    /// Adds an exhibit's own marks to the scene.
    #[prop_or_default]
    pub decorate: Option<Callback<(Scene, Layout), Scene>>,
    /// A place with no tile on it was clicked or tapped.
    #[prop_or_default]
    pub on_tap: Callback<(Point, Layout)>,
    /// The tile that is hovered over, touched or focused has changed. With this, a long press makes no move.
    #[prop_or_default]
    pub on_point: Option<Callback<Option<Key>>>,
    /// Takes the arrow keys, which otherwise slide a tile.
    #[prop_or_default]
    pub on_arrow: Option<Callback<Direction>>,
    /// Whether the arrow keys reach it without the focus, as they should where it is the whole point.
    #[prop_or_default]
    pub takes_keys: bool,
}

/// A board that is played by click, tap, drag and keyboard.
#[component]
pub fn BoardFigure(props: &BoardFigureProps) -> Html {
    let game = &props.game;
    let (puzzle, position) = (game.puzzle(), game.position());
    let interaction = use_store(Interaction::default);
    let drawing = props.drawing.unwrap_or(Drawing::of(puzzle.name())[0]);
    let followed = props.followed.filter(|_| game.lit().is_empty());
    interaction.update_quietly(|interaction| interaction.follow(game, drawing, followed));
    let layout = (game.kit().lay_out)(&puzzle, drawing, interaction.get().orientation);

    let mut emphasis = Emphasis::default();
    emphasis.lit = game.lit();
    emphasis.lit.extend(followed);
    emphasis.lifting = game.is_lifting();
    emphasis.lifted = interaction.get().lifted;
    emphasis.held = interaction.get().held.clone();
    emphasis.cheer = use_cheer(game.game().is_solved() && game.game().move_count() > 0);
    let milliseconds = if game.is_playing() { f64::from(game.state.get().speed().tick().0).min(260.0) } else { 170.0 };
    emphasis.turning = interaction.update_quietly(|interaction| interaction.turner.turning(milliseconds * 1.5));
    let (next_frame, redraw) = (use_mut_ref(|| None), use_force_update());
    next_frame.replace(emphasis.turning.map(|_| request_animation_frame(move |_| redraw.force_update())));
    let can_slide = |&slot: &_| pressed_moves(&game.game(), slot).is_some();
    emphasis.pressable = puzzle.board().slots().filter(|slot| emphasis.lifting || can_slide(slot)).collect();
    let mut scene = board::scene(&puzzle, &position, &layout, &emphasis);
    if let Some(decorate) = &props.decorate {
        scene = decorate.emit((scene, layout.clone()));
    }

    let mover = *use_param("keys", Mover::default());
    let input = Input { game: game.clone(), layout, interaction, mover, on_arrow: props.on_arrow.clone() };
    let (keyed, takes_keys) = (input.clone(), props.takes_keys);
    let reserved = if use_address().is_guessing() { "psr" } else { "ps" };
    let root = use_node_ref();
    let own = root.clone();
    use_page_event("keydown", move |event| {
        // Once the board has been scrolled away, the arrows scroll.
        let is_seen =
            || own.cast::<web_sys::Element>().is_some_and(|board| board.get_bounding_client_rect().bottom() > 0.0);
        // Without the focus, letters are the page's if it has a use for them, and nobody's if they are switched off.
        let key = event.unchecked_ref::<KeyboardEvent>().key().to_ascii_lowercase();
        let is_letter = key.chars().count() == 1;
        let is_taken = is_letter && (reserved.contains(&key) || LETTER_SHORTCUTS.get().as_deref() == Some("off"));
        if takes_keys
            && !is_taken
            && !events::is_in_field(event)
            && events::closest(event, ".figure, nav, dialog").is_none()
            && is_seen()
        {
            keyed.key(event.unchecked_ref());
        }
    });

    let milliseconds = match drawing.is_movable() && !game.is_playing() {
        _ if emphasis.turning.is_some() => 0.0,
        true => 300.0,
        false => milliseconds,
    };
    let (pressing, dragging, layout) = (input.clone(), input.clone(), input.layout.clone());
    html! {
        <div ref={root} class="board">
            <Figure
                scene={Rc::new(scene)}
                class={classes!(drawing.is_movable().then_some("turnable"))}
                {milliseconds}
                on_press={move |key| pressing.press(key)}
                on_tap={props.on_tap.reform(move |place| (place, layout.clone()))}
                on_point={props.on_point.clone().unwrap_or_default()}
                previews={props.on_point.is_some()}
                on_drag={move |drag| dragging.drag(drag)}
                on_key={move |event: KeyboardEvent| input.key(&event)}
            />
            { turning::buttons(game) }
            <p class="unseen" role="status">{ (!game.is_playing()).then(|| announcement(game)) }</p>
        </div>
    }
}

/// What a sighted player sees after each move.
fn announcement(game: &GameHandle) -> String {
    let (puzzle, position) = (game.puzzle(), game.position());
    let moves = counted(game.game().move_count(), "move");
    if puzzle.blank_count() != 1 {
        return format!("{moves}. The board reads {}.", shortened(&puzzle.rows(&position), 200));
    }
    let beside = puzzle.board().neighbours(position.blank()).map(|slot| position.tile_at(slot));
    let beside: Vec<String> = beside.map(|tile| puzzle.describe_tile(&position, tile)).collect();
    let (place, beside) = (puzzle.describe_slot(position.blank()), beside.join(", "));
    format!("{moves}. The blank is at {place}, beside {beside}.")
}

/// A wave that crosses the board once each time `won` becomes true.
#[hook]
fn use_cheer(won: bool) -> Option<f32> {
    const BEATS: u8 = 11;
    let beat = use_state_eq(|| None::<u8>);
    let setter = beat.setter();
    use_effect_with(won, move |&won| setter.set((won && !prefers_reduced_motion()).then_some(0)));
    let setter = beat.setter();
    use_effect_with(*beat, move |beat| {
        let timer = beat.map(|beat| Timeout::new(90, move || setter.set((beat < BEATS).then_some(beat + 1))));
        move || drop(timer)
    });
    beat.map(|beat| (f32::from(beat) - 1.0) / f32::from(BEATS - 2))
}
