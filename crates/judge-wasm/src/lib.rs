//! The WebAssembly binding behind the practice page.

use gamsi_binding as _;
