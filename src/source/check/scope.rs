//! What names stand for: the program's scopes, and the library behind them.

use super::types::Sizing;
use super::*;

/// What a declaration makes of a name.
#[derive(Clone, Copy, Debug)]
pub(super) enum Entity {
    Local(LocalId),
    Global(GlobalId),
    /// A member of a block that has no instance name.
    Member(GlobalId, u32),
    Constant(Type, Span),
    Type(Type),
    /// The latest of its overloads.
    Function(FunctionId),
    Poison,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Binding {
    pub symbol: Symbol,
    pub entity: Entity,
    pub at: Position,
    /// The binding that it hides, counted from 1, or 0.
    hidden: u32,
}

impl Checker<'_> {
    #[inline]
    pub(super) fn binding(&self, symbol: Symbol) -> Option<&Binding> {
        let index = self.memory.words[symbol.0 as usize].binding.checked_sub(1)?;
        Some(&self.memory.bindings[index as usize])
    }

    /// A name's binding in the innermost scope.
    pub(super) fn own_binding(&self, symbol: Symbol) -> Option<Binding> {
        let is_own = self.memory.words[symbol.0 as usize].binding as usize > self.scope;
        self.binding(symbol).copied().filter(|_| is_own)
    }

    pub(super) fn bind(&mut self, symbol: Symbol, entity: Entity, at: Position) {
        let word = &mut self.memory.words[symbol.0 as usize];
        self.memory.bindings.push(Binding { symbol, entity, at, hidden: word.binding });
        word.binding = self.memory.bindings.len() as u32;
    }

    /// Binds a name that must be new in its scope.
    pub(super) fn declare(&mut self, symbol: Symbol, entity: Entity, at: Position) {
        let names_block = self.memory.words[symbol.0 as usize].blocks != 0;
        if let Some(earlier) = self.own_binding(symbol) {
            self.refuse_again(symbol, at, earlier.at);
        } else if names_block && self.flow.function.is_none() {
            self.error(at, format!("`{}` is already the name of a block", self.name(symbol)));
        }
        self.refuse_prefix(symbol, at);
        self.bind(symbol, entity, at);
    }

    pub(super) fn refuse_prefix(&mut self, symbol: Symbol, at: Position) {
        if self.name(symbol).starts_with("gl_") {
            self.error(at, "names that start with `gl_` are reserved");
        }
    }

    #[cold]
    pub(super) fn refuse_again(&mut self, symbol: Symbol, at: Position, earlier: Position) {
        let earlier = self.token_at(earlier);
        self.error(at, format!("`{}` is already declared in this scope", self.name(symbol)))
            .note(earlier, "it was declared here");
    }

    /// Opens a scope, and gives what closes it.
    pub(super) fn open_scope(&mut self) -> usize {
        std::mem::replace(&mut self.scope, self.memory.bindings.len())
    }

    pub(super) fn close_scope(&mut self, outer: usize) {
        self.unbind_from(self.scope);
        self.scope = outer;
    }

    pub(super) fn unbind_from(&mut self, start: usize) {
        for binding in self.memory.bindings.drain(start..).rev() {
            self.memory.words[binding.symbol.0 as usize].binding = binding.hidden;
        }
    }

    #[inline]
    pub(super) fn library_entry(&mut self, symbol: Symbol) -> Option<Entry> {
        let (library, names) = (self.library, &self.tree.names);
        let entry = &mut self.memory.words[symbol.0 as usize].entry;
        *entry.get_or_insert_with(|| library.find(names.get(symbol)))
    }

    /// The declarations of a built-in variable, whatever their gates.
    pub(super) fn variables<'a>(
        library: &'a Library<'a>,
        entry: Option<Entry>,
    ) -> impl Iterator<Item = &'a Variable> {
        let first = if let Some(Entry::Variable(first)) = entry { Some(first) } else { None };
        let get = |index: u16| &library.variables[usize::from(index)];
        std::iter::successors(first.map(get), move |variable| variable.next.map(get))
    }

    pub(super) fn built_in_variable(&mut self, symbol: Symbol) -> Option<Variable> {
        let entry = self.library_entry(symbol);
        Self::variables(self.library, entry).find(|it| self.is_open(it.gate)).copied()
    }

    /// What a built-in variable or constant of this name stands for.
    pub(super) fn built_in(&mut self, symbol: Symbol, at: Position) -> Option<Entity> {
        let Some(variable) = self.built_in_variable(symbol) else {
            return self.deprecated_output(symbol, at);
        };
        let (id, storage, qualifiers) = match variable.meaning {
            Meaning::Constant(span) => return Some(self.built_in_constant(variable.ty, span, at)),
            Meaning::Variable(id, storage, qualifiers) => (id, storage, qualifiers),
            Meaning::Vertices(id, storage) => (id, storage, Qualifiers::empty()),
        };
        if let Some(&Some(global)) = self.memory.built_ins.get(usize::from(id.0)) {
            return Some(Entity::Global(global));
        }
        if storage == Storage::Output && self.is_left_out(symbol) {
            let message = format!("the redeclared `gl_PerVertex` has no `{}`", self.name(symbol));
            self.error(at, message);
            return Some(Entity::Poison);
        }
        let mut global = Global::new(symbol, variable.ty, storage, at);
        global.decorations =
            Decorations { qualifiers, built_in: Some(id), ..Decorations::default() };
        if let Meaning::Vertices(..) = variable.meaning {
            let block = self.per_vertex_block(at);
            global.ty = self.array_of(block, 0, at);
            self.size_per_vertex(&mut global);
        } else {
            global.ty = self.own_array(global.ty, Sizing::ByUse(0));
        }
        Some(Entity::Global(self.add_global(global)))
    }

    fn built_in_constant(&mut self, ty: Type, span: Span, at: Position) -> Entity {
        let start = self.tree.constants.len();
        if self.text_at(at) != "gl_WorkGroupSize" {
            self.tree.constants.extend(&self.library.constants[span.range()]);
        } else if let Some(size) = self.tree.modes.workgroup_size {
            self.tree.constants.extend(size.map(u64::from));
        } else {
            self.error(at, "`gl_WorkGroupSize` is used before the size is declared")
                .help("put `layout(local_size_x = ...) in;` above it");
            return Entity::Poison;
        }
        Entity::Constant(ty, Span::new(start..self.tree.constants.len()))
    }

    pub(super) fn add_global(&mut self, global: Global) -> GlobalId {
        let id = GlobalId(self.tree.globals.len() as u32);
        if let Some(BuiltInId(index)) = global.decorations.built_in {
            let built_ins = &mut self.memory.built_ins;
            built_ins.resize(built_ins.len().max(usize::from(index) + 1), None);
            built_ins[usize::from(index)] = Some(id);
        }
        self.tree.globals.push(global);
        id
    }

    /// The symbol of a name that the source may not have.
    pub(super) fn symbol_for(&mut self, name: &str) -> Symbol {
        let names = &mut self.tree.names;
        let mut symbols = (0..names.spans.len() as u32).map(Symbol);
        symbols.find(|&symbol| names.get(symbol) == name).unwrap_or_else(|| {
            self.memory.words.push(words::Word::default());
            names.add(name)
        })
    }
}
