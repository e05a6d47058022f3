//! The icons that several widgets share, as SVG path data in a box of 24 by 24.

pub const BACK: &str = "M15 5l-7 7 7 7";
pub const FORWARD: &str = "M9 5l7 7-7 7";
pub const CLOSE: &str = "M6 6l12 12M18 6L6 18";
