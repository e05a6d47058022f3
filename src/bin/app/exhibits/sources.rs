//! The papers that the exhibits follow, and the line that credits them.

use yew::prelude::*;

/// Its authors and its title.
#[derive(Clone, Copy)]
pub struct Paper(pub &'static str, pub &'static str);

pub const BEELER: Paper = Paper("Robert Beeler", "The Fifteen Puzzle and Related Puzzles");
pub const FINK_AND_GUY: Paper = Paper("Alex Fink and Richard Guy", "Rick’s Tricky Six Puzzle: S₅ Sits Specially in S₆");
pub const RAMAKRISHNAN: Paper = Paper("Jyoti Ramakrishnan", "How Safe is Sam Lloyd’s Bet? The 15-Puzzle and Beyond");
pub const TRAPA: Paper = Paper("Peter Trapa", "Permutations and the 15-Puzzle");
pub const WILSON: Paper = Paper("Richard Wilson", "Graph Puzzles, Homotopy, and the Alternating Group");

/// The line at the foot of an exhibit. `remark` is any further sentence.
pub fn credit(papers: &[Paper], remark: &'static str) -> Html {
    html! {
        <>
            { if papers.len() == 1 { "Source: " } else { "Sources: " } }
            for (place, &Paper(authors, title)) in papers.iter().enumerate() {
                { (place > 0).then_some("; ") }{ authors }{ ", " }<cite>{ title }</cite>
            }
            { ". " }{ remark }
        </>
    }
}
