//! The certificate that the Knotter wins the shadow of 8_18, playing first or second.

use std::path::Path;

use anyhow::{Result, ensure};
use knot_game::{Position, certify};
use knot_verify::Player;
use solver_support::Budget;

pub(super) const NAME: &str = "certificate";
pub(super) const PATH: &str = "fixtures/8_18.certificate";

/// Checks that the file proves what a fresh certificate does. It is also the sample of version 1, as the first release
/// wrote it, so it is written only if it is missing.
pub(super) fn compare_or_write(path: &Path, check: bool) -> Result<&'static str> {
    let (budget, position) = (Budget::default(), "shadow(8_18)".parse::<Position>()?);
    let (fresh, is_missing) = (certify(&position, &budget)?, !path.exists());
    if is_missing {
        ensure!(!check, "the file is missing; `cargo xtask tables` writes it");
        fresh.write(path, &budget)?;
    }
    for proved in [fresh.verify(&budget)?, knot_verify::verify_file(path, &budget)?] {
        let winners = [proved.knotter_first, proved.unknotter_first];
        ensure!(
            proved.position == position && winners == [Player::Knotter; 2],
            "the Knotter's win on 8_18 isn't proved"
        );
    }
    Ok(if is_missing { "wrote" } else { "unchanged" })
}
