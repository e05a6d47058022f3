//! Figures as SVG, PNG and TikZ, and groups as GAP code.

use std::rc::Rc;

use holonomy::base::{Choice, Route};
use holonomy::choice;
use holonomy::scene::{Scene, svg, tikz};
use holonomy::share::GapCheck;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use yew::prelude::*;

use super::Offers;
use crate::browser::services;
use crate::stage::Offer;
use crate::widgets::{Alert, Button, CopyButton, Figure, Menu, Switch, SwitchProps, copyable};

choice! {
    enum Format {
        Svg = ("svg", "SVG"),
        Png = ("png", "PNG"),
        Tikz = ("tex", "TikZ"),
        Gap = ("g", "GAP"),
    }
}

#[derive(Properties, PartialEq)]
pub(super) struct ExportTabProps {
    pub route: Route,
    pub offers: Offers,
}

/// The exhibit's figures, main ones first, under the title that the link gives them, and its groups.
fn exportable(props: &ExportTabProps) -> (Vec<Rc<Scene>>, Vec<GapCheck>) {
    let (mut figures, mut insets, mut groups) = (Vec::new(), Vec::new(), Vec::new());
    for offer in props.offers.0.iter() {
        match offer {
            Offer::Figure(scene, node) => {
                let mut scene = Scene::clone(scene).inert();
                if let Some(title) = props.route.title() {
                    scene.title = format!("{title}: {}", scene.title);
                }
                let plate = node.cast::<web_sys::Element>().and_then(|figure| figure.closest(".plate").ok()?);
                if plate.is_some() { &mut figures } else { &mut insets }.push(Rc::new(scene));
            }
            Offer::Group(check) => groups.push(check.emit(())),
            Offer::Board(board) => {
                let (puzzle, position) = board.emit(());
                groups.push(GapCheck::of_board(&puzzle, &position));
            }
            _ => {}
        }
    }
    figures.append(&mut insets);
    (figures, groups)
}

#[component]
pub(super) fn ExportTab(props: &ExportTabProps) -> Html {
    let found = use_memo((), |()| exportable(props));
    let (figures, groups) = &*found;
    let choice = use_state(|| (Format::Svg, 0));
    let (format, chosen) = *choice;
    let figure = figures.get(chosen).filter(|_| format != Format::Gap);
    let png = use_png(figure.filter(|_| format == Format::Png).cloned());

    let content = match (format, figure) {
        (Format::Gap, _) => groups
            .get(chosen)
            .map(|group| group.program(&props.offers.title()))
            .ok_or("There is no board or group here to check."),
        (_, None) => Err("There is no figure here to export."),
        (Format::Svg, Some(scene)) => Ok(svg::document(scene)),
        (Format::Tikz, Some(scene)) => Ok(tikz::document(scene)),
        (Format::Png, _) => png.clone().unwrap_or(Ok(String::new())),
    };
    let options: Vec<AttrValue> = match format {
        Format::Gap => groups.iter().map(|group| group.about().to_owned().into()).collect(),
        _ => figures.iter().map(|scene| scene.title.clone().into()).collect(),
    };
    let (reformat, repick) = (choice.setter(), choice.setter());
    let on_format = move |wanted| {
        reformat.set((wanted, if (wanted == Format::Gap) == (format == Format::Gap) { chosen } else { 0 }))
    };
    let stem = props.route.path().rsplit('/').next().filter(|stem| !stem.is_empty()).unwrap_or("figure");
    let name = format!("holonomy-{stem}.{}", format.name());
    html! {
        <div class="columns">
            <div class="stack">
                <Switch class="bare" ..SwitchProps::among("Format", Format::ALL, format, on_format.into()) />
                if options.len() > 1 {
                    <Menu label="Export" {options} {chosen} on_choose={move |chosen| repick.set((format, chosen))} />
                }
                { match content {
                    Ok(text) => file(name, text),
                    Err(reason) => html! { <Alert>{ reason }</Alert> },
                } }
            </div>
            if let Some(Ok(src)) = png {
                <img class="proof" {src} alt="The figure as a PNG" />
            } else if let Some(scene) = figure {
                <Figure {scene} class="proof" />
            } else if !groups.is_empty() {
                <p>{ "Paste this into GAP. It builds the group from its generators, and confirms the order stated here or stops with an error." }</p>
            }
        </div>
    }
}

fn file(name: String, text: String) -> Html {
    let (label, saved) = (format!("Download {name}"), text.clone());
    html! {
        <>
            { copyable("Exported text", text.clone(), 9) }
            <div class="row">
                <Button {label} primary=true class="small" disabled={text.is_empty()} on_press={move |()| services::get().download(&name, &saved)} />
                <CopyButton label="Copy text" {text} />
            </div>
        </>
    }
}

/// The scene as the `data:` address of a PNG, once the browser has drawn it.
#[hook]
fn use_png(scene: Option<Rc<Scene>>) -> Option<Result<String, &'static str>> {
    let drawn = use_state(|| None);
    let setter = drawn.setter();
    use_effect_with(scene.clone(), move |scene| {
        let Some(scene) = scene.clone() else { return };
        spawn_local(async move {
            let drawing = services::get().rasterise(&svg::document(&scene), scene.size.x, scene.size.y);
            let address = JsFuture::from(drawing).await;
            let refusal = "This page may not draw pictures. The SVG has the same figure.";
            setter.set(Some((scene, address.ok().and_then(|address| address.as_string()).ok_or(refusal))));
        });
    });
    drawn.as_ref().filter(|(of, _)| Some(of) == scene.as_ref()).map(|(_, png)| png.clone())
}
