//! Scenes as SVG. The page and the exported file are made from the same elements.

use std::borrow::Cow;

use super::{Anchor, Colour, Font, Item, Mark, Point, Scene, Shape};

/// How far below the middle of a capital its baseline lies, in ems.
pub(crate) const BASELINE_DROP: f32 = 0.33;

/// An SVG element, before it becomes a DOM node or text.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Element {
    /// The tag's name.
    pub tag: &'static str,
    /// Names and unescaped values.
    pub attributes: Vec<(&'static str, String)>,
    /// Unescaped text inside it.
    pub text: String,
    /// Elements inside it.
    pub children: Vec<Element>,
}

impl Element {
    fn new(tag: &'static str, attributes: Vec<(&'static str, String)>) -> Self {
        Self { tag, attributes, text: String::new(), children: Vec::new() }
    }

    fn write(&self, out: &mut String) {
        *out += &format!("<{}", self.tag);
        for (name, value) in &self.attributes {
            *out += &format!(" {name}=\"{}\"", escape(value));
        }
        *out += &format!(">{}", escape(&self.text));
        self.children.iter().for_each(|child| child.write(out));
        *out += &format!("</{}>\n", self.tag);
    }
}

/// Where an SVG is going.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Medium {
    /// Into the page, whose CSS variables give the colours and typeface.
    Screen,
    /// The same, with heavier lines. Text grows a little towards the size that a hall can read, given in the scene's units.
    Projector(u16),
    /// Into a file that stands alone.
    Print,
}

impl Medium {
    fn paint(self, colour: Option<Colour>) -> String {
        match (colour, self) {
            (None, _) => "none".into(),
            (Some(colour), Self::Print) => format!("#{:06x}", colour.printed()),
            (Some(colour), _) => format!("var(--{})", colour.name()),
        }
    }

    fn line_width(self, width: f32) -> f32 {
        if matches!(self, Self::Projector(_)) { width + width.min(2.0) * 0.6 } else { width }
    }

    /// `mark` as it is drawn in an item of that `scale`.
    fn legible(self, mark: &Mark, scale: f32) -> Cow<'_, Mark> {
        // Figures leave their labels this much room.
        const MOST_GROWTH: f32 = 1.2;
        let mut mark = Cow::Borrowed(mark);
        if let (Self::Projector(least), Shape::Text { .. }) = (self, &mark.shape)
            && let Shape::Text { size, .. } = &mut mark.to_mut().shape
        {
            *size = (f32::from(least) / scale).min(*size * MOST_GROWTH).max(*size);
        }
        mark
    }
}

/// The scene as a standalone SVG file.
pub fn document(scene: &Scene) -> String {
    let mut root = Element::new(
        "svg",
        vec![
            ("xmlns", "http://www.w3.org/2000/svg".into()),
            ("viewBox", view_box(scene)),
            ("width", number(scene.size.x)),
            ("height", number(scene.size.y)),
            ("font-family", "'STIX Two Text', 'Times New Roman', Times, serif".into()),
            ("stroke-linecap", "round".into()),
            ("stroke-linejoin", "round".into()),
        ],
    );
    root.children.push(Element { text: scene.title.clone(), ..Element::new("title", Vec::new()) });
    root.children.extend(definitions(scene));
    root.children.extend(scene.items.iter().filter(|item| item.opacity > 0.0).map(|item| group(item, Medium::Print)));
    let mut out = String::new();
    root.write(&mut out);
    out
}

/// The value of the `viewBox` attribute.
pub fn view_box(scene: &Scene) -> String {
    format!("0 0 {}", pair(scene.size))
}

/// The gradient that lights a ball, if the scene has one.
pub fn definitions(scene: &Scene) -> Option<Element> {
    let mut marks = scene.items.iter().flat_map(|item| &item.marks);
    marks.find(|mark| matches!(mark.shape, Shape::Circle { shaded: true, .. }))?;
    let stop = |[offset, colour, opacity]: [&str; 3]| {
        Element::new(
            "stop",
            vec![("offset", offset.into()), ("stop-color", colour.into()), ("stop-opacity", opacity.into())],
        )
    };
    let stops = [["0", "#fff", "0.45"], ["0.5", "#fff", "0"], ["0.5", "#000", "0"], ["1", "#000", "0.26"]];
    let attributes = [("id", "ball-light"), ("cx", "0.38"), ("cy", "0.32"), ("r", "0.75")];
    let gradient = Element::new("radialGradient", attributes.map(|(name, value)| (name, value.into())).into());
    Some(Element { children: stops.map(stop).into(), ..gradient })
}

