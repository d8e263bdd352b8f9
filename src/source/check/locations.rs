//! Where inputs and outputs lie: locations, components, streams and transform feedback.

use super::layout_qualifiers::Key;
use super::memory_layout::round_up;
use super::qualifiers::{AUXILIARY, INTERPOLATION, Qualified};
use super::versions::Feature;
use super::*;

/// What a location holds so far.
#[derive(Clone, Copy, Default)]
struct Slot {
    /// A bit for each. A fragment output with `index = 1` has the upper four.
    components: u8,
    /// Whether they are floats, their size, and how they are interpolated, on which all must agree.
    sort: Option<(bool, u32, Qualifiers)>,
}

/// The locations of one side of the stage.
type Taken = [Slot; limits::LOCATIONS as usize];

/// The bytes that an output fills in a transform feedback buffer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Capture {
    buffer: u8,
    start: u32,
    end: u32,
    at: Position,
    alignment: u32,
}

impl Checker<'_> {
    /// Takes an input's or output's layout qualifiers. `ty` is its type for one vertex.
    pub(super) fn decorate(
        &mut self,
        qualified: &Qualified,
        decorations: &mut Decorations,
        storage: Storage,
        ty: Type,
        at: Position,
    ) {
        let layout = &qualified.layout;
        decorations.location = layout.get(Key::Location);

        if layout.has(Key::Location) && self.is_between_stages(storage) {
            let feature = Feature(410, 310, &["GL_ARB_separate_shader_objects"]);
            self.require(at, feature, "a location between stages");
        }
        if let Some(component) = layout.get(Key::Component) {
            decorations.component = component as u8;
            self.check_component(component, layout.has(Key::Location), ty, at);
        }
        if storage != Storage::Output {
            return;
        }
        decorations.stream = layout.get(Key::Stream).unwrap_or(self.defaults.stream) as u8;
        let buffer = layout.get(Key::CaptureBuffer).unwrap_or(self.defaults.capture_buffer);
        self.set_capture_stride(buffer, layout.get(Key::CaptureStride), at);
        if let Some(offset) = layout.get(Key::CaptureOffset) {
            decorations.capture = Some((buffer as u8, offset));
            self.check_capture_offset(offset, ty, at);
            if self.open_array(ty).is_some() {
                self.error(at, "a captured array needs a size");
            }
        }
    }

    pub(super) fn check_capture_offset(&mut self, offset: u32, ty: Type, at: Position) {
        let alignment = self.capture_alignment(ty);
        if !offset.is_multiple_of(alignment) {
            self.error(at, format!("this `xfb_offset` must be a multiple of {alignment}"));
        }
    }

    fn is_between_stages(&self, storage: Storage) -> bool {
        !matches!(
            (self.tree.stage, storage),
            (Stage::Vertex, Storage::Input) | (Stage::Fragment, Storage::Output)
        )
    }

    fn check_component(&mut self, component: u32, has_location: bool, ty: Type, at: Position) {
        let message = match self.tree.types.innermost(ty).0 {
            Type::Poison => return,
            _ if !has_location => "`component` needs a `location`",
            Type::Numeric(numeric) if !numeric.is_matrix() => {
                let words = numeric.scalar.bytes() / 4;
                if component + u32::from(numeric.rows) * words > 4 {
                    "this does not fit in the four components of a location"
                } else if !component.is_multiple_of(words) {
                    "a 64-bit value must start at component 0 or 2"
                } else {
                    return;
                }
            }
            _ => "only scalars, vectors and their arrays can have a `component`",
        };
        self.error(at, message);
    }

    pub(super) fn set_capture_stride(&mut self, buffer: u32, stride: Option<u32>, at: Position) {
        let Some(stride) = stride else { return };
        if self.tree.modes.capture_strides[buffer as usize]
            .replace(stride)
            .is_some_and(|old| old != stride)
        {
            self.error(at, format!("buffer {buffer} already has another `xfb_stride`"));
        } else if !stride.is_multiple_of(4) {
            self.error(at, "`xfb_stride` must be a multiple of 4");
        }
    }

    pub(super) fn capture_alignment(&self, ty: Type) -> u32 {
        if self.tree.types.contents(ty).contains(Contents::WIDE) { 8 } else { 4 }
    }

    /// How many bytes transform feedback writes.
    pub(super) fn capture_size(&self, ty: Type) -> u32 {
        let types = &self.tree.types;
        let (element, count) = types.innermost(ty);
        count.saturating_mul(match element {
            Type::Numeric(numeric) => numeric.components() * numeric.scalar.bytes(),
            // One this large is refused for its locations.
            Type::Struct(_) if types.locations(element) > limits::LOCATIONS => 0,
            Type::Struct(id) => {
                let end = types.members(id).iter().fold(0, |end, member| {
                    round_up(end, self.capture_alignment(member.ty))
                        .saturating_add(self.capture_size(member.ty))
                });
                round_up(end, self.capture_alignment(element))
            }
            _ => 0,
        })
    }

    fn block_of(&self, global: &Global) -> Option<(Span, u32)> {
        match self.tree.types.innermost(self.tree.types.vertex_type(global)) {
            (Type::Struct(id), count) if self.tree.types.record(id).is_block => {
                Some((self.tree.types.record(id).members, count))
            }
            _ => None,
        }
    }

    /// Checks the declared locations of one side, and gives the first free ones to the rest.
    pub(super) fn assign_locations(&mut self, storage: Storage) {
        let mut taken: Taken = [Slot::default(); limits::LOCATIONS as usize];
        // Once for each side is enough.
        let mut should_warn = self.goal == Goal::Translate && self.is_between_stages(storage);
        for is_declared in [true, false] {
            for index in 0..self.tree.globals.len() {
                let global = &self.tree.globals[index];
                if global.storage != storage
                    || global.decorations.built_in.is_some()
                    || self.problems.is_closed
                {
                    continue;
                }
                let members = self.block_of(global).map_or(0..0, |it| it.0.range());
                let placed = self.tree.types.members[members]
                    .iter()
                    .filter_map(|it| it.decorations.location);
                let first = placed.min().or(global.decorations.location);
                if first.is_some() == is_declared {
                    if !is_declared && std::mem::take(&mut should_warn) {
                        let message =
                            "this has no location, so stages are matched by order and not by name";
                        self.error(global.position, message).help("add `layout(location = N)`, or declare the same in one order in both stages").only_warn();
                    }
                    self.place_varying(index, first, &mut taken);
                }
            }
        }
    }

    fn place_varying(&mut self, index: usize, first: Option<u32>, taken: &mut Taken) {
        let global = self.tree.globals[index];
        let ty = self.tree.types.vertex_type(&global);
        let size = self.tree.types.locations(ty);
        let is_free = |&start: &u32| {
            taken[start as usize..][..size as usize].iter().all(|it| it.components == 0)
        };
        let free = || (0..=limits::LOCATIONS.checked_sub(size)?).find(is_free);
        let first = first.or_else(free).unwrap_or(limits::LOCATIONS);
        self.tree.globals[index].decorations.location = Some(first);
        let Some((members, count)) = self.block_of(&global).filter(|_| size <= limits::LOCATIONS)
        else {
            return self.claim(taken, &global, ty, first);
        };
        let mut next = first;
        for index in members.range() {
            let member = &mut self.tree.types.members[index];
            let location = *member.decorations.location.get_or_insert(next);
            let Member { ty, position, decorations, .. } = *member;
            next = location.saturating_add(self.tree.types.locations(ty));
            for element in 0..count {
                let location = location.saturating_add(element.saturating_mul(size / count));
                self.claim(taken, &Global { position, decorations, ..global }, ty, location);
            }
        }
    }

    fn claim(&mut self, taken: &mut Taken, varying: &Global, ty: Type, first: u32) {
        let (at, end) = (varying.position, first.saturating_add(self.tree.types.locations(ty)));
        let Some(slots) = taken.get_mut(first as usize..end as usize) else {
            self.error(at, format!("this passes the limit of {} locations", limits::LOCATIONS));
            self.give_up();
            return;
        };
        let numeric = self.tree.types.innermost(ty).0.numeric();
        let words = numeric.map_or(4, |it| u32::from(it.rows) * it.scalar.bytes() / 4);
        let shift = u32::from(varying.decorations.component) + 4 * varying.index;
        let sampling = (INTERPOLATION | AUXILIARY) - Qualifiers::SMOOTH;
        let sort = numeric.map(|it| {
            (it.scalar.is_float(), it.scalar.bytes(), varying.decorations.qualifiers & sampling)
        });
        // OpenGL lets vertex attributes alias.
        let may_alias =
            (self.tree.stage, varying.storage) == (Stage::Vertex, Storage::Input) && !self.is_es();
        let mut fault = None;
        for (index, slot) in (0..).zip(slots) {
            // A vector of over four words has the rest in a second location.
            let own = if index % words.div_ceil(4) == 0 { words.min(4) } else { words - 4 };
            let components = (((1_u32 << own) - 1) << shift) as u8;
            if slot.components & components != 0 && !may_alias {
                fault = fault.or(Some((first + index, "is already taken")));
            } else if slot.components != 0 && slot.sort != sort {
                fault =
                    fault.or(Some((first + index, "already has another type or interpolation")));
            }
            *slot = Slot { components: slot.components | components, sort };
        }
        if let Some((location, fault)) = fault {
            self.error(at, format!("location {location} {fault}"));
        }
    }

    /// Checks that captured outputs lie apart and within their strides, and fills those in.
    pub(super) fn check_captures(&mut self) {
        let mut captures = std::mem::take(&mut self.memory.captures);
        for global in self.tree.globals.iter().filter(|it| it.storage == Storage::Output) {
            let (members, count) = self
                .block_of(global)
                .map_or((0..0, 1), |(members, count)| (members.range(), count));
            let members = &self.tree.types.members[members];
            let members = members.iter().map(|it| (it.decorations.capture, it.ty, it.position));
            for (capture, ty, at) in members.chain([(
                global.decorations.capture,
                self.tree.types.vertex_type(global),
                global.position,
            )]) {
                let Some((first, start)) = capture else { continue };
                let (end, alignment) =
                    (start.saturating_add(self.capture_size(ty)), self.capture_alignment(ty));
                // Each element of an array of blocks goes to the next buffer.
                let buffers =
                    (first..self.tree.modes.capture_strides.len() as u8).take(count as usize);
                captures.extend(buffers.map(|buffer| Capture {
                    buffer,
                    start,
                    end,
                    at,
                    alignment,
                }));
            }
        }
        captures.sort_unstable();
        let (declared, mut ends, mut alignments) =
            (self.tree.modes.capture_strides, [0; 4], [1; 4]);
        for &Capture { buffer, start, end, at, alignment } in &captures {
            let buffer = usize::from(buffer);
            if start < std::mem::replace(&mut ends[buffer], end) {
                self.error(at, "this overlaps another captured output");
            } else if declared[buffer].is_some_and(|stride| end > stride) {
                self.error(at, "this ends past its buffer's `xfb_stride`");
            } else if declared[buffer].is_some_and(|stride| !stride.is_multiple_of(alignment)) {
                self.error(
                    at,
                    format!("this needs an `xfb_stride` that is a multiple of {alignment}"),
                );
            }
            // A 64-bit value must be aligned in every vertex's record, not only in the first.
            alignments[buffer] = alignment.max(alignments[buffer]);
            let least = round_up(end, alignments[buffer]);
            self.tree.modes.capture_strides[buffer] = declared[buffer].or(Some(least));
        }
        self.memory.captures = captures;
    }
}
