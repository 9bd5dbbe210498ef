//! The engine as WebAssembly: JSON in, JSON out. `web/` runs it in a worker, and cancels a search by ending that.

use quarterturn::{Budget, api};
use wasm_bindgen::prelude::wasm_bindgen;

/// Answers a question of the page or a call of the npm package. What goes wrong is `{"error": "why"}`.
#[wasm_bindgen]
pub fn answer(request: &str) -> String {
    #[cfg(not(feature = "game"))]
    use api::answer;
    #[cfg(feature = "game")]
    use api::answer_in_game as answer;
    answer(request, &Budget::default())
}
