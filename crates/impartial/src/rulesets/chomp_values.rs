//! The Grundy value of every Chomp shape inside a given one, in one array.
//!
//! Shapes are ranked in dictionary order of their rows, so a rank is a sum with one term for each row, and every option
//! comes earlier. Moving a bite up a column changes one more row, so each option costs a subtraction and a look-up.

use solver_support::{Budget, Error, Limit, Result};

/// Shapes times cells. A board of 16 by 16 is just inside this.
const USUAL_WORK: u64 = 160_000_000_000;

#[derive(Default)]
pub(super) struct ChompValues {
    outline: Vec<usize>,
    /// For each row and each length, what it adds to a shape's rank.
    ranks: Vec<Vec<usize>>,
    values: Vec<u16>,
}

fn too_large(limit: Limit, reason: std::fmt::Arguments<'_>) -> Error {
    Error::limit(limit, format!("this Chomp shape is too large: {reason}"))
}

impl ChompValues {
    /// Fills the table afresh unless it holds this shape.
    pub(super) fn value(&mut self, rows: &[u64], budget: &Budget) -> Result<u64> {
        if rows.len() > self.outline.len() || rows.iter().zip(&self.outline).any(|(&row, &most)| row > most as u64) {
            self.values = Vec::new();
            self.outline.clear();
            *self = Self::of(rows, budget)?;
        }
        Ok(self.values[rows.iter().zip(&self.ranks).map(|(&row, ranks)| ranks[row as usize]).sum::<usize>()].into())
    }

    fn of(rows: &[u64], budget: &Budget) -> Result<Self> {
        // A value is at most the number of cells.
        let cells = rows.iter().try_fold(0u16, |cells, &row| cells.checked_add(row.try_into().ok()?));
        let cells =
            cells.ok_or_else(|| too_large(Limit::Size, format_args!("it may have at most {} cells", u16::MAX)))?;
        let outline: Vec<_> = rows.iter().map(|&row| row as usize).collect();
        // Entry v of a row counts the ways to go on from it with a length below v.
        let mut ranks: Vec<Vec<usize>> = Vec::new();
        for &most in outline.iter().rev() {
            let ways = |length: usize| ranks.last().map_or(1, |below| below[(length + 1).min(below.len() - 1)]);
            let mut counts = vec![0usize];
            (0..=most).for_each(|length| counts.push(counts[length].saturating_add(ways(length))));
            ranks.push(counts);
        }
        ranks.reverse();
        let shapes = ranks[0][outline[0] + 1];
        if shapes == usize::MAX {
            return Err(too_large(Limit::Size, format_args!("the shapes inside it are too many to number")));
        }
        let most = budget.steps(USUAL_WORK) as f64;
        if shapes as f64 * f64::from(cells) > most {
            let rule = format_args!("its cells times the shapes inside it may be at most {most:e}");
            return Err(too_large(Limit::Effort, rule));
        }
        budget.require_memory((shapes as u64).saturating_mul(2), "the table of Chomp shapes")?;
        let mut table = Self { outline, ranks, values: vec![0; shapes] };
        table.fill(cells.into(), budget)?;
        Ok(table)
    }

    fn fill(&mut self, cells: usize, budget: &Budget) -> Result<()> {
        let (height, width) = (self.outline.len(), self.outline[0]);
        // The same terms as `ranks`, a column at a time.
        let by_column: Vec<Vec<_>> = (0..width)
            .map(|column| {
                self.ranks.iter().take_while(|ranks| ranks.len() > column + 2).map(|ranks| ranks[column]).collect()
            })
            .collect();
        let (mut rows, mut terms) = (vec![0; height], vec![0; height]);
        let mut is_taken = vec![[0u8; 8]; cells / 8 + 2];
        // The empty shape, rank 0, is the forbidden bite. No option has its value, so it changes no mex.
        self.values[0] = cells as u16;
        let (mut filled, shapes_per_check) = (0, ((1 << 20) / cells).next_power_of_two());
        for rank in 1..self.values.len() {
            if rank & (shapes_per_check - 1) == 0 {
                budget.check()?;
                budget.report("Chomp shapes", rank as u64, Some(self.values.len() as u64));
            }
            let can_grow = |&row: &usize| rows[row] < self.outline[row] && (row == 0 || rows[row] < rows[row - 1]);
            let grown = (0..height.min(filled + 1)).rev().find(can_grow).expect("a later shape exists");
            rows[grown] += 1;
            terms[grown] = self.ranks[grown][rows[grown]];
            rows[grown + 1..filled.max(grown + 1)].fill(0);
            filled = grown + 1;

            is_taken.fill([0; 8]);
            let (flags, mut column) = (is_taken.as_flattened_mut(), 0);
            for tall in (1..=filled).rev() {
                for bitten in &by_column[column..rows[tall - 1]] {
                    let mut option = rank;
                    for (term, left) in terms[..tall].iter().zip(&bitten[..tall]).rev() {
                        option -= term - left;
                        flags[usize::from(self.values[option])] = u8::MAX;
                    }
                }
                column = rows[tall - 1];
            }
            let word = is_taken.iter().position(|&word| word != [u8::MAX; 8]).expect("the last word stays clear");
            self.values[rank] = (8 * word + u64::from_le_bytes(is_taken[word]).trailing_ones() as usize / 8) as u16;
        }
        Ok(())
    }
}
