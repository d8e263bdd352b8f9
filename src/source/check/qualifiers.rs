//! Reads the qualifiers before a type, and checks that a declaration can have them.

use super::layout_qualifiers::{Key, Keys, LayoutQualifiers};
use super::words::{Keyword, StorageWord, WordClass};
use super::*;

pub(super) const INTERPOLATION: Qualifiers =
    Qualifiers::FLAT.union(Qualifiers::SMOOTH).union(Qualifiers::NO_PERSPECTIVE);
pub(super) const AUXILIARY: Qualifiers =
    Qualifiers::CENTROID.union(Qualifiers::SAMPLE).union(Qualifiers::PATCH);
pub(super) const MEMORY: Qualifiers = Qualifiers::COHERENT
    .union(Qualifiers::VOLATILE)
    .union(Qualifiers::RESTRICT)
    .union(Qualifiers::READ_ONLY)
    .union(Qualifiers::WRITE_ONLY);

/// The qualifiers of one declaration.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Qualified {
    /// Their tokens.
    pub tokens: Span,
    pub is_const: bool,
    pub storage: Option<StorageWord>,
    pub qualifiers: Qualifiers,
    pub has_precision: bool,
    pub has_inlining: bool,
    pub layout: LayoutQualifiers,
}

/// The qualifiers that some sort of declaration may have. Any may have a precision.
#[derive(Clone, Copy, Debug)]
pub(super) struct Allowed {
    pub is_const: bool,
    pub storage: bool,
    pub inlining: bool,
    pub qualifiers: Qualifiers,
    pub keys: Keys,
}

impl Qualified {
    pub(super) const PLAIN: Allowed = Allowed {
        is_const: false,
        storage: false,
        inlining: false,
        qualifiers: Qualifiers::empty(),
        keys: Keys::of(&[]),
    };
    /// For a declaration whose storage is already known to be right.
    pub(super) const STORED: Allowed = Allowed { storage: true, ..Self::PLAIN };

    pub(super) fn start(&self) -> Position {
        Position(self.tokens.0)
    }

    pub(super) fn is_empty(&self) -> bool {
        self.tokens.len() == 0
    }
}

impl Allowed {
    pub(super) fn with(self, qualifiers: Qualifiers) -> Self {
        Self { qualifiers: self.qualifiers | qualifiers, ..self }
    }

    pub(super) fn with_keys(self, keys: &[Key]) -> Self {
        Self { keys: self.keys.union(Keys::of(keys)), ..self }
    }
}

