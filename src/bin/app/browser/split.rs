//! Code that is fetched when it is first wanted.

use std::pin::Pin;

/// Brings some code, or fails to.
pub type Fetch<T> = fn() -> Pin<Box<dyn Future<Output = Option<T>>>>;

pub const NOT_FETCHED: &str =
    "This part could not be fetched. The network may be down, or a new release may need a reload.";

/// Declares an asynchronous function that gives `value`. The build moves whatever only such values can reach into `bundle`.
/// The quick build moves nothing.
macro_rules! split {
    ($bundle:ident, $name:ident: $type:ty = $value:expr) => {
        #[cfg(not(unsplit))]
        #[wasm_split_helpers::wasm_split($bundle, fallible)]
        fn $name() -> Result<$type, wasm_split_helpers::SplitLoaderError> {
            Ok($value)
        }

        #[cfg(unsplit)]
        async fn $name() -> Result<$type, wasm_split_helpers::SplitLoaderError> {
            Ok($value)
        }
    };
}

pub(crate) use split;
