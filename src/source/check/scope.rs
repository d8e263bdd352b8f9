//! What names stand for: the program's scopes, and the library behind them.

use super::syntax::closest;
use super::types::Sizing;
use super::words::{WordClass, glsl_keyword, glsl_type, removed};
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
    symbol: Symbol,
    pub entity: Entity,
    pub at: Position,
    /// The binding that it hides, counted from 1, or 0.
    hidden: u32,
}

/// What to write for names that other languages and older versions have.
const REPLACEMENTS: &str = "lerp=mix frac=fract rsqrt=inversesqrt ddx=dFdx ddy=dFdy atan2=atan fmod=mod \
    float2=vec2 float3=vec3 float4=vec4 float3x3=mat3 float4x4=mat4 int2=ivec2 int3=ivec3 int4=ivec4 \
    half2=vec2 half3=vec3 half4=vec4 shadow2D=texture shadow2DProj=textureProj";

const COMPATIBILITY: &str = "gl_Vertex gl_Normal gl_Color gl_SecondaryColor gl_MultiTexCoord \
    gl_TexCoord gl_Fog gl_ModelView gl_Projection gl_TextureMatrix gl_Front gl_Back gl_Light \
    gl_ClipVertex gl_ClipPlane ftransform";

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

    /// Reports the name at `at`, which should be a variable, a function or a type.
    #[cold]
    pub(super) fn refuse_unknown(&mut self, at: Position, sort: &str) {
        let symbol = self.token_at(at).symbol();
        let word = &mut self.memory.words[symbol.0 as usize];
        if std::mem::replace(&mut word.is_reported, true) || word.may_be_declared {
            return;
        }
        let name = self.name(symbol).to_owned();
        let what = format!("`{name}`");
        let gates: Vec<u8> = match self.library_entry(symbol) {
            Some(Entry::Function(first)) => self.overloads(first).map(|(_, it)| it.gate).collect(),
            entry => Self::variables(self.library, entry).map(|it| it.gate).collect(),
        };
        let feature = glsl_type(&name).map(|it| it.1).or(glsl_keyword(&name).map(|it| it.1));
        if gates.iter().any(|&gate| self.is_open(gate)) {
            self.error(at, format!("{what} is built in, and is not a {sort}"));
        } else if !self.explain_gates(at, &what, &gates)
            && feature.is_none_or(|feature| self.is_sksl || self.require(at, feature, &what))
        {
            self.refuse_undeclared(at, &name, sort);
        }
    }

    fn refuse_undeclared(&mut self, at: Position, name: &str, sort: &str) {
        if matches!(name, "gl_FragColor" | "gl_FragData") {
            self.error(at, removed(name)).help("declare `out vec4 color;` and write to that");
            return;
        } else if COMPATIBILITY.split_whitespace().any(|prefix| name.starts_with(prefix))
            && !name.starts_with("gl_VertexI")
            && !name.starts_with("gl_FrontF")
        {
            self.error(at, removed(name)).help("declare an input, output or uniform of your own");
            return;
        } else if name == "gl_DepthRange" {
            self.error(at, "`gl_DepthRange` is not supported").help("pass the range in a uniform");
            return;
        }
        let mut pairs = REPLACEMENTS.split_whitespace().filter_map(|pair| pair.split_once('='));
        let replacement = pairs.find(|(old, _)| *old == name).map(|(_, new)| new.to_owned());
        let replacement = replacement.or(deprecated::texture_function(name).map(str::to_owned));
        let suggestion = replacement.or_else(|| self.close_name(name, sort));
        let is_defined_later = sort == "function"
            && self.tokens[at.0 as usize..].windows(2).any(|pair| {
                matches!(self.class_of(pair[0]), Some(WordClass::Type(_)))
                    && pair[1].kind == TokenKind::Name
                    && pair[1].value == self.token_at(at).value
            });
        let problem = self.error(at, format!("the {sort} `{name}` is not declared"));
        match is_defined_later {
            true => problem.help("it is defined later: move it up, or declare it above"),
            false => problem.suggest(suggestion),
        };
    }

    fn close_name(&self, name: &str, sort: &str) -> Option<String> {
        const TYPES: &str = "float int uint bool void vec2 vec3 vec4 ivec2 ivec3 ivec4 uvec2 uvec3 \
            uvec4 mat2 mat3 mat4 sampler2D sampler3D samplerCube uniform const return struct";
        let fits = |entity: Entity| match entity {
            Entity::Function(_) => sort == "function",
            Entity::Type(_) => sort != "variable",
            _ => sort == "variable",
        };
        let declared = self.memory.bindings.iter().rev().filter(|it| fits(it.entity));
        let built_in = self.library.names.iter().filter(|(name, entry)| match *entry {
            Entry::Function(first) => {
                sort == "function"
                    && !name.starts_with('$')
                    && self.overloads(first).any(|(_, it)| self.is_open(it.gate))
            }
            Entry::Variable(_) => {
                sort == "variable"
                    && Self::variables(self.library, Some(*entry)).any(|it| self.is_open(it.gate))
            }
        });
        let types = TYPES.split_whitespace().filter(|_| sort != "variable");
        let declared = declared.map(|binding| self.name(binding.symbol));
        closest(name, built_in.map(|(name, _)| *name).chain(types).chain(declared))
    }
}