impl Checker<'_> {
    pub(super) fn starts_qualifier(&self) -> bool {
        use Keyword::{Const, Inlining, Layout, NonUniform, Precision, Qualifier, Storage};
        match self.keyword() {
            Some(NonUniform) => self.peek(1).kind != TokenKind::OpenParen,
            Some(Const | Storage(_) | Qualifier(_) | Precision | Inlining | Layout) => true,
            _ => false,
        }
    }

    #[inline]
    pub(super) fn qualifiers(&mut self) -> Parsed<Qualified> {
        let mut qualified =
            Qualified { tokens: Span(self.at.0, self.at.0), ..Qualified::default() };
        while self.starts_qualifier() {
            self.qualifier(&mut qualified)?;
            qualified.tokens.1 = self.at.0;
        }
        Ok(qualified)
    }

    fn qualifier(&mut self, qualified: &mut Qualified) -> Parsed<()> {
        use std::mem::replace;
        let (keyword, at) = (self.keyword(), self.advance());
        let clashes = match keyword {
            Some(Keyword::Layout) => return self.layout_qualifiers(&mut qualified.layout),
            Some(Keyword::Const) => replace(&mut qualified.is_const, true),
            Some(Keyword::Precision) => replace(&mut qualified.has_precision, true),
            Some(Keyword::Inlining) => replace(&mut qualified.has_inlining, true),
            Some(Keyword::Storage(new)) => match (qualified.storage.replace(new), new) {
                (Some(StorageWord::In), StorageWord::Out)
                | (Some(StorageWord::Out), StorageWord::In) => {
                    qualified.storage = Some(StorageWord::InOut);
                    false
                }
                (old, _) => old.is_some(),
            },
            Some(Keyword::Qualifier(new)) => {
                let group = [INTERPOLATION, AUXILIARY].into_iter().find(|it| it.contains(new));
                let clashes =
                    !MEMORY.contains(new) && qualified.qualifiers.intersects(group.unwrap_or(new));
                qualified.qualifiers |= new;
                self.has_write_only |= new == Qualifiers::WRITE_ONLY;
                clashes
            }
            // Every index of a resource is taken as not uniform.
            _ => false,
        };
        if clashes {
            self.error(
                at,
                format!("`{}` repeats or contradicts an earlier qualifier", self.text_at(at)),
            );
        }
        Ok(())
    }

    /// Reports the first qualifier that `what` cannot have.
    #[inline]
    pub(super) fn allow(&mut self, qualified: &Qualified, allowed: Allowed, what: &str) {
        let is_fine = (allowed.is_const || !qualified.is_const)
            && (allowed.storage || qualified.storage.is_none())
            && (allowed.inlining || !qualified.has_inlining)
            && allowed.qualifiers.contains(qualified.qualifiers)
            && allowed.keys.contains_all(qualified.layout.keys);
        if !is_fine {
            self.refuse_qualifier(qualified, allowed, what);
        }
    }

    #[cold]
    fn refuse_qualifier(&mut self, qualified: &Qualified, allowed: Allowed, what: &str) {
        let mut depth: u32 = 0;
        let culprit = (qualified.tokens.0..qualified.tokens.1).map(Position).find(|&at| {
            let token = self.token_at(at);
            depth += u32::from(token.kind == TokenKind::OpenParen);
            depth -= u32::from(token.kind == TokenKind::CloseParen && depth > 0);
            match self.class_of(token) {
                Some(_) if depth > 0 => self.layout_word(at).is_some_and(|it| {
                    qualified.layout.has(it.key) && !allowed.keys.contains(it.key)
                }),
                Some(WordClass::Keyword(Keyword::Const)) => !allowed.is_const,
                Some(WordClass::Keyword(Keyword::Storage(_))) => !allowed.storage,
                Some(WordClass::Keyword(Keyword::Inlining)) => !allowed.inlining,
                Some(WordClass::Keyword(Keyword::Qualifier(it))) => {
                    !allowed.qualifiers.contains(it)
                }
                _ => false,
            }
        });
        let at = culprit.unwrap_or(qualified.start());
        self.error(at, format!("`{}` does not apply to {what}", self.text_at(at)));
    }

    /// Checks that a type can have its precision, or can do without one.
    #[inline]
    pub(super) fn check_precision(&mut self, qualified: &Qualified, ty: Type) {
        if !qualified.has_precision && !self.is_es() {
            return;
        }
        let element = self.tree.types.innermost(ty).0;
        let takes_precision = match element {
            Type::Numeric(numeric) => numeric.scalar != Scalar::Bool && !numeric.is_narrow,
            Type::Opaque(_) => !self.is_sksl,
            other => other == Type::Poison,
        };
        let is_float = element.numeric().is_some_and(|numeric| numeric.scalar == Scalar::Float);
        if qualified.has_precision && !takes_precision {
            self.error(
                qualified.start(),
                format!("`{}` cannot have a precision", self.describe(ty)),
            );
        } else if !qualified.has_precision
            && is_float
            && self.tree.stage == Stage::Fragment
            && !std::mem::replace(&mut self.defaults.has_float_precision, true)
        {
            self.error(
                Position(qualified.tokens.1),
                "a float has no default precision in a fragment shader",
            )
            .help("add `precision highp float;` above");
        }
    }

    /// Reads `precision highp float;`. Every precision computes in 32 bits.
    pub(super) fn default_precision(&mut self) -> Parsed<()> {
        self.advance();
        if !self.accept_keyword(Keyword::Precision) {
            return Err(self.expected("`highp`, `mediump` or `lowp`"));
        }
        let (at, ty) = (self.at, self.type_specifier()?);
        self.defaults.has_float_precision |= ty == Type::FLOAT;
        if !matches!(ty, Type::FLOAT | Type::INT | Type::Opaque(_) | Type::Poison) {
            self.error(at, "only `float`, `int` and opaque types have a default precision");
        }
        self.expect(TokenKind::Semicolon)
    }
}
