//! Where things stand, and how they move: spaces, figures, terrain and routes.

pub(super) mod figure;
mod knockback;
mod movement;
pub(super) mod places;
mod placing;
pub(super) mod routes;
pub(super) mod spaces;
pub(super) mod terrain;
mod walking;