/// An item as a `<g>` holding its marks.
pub fn group(item: &Item, medium: Medium) -> Element {
    let mut group = Element::new("g", Vec::new());
    if item.at != Point::ZERO || item.scale != 1.0 || item.turn != 0.0 {
        let mut transform = format!("translate({}) scale({})", pair(item.at), number(item.scale));
        if item.turn != 0.0 {
            transform += &format!(" rotate({})", number(item.turn * 360.0));
        }
        group.attributes.push(("transform", transform));
    }
    if item.opacity < 1.0 {
        group.attributes.push(("opacity", number(item.opacity)));
    }
    for mark in &item.marks {
        group.children.push(painted(&medium.legible(mark, item.scale), medium));
        if let Shape::Circle { shaded: true, .. } = mark.shape {
            let mut light = outline(&mark.shape);
            light.attributes.extend([("fill", "url(#ball-light)".into()), ("opacity", number(mark.style.opacity))]);
            group.children.push(light);
        }
    }
    group
}

fn painted(Mark { shape, style }: &Mark, medium: Medium) -> Element {
    let mut element = outline(shape);
    element.attributes.push(("fill", medium.paint(style.fill)));
    if style.stroke.is_some() {
        let width = medium.line_width(style.width);
        element.attributes.extend([("stroke", medium.paint(style.stroke)), ("stroke-width", number(width))]);
        let dashes: Vec<String> = style.dash.pattern().iter().map(|length| number(length * width)).collect();
        if !dashes.is_empty() {
            element.attributes.push(("stroke-dasharray", dashes.join(" ")));
        }
    }
    if style.opacity < 1.0 {
        element.attributes.push(("opacity", number(style.opacity)));
    }
    element
}

fn outline(shape: &Shape) -> Element {
    let measured = |tag, values: &[(&'static str, f32)]| {
        Element::new(tag, values.iter().map(|&(name, value)| (name, number(value))).collect())
    };
    match shape {
        Shape::Circle { centre, radius, .. } => {
            measured("circle", &[("cx", centre.x), ("cy", centre.y), ("r", *radius)])
        }
        Shape::Rect { centre, size, corner } => {
            let origin = centre - size / 2.0;
            measured(
                "rect",
                &[("x", origin.x), ("y", origin.y), ("width", size.x), ("height", size.y), ("rx", *corner)],
            )
        }
        Shape::Path { points, curved, closed } => {
            let mut path = String::new();
            for (place, &point) in points.iter().enumerate() {
                path += match place {
                    0 => "M",
                    1 if *curved => "C",
                    1 => "L",
                    _ => " ",
                };
                path += &pair(point);
            }
            if *closed && !points.is_empty() {
                path.push('Z');
            }
            Element::new("path", vec![("d", path)])
        }
        Shape::Text { at, content, size, anchor, font } => {
            let mut text = measured("text", &[("x", at.x), ("y", at.y + size * BASELINE_DROP), ("font-size", *size)]);
            match anchor {
                Anchor::Start => {}
                Anchor::Middle => text.attributes.push(("text-anchor", "middle".into())),
                Anchor::End => text.attributes.push(("text-anchor", "end".into())),
            }
            match font {
                Font::Serif => {}
                Font::Italic => text.attributes.push(("font-style", "italic".into())),
                Font::Bold => text.attributes.push(("font-weight", "600".into())),
            }
            Element { text: content.clone(), ..text }
        }
    }
}

/// A length to two decimal places, which is finer than any screen or printer shows.
pub(crate) fn number(value: f32) -> String {
    // Whole numbers are quicker to write than floats, and need far less code.
    let hundredths = (value * 100.0).round() as i32;
    let (sign, whole, part) =
        (if hundredths < 0 { "-" } else { "" }, hundredths.unsigned_abs() / 100, hundredths.unsigned_abs() % 100);
    match part {
        _ if !value.is_finite() => "NaN".into(),
        0 => format!("{sign}{whole}"),
        _ if part % 10 == 0 => format!("{sign}{whole}.{}", part / 10),
        _ => format!("{sign}{whole}.{part:02}"),
    }
}

fn pair(point: Point) -> String {
    format!("{} {}", number(point.x), number(point.y))
}

/// Text made safe for XML or HTML, inside an element or a quoted attribute.
pub fn escape(text: &str) -> String {
    let mut escaped = String::with_capacity(text.len());
    for character in text.chars() {
        match character {
            '&' => escaped += "&amp;",
            '<' => escaped += "&lt;",
            '>' => escaped += "&gt;",
            '"' => escaped += "&quot;",
            // XML has no way to write these.
            '\0'..='\x1f' | '\u{fffe}' | '\u{ffff}' => escaped.push(' '),
            other => escaped.push(other),
        }
    }
    escaped
}
