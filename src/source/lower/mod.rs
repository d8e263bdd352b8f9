//! From a checked tree to the IR, in one walk of its nodes.
//!
//! Every value is scalarized, and inlining expands each call where it stands, so an ordinary shader
//! needs no later rebuild. Errors and nodes carry a source [`Position`] as their address.
//!
//! | File | Job |
//! |---|---|
//! | `walk`, `calls`, `outlined`, `jumps`, `carried` | Control flow and functions |
//! | `values`, `arithmetic` | Expressions |
//! | `place`, `access`, `variables`, `buffers`, `attributes` | Variables of every kind |
//! | `stage`, `addresses`, `placed`, `declare` | What the program declares |
//! | `library`, `intrinsics/` | Built-in functions |

mod access;
mod addresses;
mod arithmetic;
mod attributes;
mod buffers;
mod calls;
mod carried;
mod declare;
mod intrinsics;
mod jumps;
mod library;
mod outlined;
mod place;
mod placed;
mod stage;
#[cfg(test)]
mod tests;
mod values;
mod variables;
mod walk;

use self::addresses::Addresses;
use self::calls::{Call, Frame};
use self::carried::Carried;
use self::jumps::{Move, Regions};
use self::outlined::Outlined;
use self::place::{Place, PlaceId, Subscript};
use self::placed::Moved;
use self::walk::{Construct, Task};
use super::tree::{BuiltInId, NodeId, Span, Tree};
use crate::environment::{CapturedOutput, Recorder};
use crate::ir::{Builder, Node, Value};
use crate::model::declarations::Declarations;
use crate::model::profile::Profile;
use crate::support::limits::{self, MAX_NODES};
use crate::{Error, Result};

/// Nodes walked and scalars moved, with every call expanded. `docs/source.md` lists it.
const MOST_WORK: usize = 1 << 24;
/// Branches and loops, one inside another, with every call expanded. Later passes add a few, and
/// SPIR-V takes 1023.
const MOST_NESTING: usize = 768;

/// Lowering's working memory.
#[derive(Default)]
pub(crate) struct Workspace {
    /// The words that the source's `xfb_` qualifiers capture.
    pub captures: Vec<CapturedOutput>,
    /// Whether a chain of matrices may be applied to a vector one at a time, which rounds otherwise.
    pub may_regroup: bool,
    /// Whether one was.
    pub has_regrouped: bool,
    addresses: Addresses,
    moved: Vec<Moved>,
    /// The components of values, and the words of the locals that need no variable.
    values: Vec<Value>,
    places: Vec<Place>,
    subscripts: Vec<Subscript>,
    /// For each node of each open body: where its value starts, or its place.
    results: Vec<u32>,
    /// The place of each global, and then of each local of each open body.
    homes: Vec<PlaceId>,
    /// The places of the built-in variables that the source names.
    built_ins: Vec<(BuiltInId, PlaceId)>,
    /// The constant arrays that are kept in local memory.
    tables: Vec<(NodeId, PlaceId)>,
    tasks: Vec<Task>,
    calls: Vec<Call>,
    /// For each open call: each argument's value, and its place if it has one.
    arguments: Vec<(Span, PlaceId)>,
    open: Vec<Construct>,
    moves: Vec<Move>,
    labels: Vec<Value>,
    regions: Regions,
    carried: Carried,
    outlined: Outlined,
}

/// One program being lowered.
struct Lowerer<'a> {
    tree: &'a Tree,
    ir: &'a mut Builder,
    profile: &'a Profile<'a>,
    // Held by value, since every node touches it.
    own: Workspace,
    frame: Frame<'a>,
    work: usize,
    /// The first word of local memory that no open body has.
    local_words: u32,
    /// What the environment says `gl_NumSamples` is, if the source names that.
    sample_count: Option<u32>,
    /// A bit for each colour target that gets a copy of the first.
    copied_colors: u8,
    /// A bit for each generic location whose type is set: the inputs', then the outputs'.
    typed_locations: [u32; 2],
    /// The same for the generic and the per-patch outputs that are written.
    written_locations: [u32; 2],
}

impl Workspace {
    /// Writes `tree` into the builder, which must have just been started.
    pub fn lower(
        &mut self,
        tree: &Tree,
        ir: &mut Builder,
        state: &mut Recorder<'_>,
        profile: &Profile<'_>,
    ) -> Result<()> {
        self.clear();
        self.addresses.assign(tree, state.driver())?;
        let mut lowerer = Lowerer {
            tree,
            ir,
            profile,
            own: std::mem::take(self),
            frame: Frame::outside(tree.code()),
            work: 0,
            local_words: 0,
            sample_count: None,
            copied_colors: 0,
            typed_locations: [0; 2],
            written_locations: [0; 2],
        };
        let lowered = lowerer.program(state).map_err(|error| match lowerer.ir.address {
            Node::NO_ADDRESS => error,
            position => error.at(position),
        });
        *self = lowerer.own;
        lowered
    }

    /// Lists what the tree that was just lowered declares.
    pub fn declare(&self, tree: &Tree, out: &mut Declarations) -> Result<()> {
        declare::list(tree, &self.addresses, out)
    }

    fn clear(&mut self) {
        self.captures.clear();
        self.has_regrouped = false;
        self.moved.clear();
        self.values.clear();
        self.places.clear();
        self.subscripts.clear();
        self.results.clear();
        self.homes.clear();
        self.built_ins.clear();
        self.tables.clear();
        self.tasks.clear();
        self.calls.clear();
        self.arguments.clear();
        self.open.clear();
        self.moves.clear();
        self.labels.clear();
        self.outlined.clear();
    }
}

impl Lowerer<'_> {
    fn program(&mut self, state: &mut Recorder<'_>) -> Result<()> {
        let tree = self.tree;
        let entry = tree.entry.ok_or_else(|| Error::invalid("there is no `main` function"))?;
        let main = &tree.functions[entry.0 as usize];
        self.ir.address = main.position.0;
        self.describe_stage(state)?;
        if self.profile.inline {
            self.ir.begin_function();
        }
        self.place_globals()?;
        self.place_tables()?;
        if !self.profile.inline {
            self.outline(tree.initializers.iter().copied().chain([entry]))?;
            self.ir.begin_function();
        }
        self.fill_tables()?;
        for &initializer in &tree.initializers {
            self.enter(initializer, None)?;
            self.run()?;
        }
        self.pass_effect_inputs(main);
        self.enter(entry, None)?;
        self.run()?;
        self.ir.address = main.position.0;
        self.write_unwritten_outputs()?;
        self.ir.end_function();
        self.list_captures()
    }

    /// Counts `amount` towards the limits on a program's size.
    #[inline]
    fn charge(&mut self, amount: usize) -> Result<()> {
        self.work = self.work.saturating_add(amount);
        limits::check(self.work, MOST_WORK, "steps and scalars, once its calls are expanded")?;
        limits::check(self.ir.program.nodes().len(), MAX_NODES, "operations")
    }
}
