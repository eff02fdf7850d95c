//! Taisen, a versus arcade with rollback netcode. `docs/architecture.md` is the map.

#![forbid(unsafe_code)]

pub mod games;
pub mod replay;
pub mod sim;
pub mod stage;
