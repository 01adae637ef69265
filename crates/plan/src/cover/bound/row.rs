//! An inequality on the columns, in whole numbers.

/// `Σ coefficient × column ≥ need`.
#[derive(Clone)]
pub struct Row {
    pub need: i32,
    /// The columns whose coefficient is not 0, each with it.
    pub entries: Vec<(u32, f32)>,
    coefficients: Vec<i8>,
}

impl Row {
    pub fn new(coefficients: Vec<i8>, need: i32) -> Self {
        let entries = (0..).zip(&coefficients).filter(|&(_, &it)| it != 0);
        Self { need, entries: entries.map(|(at, &it)| (at, it.into())).collect(), coefficients }
    }

    /// At least `need` of these columns or, with a `sign` of −1, at most.
    pub fn count(of: impl IntoIterator<Item = u32>, columns: usize, sign: i8, need: i32) -> Self {
        let mut coefficients = vec![0; columns];
        let entries: Vec<_> = of.into_iter().map(|column| (column, sign.into())).collect();
        entries.iter().for_each(|&(column, _)| coefficients[column as usize] = sign);
        Self { need: i32::from(sign) * need, entries, coefficients }
    }

    /// The sum of some rows, divided and rounded up. Whole numbers that satisfy the rows satisfy this
    /// too. `None` if a coefficient is too large.
    pub fn rounded(terms: &[&Self], divisor: i32) -> Option<Self> {
        let (mut sums, need) =
            (vec![0; terms.first()?.coefficients.len()], terms.iter().map(|row| row.need).sum());
        terms
            .iter()
            .flat_map(|row| &row.entries)
            .for_each(|&(at, it)| sums[at as usize] += it as i32);
        let up = |sum: i32| if sum == 0 { 0 } else { (sum + divisor - 1).div_euclid(divisor) };
        let coefficients = sums.into_iter().map(|sum| up(sum).try_into().ok());
        Some(Self::new(coefficients.collect::<Option<_>>()?, up(need)))
    }

    /// On these columns alone, with the others held at 0.
    pub fn narrow(&self, kept: &[usize]) -> Self {
        Self::new(kept.iter().map(|&column| self.at(column)).collect(), self.need)
    }

    pub fn at(&self, column: usize) -> i8 {
        self.coefficients[column]
    }

    pub fn coefficients(&self) -> &[i8] {
        &self.coefficients
    }

    /// How far a point, given as its columns that are not 0, is above the need.
    pub fn slack(&self, point: &[(usize, f64)]) -> f64 {
        let sum: f64 = point.iter().map(|&(at, value)| f64::from(self.at(at)) * value).sum();
        sum - f64::from(self.need)
    }
}
