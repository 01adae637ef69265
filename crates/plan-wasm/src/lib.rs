//! The WebAssembly binding behind gamsi/plan.

use gamsi_binding as _;
