//! Recognizes dot, cross and matrix products among sums of scalar products.

use super::kinship::{ALIKE, CERTAIN, ENOUGH, Kinship};
use super::packs::{Form, Inputs, Lanes, Pack, Packs, are_distinct};
use crate::backend::text::block::{Place, ROW};
use crate::ir::{Instruction, Value};

/// Among lanes, the constant 1.0, which the program need not have.
pub(super) const ONE: Value = Value::NONE;

/// What a side of a dot product scores when it is all constants.
const CONSTANT_SIDE: Kinship = 12;

impl Packs<'_> {
    /// The two to four terms of a sum, in the order in which they were computed.
    fn terms(&self, sum: Value) -> Option<Lanes> {
        let mut terms = Lanes::from(self.program.matches::<2>(sum, Instruction::Fadd)?);
        let is_inner_sum = |term: &Value| {
            self.program[*term].instruction == Instruction::Fadd
                && self.scalars[term.index()].uses == 1
                && self.segment(*term) == self.segment(sum)
        };
        while let Some(place) = terms.iter().position(is_inner_sum) {
            let [first, second, _] = self.program[terms[place]].inline;
            terms[place] = first;
            terms.push(second)?;
        }
        terms.sort_unstable();
        Some(terms)
    }

    fn factors(&self, product: Value) -> Option<[Value; 2]> {
        self.program.matches(product, Instruction::Fmul)
    }

    /// The other factor, if `factor` is one of `product`'s. What is no product counts as times [`ONE`].
    fn cofactor(&self, product: Value, factor: Value) -> Option<Value> {
        match self.factors(product) {
            None => (factor == ONE).then_some(product),
            Some([a, b]) if a == factor => Some(b),
            Some([a, b]) => (b == factor).then_some(a),
        }
    }

    /// How much these look like all of one vector.
    fn coherence(&self, lanes: &[Value]) -> Kinship {
        let is_constant = |&lane: &Value| self.program.constant(lane).is_some();
        if lanes.iter().all(is_constant) {
            return CONSTANT_SIDE;
        }
        if !are_distinct(lanes) {
            return 0;
        }
        lanes[1..].iter().map(|&lane| self.kinship(lanes[0], lane)).min().unwrap_or(0)
    }

    /// `sum` as a dot product, and how sure that is.
    #[inline(always)]
    pub fn dot_product(&self, sum: Value) -> Option<(Kinship, Pack)> {
        let is_term = |it: Value| {
            matches!(self.program[it].instruction, Instruction::Fadd | Instruction::Fmul)
        };
        let [first, second] = self.program.matches(sum, Instruction::Fadd)?;
        if is_term(first) && is_term(second) { self.sum_as_dot_product(sum) } else { None }
    }

    fn sum_as_dot_product(&self, sum: Value) -> Option<(Kinship, Pack)> {
        let terms = self.terms(sum)?;
        let [first, second] = self.factors(terms[0])?;
        let mut sides: [Lanes; 2] = Default::default();
        for &term in terms.iter() {
            let [a, b] = self.factors(term)?;
            let score = |a: Value, b: Value| self.kinship(first, a) + self.kinship(second, b);
            let is_crossed = term != terms[0] && a != b && score(b, a) > score(a, b);
            sides[usize::from(is_crossed)].push(a)?;
            sides[usize::from(!is_crossed)].push(b)?;
        }
        let [left, right] = sides.map(|side| self.coherence(&side));
        let score = (left + right) / 2;
        let is_dot = match terms.len() {
            _ if sides[0] == sides[1] => are_distinct(&sides[0]),
            2 => left.min(right) >= ENOUGH && score >= CONSTANT_SIDE,
            _ => score >= ENOUGH,
        };
        let lanes = Lanes::from([sum]);
        is_dot.then(|| (score, Pack { lanes, form: Form::Dot, inputs: Inputs::from(sides) }))
    }

    pub fn cross_product(&self, lanes: Lanes) -> Option<Pack> {
        let difference = |lane: Value| self.program.matches::<2>(lane, Instruction::Fsub);
        let [x, y, z] = <[Value; 3]>::try_from(&*lanes).ok()?;
        let ([x_plus, x_minus], [y_plus, y_minus]) = (difference(x)?, difference(y)?);
        let [z_plus, z_minus] = difference(z)?;
        let both_ways = |[a, b]: [Value; 2]| [[a, b], [b, a]];
        let (plus, minus) = (both_ways(self.factors(x_plus)?), both_ways(self.factors(x_minus)?));
        let mut choices = plus.into_iter().flat_map(|plus| minus.map(|minus| (plus, minus)));
        choices.find_map(|([a_y, b_z], [a_z, b_y])| {
            let (b_x, a_x) = (self.cofactor(y_plus, a_z)?, self.cofactor(y_minus, b_z)?);
            let is_cross =
                self.cofactor(z_plus, a_x) == Some(b_y) && self.cofactor(z_minus, a_y) == Some(b_x);
            let inputs = [[a_x, a_y, a_z], [b_x, b_y, b_z]].map(Lanes::from);
            is_cross.then(|| Pack { lanes, form: Form::Cross, inputs: Inputs::from(inputs) })
        })
    }

    /// Sums whose terms each have a factor in common across the lanes, as a matrix times the vector
    /// of those factors.
    pub fn matrix_product(&self, lanes: Lanes) -> Option<Pack> {
        let sums = lanes.try_map(|lane| self.terms(lane))?;
        if sums.iter().any(|terms| terms.len() != sums[0].len()) {
            return None;
        }
        let column_for = |factor: Value| {
            let entry = |terms: Lanes| {
                let mut entries = terms.iter().filter_map(|&term| self.cofactor(term, factor));
                entries.next().filter(|_| entries.next().is_none())
            };
            Some((factor, sums.try_map(entry)?))
        };
        let columns = sums[0].try_map(|term| {
            self.factors(term).unwrap_or([ONE; 2]).into_iter().find_map(column_for)
        })?;
        // Each term of each lane must be in exactly one column.
        let is_covered = |&term: &Value| {
            columns.iter().filter(|(factor, _)| self.cofactor(term, *factor).is_some()).count() == 1
        };
        if !sums.iter().flat_map(|terms| terms.iter()).all(is_covered) {
            return None;
        }
        let uniform = |is_transposed: bool| self.uniform_transform(lanes, &columns, is_transposed);
        uniform(false).or_else(|| uniform(true)).or_else(|| {
            let vector = columns.map(|(factor, _)| factor);
            let scales = vector.filter(|&factor| factor != ONE);
            // Where the rows hang together as well as the columns, each lane is a dot product.
            let row = columns.map(|(_, column)| column[0]);
            let is_written_out = row.iter().all(|&entry| self.program.constant(entry).is_some());
            let least = if is_written_out { ENOUGH } else { ENOUGH.max(self.coherence(&row) + 1) };
            let is_matrix = scales.len() >= 3
                && self.coherence(&scales) >= ALIKE
                && columns.iter().all(|(_, column)| self.coherence(column) >= least.min(CERTAIN))
                && (scales.len() == vector.len() || vector.last() == Some(&ONE));
            let inputs = [vector].into_iter().chain(columns.iter().map(|&(_, column)| column));
            let inputs = is_matrix.then(|| Inputs::collect(inputs))??;
            Some(Pack { lanes, form: Form::Transform, inputs })
        })
    }

    /// The product with a matrix in a constant buffer, whose rows are its columns unless it
    /// `is_transposed`. The lanes are put in the matrix's order. It has no gaps, since a word that
    /// the guest does not read may be NaN, even times zero.
    fn uniform_transform(
        &self,
        lanes: Lanes,
        columns: &[(Value, Lanes)],
        is_transposed: bool,
    ) -> Option<Pack> {
        let address = |value: Value| Place::of(&self.program[value]);
        let corner = (columns.iter().flat_map(|(_, column)| column.iter()))
            .filter_map(|&entry| address(entry))
            .min_by_key(|address| address.offset)
            .filter(|address| address.offset % ROW as i32 == 0)?;
        let mut vector = [None; 4];
        let mut rows = [None; 4];
        for (factor, column) in columns {
            for (&entry, &lane) in column.iter().zip(lanes.iter()) {
                let at =
                    address(entry).filter(|at| Place { offset: corner.offset, ..*at } == corner)?;
                let word = (at.offset - corner.offset) as usize / 4;
                let (across, down) =
                    if is_transposed { (word % 4, word / 4) } else { (word / 4, word % 4) };
                let is_consistent = *vector.get_mut(across)?.get_or_insert(*factor) == *factor
                    && *rows.get_mut(down)?.get_or_insert(lane) == lane;
                is_consistent.then_some(())?;
            }
        }
        let without_gaps = |places: [Option<Value>; 4], count: usize| {
            let filled = Lanes::take(places.into_iter().map_while(|place| place));
            (filled.len() == count && places[count..].iter().all(Option::is_none)).then_some(filled)
        };
        let vector = without_gaps(vector, columns.len());
        let (vector, rows) = vector.zip(without_gaps(rows, lanes.len()))?;
        let is_matrix = vector.len() >= 3 || rows.len() == 2 && !vector.contains(&ONE);
        let form = Form::UniformTransform { corner, is_transposed };
        is_matrix.then(|| Pack {
            lanes: rows,
            form,
            inputs: Inputs::from([vector, [corner.index].into()]),
        })
    }
}
