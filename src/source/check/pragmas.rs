//! Applies `#pragma sasslift`: an `at` to the declaration after it, and the others to the stage.

use super::syntax::{Pragma, Statement};
use super::*;

impl Checker<'_> {
    /// Applies the pragmas up to the next token. The declaration before that began at `start`, and
    /// its globals at `first`.
    #[cold]
    pub(super) fn apply_pragmas(&mut self, start: Position, first: usize) {
        let is_last = self.token.kind == TokenKind::End;
        while let Some(&pragma) =
            self.pragmas.get(self.applied_pragmas).filter(|it| is_last || it.before < self.at)
        {
            // The front end puts each pragma's token after the program's.
            let position = Position((self.tokens.len() + self.applied_pragmas) as u32);
            self.applied_pragmas += 1;
            let (said, is_fragment) = (&mut self.tree.pragmas, self.tree.stage == Stage::Fragment);
            let applied = match pragma.statement {
                Statement::At(site) if pragma.before == start => self.place(site, first, position),
                Statement::At(_) => Err(NOTHING_TO_PLACE),
                Statement::Driver(driver) => settle(&mut said.driver, driver),
                _ if !is_fragment => Err("only a fragment shader can have this pragma"),
                Statement::Colors(colors) => settle(&mut said.colors, colors),
                Statement::Rate(rate) => settle(&mut said.rate, rate),
            };
            if let Err(message) = applied {
                self.refuse_pragma(pragma, message);
            }
        }
    }

    fn refuse_pragma(&mut self, Pragma { before, token, .. }: Pragma, message: &str) {
        self.problems.add(Problem::new(before.0 as usize, token, message.to_owned()));
    }

    fn place(&mut self, site: Site, first: usize, position: Position) -> Result<(), &'static str> {
        let global = match &self.tree.globals[first..] {
            [only] if only.decorations.built_in.is_none() => only,
            // A declaration with a mistake may have declared nothing.
            _ if self.problems.has_errors() => return Ok(()),
            _ => return Err(NOTHING_TO_PLACE),
        };
        let is_word = matches!(site, Site::Words { .. });
        let is_color = (self.tree.stage, global.storage) == (Stage::Fragment, Storage::Output);
        let (fits, otherwise) = match (global.storage, self.tree.types.innermost(global.ty).0) {
            (Storage::UniformBlock, _) => {
                (matches!(site, Site::Buffer(_)), "a uniform block is at a buffer, such as `c4`")
            }
            (Storage::Opaque, Type::Opaque(Opaque { class, .. })) if has_whole_handle(class) => {
                (is_word, "a handle is at a word, such as `c4[0x10]`")
            }
            (Storage::StorageBlock | Storage::Opaque, _) => {
                (is_word && !site.is_composed(), "this is at one whole word, such as `c4[0x10]`")
            }
            (Storage::Input | Storage::Output, Type::Numeric(_)) if !is_color => (
                matches!(site, Site::Attribute(_)),
                "an input or an output is at an attribute, such as `a[0x300]`",
            ),
            (_, Type::Poison) => return Ok(()),
            _ => (false, NOTHING_TO_PLACE),
        };
        let (global, placements) = (GlobalId(first as u32), &mut self.tree.pragmas.placements);
        if placements.last().is_some_and(|last| last.global == global) {
            return Err("the declaration after this already has an `at`");
        }
        fits.then(|| placements.push(Placement { global, site, position })).ok_or(otherwise)
    }

    /// Refuses a colour output that `no_color` or `one_color` leaves no target for.
    pub(super) fn check_colors(&mut self) {
        let Some(colors) = self.tree.pragmas.colors else { return };
        self.tree.modes.has_one_color |= colors == Colors::OneForAll;
        let is_spare = |global: &&Global| {
            let end = global.decorations.location.unwrap_or(0) + global.index;
            global.storage == Storage::Output
                && global.decorations.built_in.is_none()
                && (colors == Colors::None || end + self.tree.types.locations(global.ty) > 1)
        };
        if let Some(&Global { position, .. }) = self.tree.globals.iter().find(is_spare) {
            let name = if colors == Colors::None { "no_color" } else { "one_color" };
            self.error(position, format!("`#pragma sasslift {name}` leaves this output no target"))
                .help("remove the pragma");
        }
    }
}

const NOTHING_TO_PLACE: &str =
    "`at` must stand just before the declaration of one resource, or of one varying";

/// Whether one handle says all of it.
fn has_whole_handle(class: Class) -> bool {
    matches!(class, Class::Combined | Class::CombinedShadow | Class::Image)
}

fn settle<T: Copy + PartialEq>(setting: &mut Option<T>, value: T) -> Result<(), &'static str> {
    let agrees = *setting.get_or_insert(value) == value;
    agrees.then_some(()).ok_or("this contradicts an earlier pragma")
}
