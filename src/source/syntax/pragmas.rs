//! The syntax of `#pragma sasslift`. `docs/pragmas.md` has the forms.

use super::preprocessor::Preprocessor;
use super::problems::closest;
use super::token::{Number, Token, TokenKind};
use super::tree::{Colors, DriverName, Field, Position, Rate, Scalar, Site};

const NAMES: &str = "at driver no_color one_color per_pixel per_sample";

/// What one pragma says.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Statement {
    At(Site),
    Driver(DriverName),
    Colors(Colors),
    Rate(Rate),
}

/// One well-formed pragma.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Pragma {
    pub statement: Statement,
    /// The word that names it.
    pub token: Token,
    /// The program's next token.
    pub before: Position,
}

impl Preprocessor<'_, '_> {
    /// Reads from after `sasslift` on. Each step gives `None` once it has reported a mistake.
    #[cold]
    pub(super) fn own_pragma(&mut self) -> Option<()> {
        let token = self.lex(true);
        let statement = match self.spelling(token) {
            "at" => Statement::At(self.site()?),
            "driver" => Statement::Driver(self.driver_name()?),
            "no_color" => Statement::Colors(Colors::None),
            "one_color" => Statement::Colors(Colors::OneForAll),
            "per_pixel" => Statement::Rate(Rate::PerPixel),
            "per_sample" => Statement::Rate(Rate::PerSample),
            _ if token.kind != TokenKind::Name => return self.wanted(token, "a pragma's name"),
            unknown => {
                let suggestion = closest(unknown, NAMES.split(' '));
                let message = format!("sasslift has no pragma `{unknown}`");
                self.error(token, message).suggest(suggestion);
                return None;
            }
        };
        self.punctuation(TokenKind::End, "the end of the line")?;
        let before = Position(self.tokens.len() as u32);
        self.memory.pragmas.push(Pragma { statement, token, before });
        Some(())
    }

    fn wanted<T>(&mut self, found: Token, what: &str) -> Option<T> {
        self.expected(found, what);
        None
    }

    fn punctuation(&mut self, kind: TokenKind, what: &str) -> Option<()> {
        let token = self.lex(true);
        if token.kind == kind { Some(()) } else { self.wanted(token, what) }
    }

    /// Takes the next token if it is of this kind.
    fn takes(&mut self, kind: TokenKind) -> bool {
        let before = self.lexer;
        let is_there = self.lex(true).kind == kind;
        if !is_there {
            self.lexer = before;
        }
        is_there
    }

    fn integer(&mut self, what: &str, fits: impl Fn(u32) -> bool) -> Option<u32> {
        let token = self.lex(true);
        let number = (token.kind == TokenKind::Number).then(|| Number::parse(self.spelling(token)));
        number
            .and_then(Result::ok)
            .filter(|number| matches!(number.scalar, Scalar::Int | Scalar::Uint))
            .and_then(|number| u32::try_from(number.bits).ok())
            .filter(|&value| fits(value))
            .or_else(|| self.wanted(token, what))
    }

    fn driver_name(&mut self) -> Option<DriverName> {
        let token = self.lex(true);
        match self.spelling(token) {
            "deko3d" => Some(DriverName::Deko3d),
            "nvn" => Some(DriverName::Nvn),
            _ => self.wanted(token, "`deko3d` or `nvn`"),
        }
    }

    fn site(&mut self) -> Option<Site> {
        let name = self.lex(true);
        if self.spelling(name) == "a" {
            return self.byte_offset().map(Site::Attribute);
        }
        let cbuf = self.constant_buffer(name, "a place such as `c4`, `c4[0x10]` or `a[0x300]`")?;
        if self.peek_byte() != Some(b'[') {
            return Some(Site::Buffer(cbuf));
        }
        let (first, mut second, mut literal) = (self.field(cbuf)?, None, 0);
        while self.takes(TokenKind::Bar) {
            if second.is_none() && self.peek_byte() == Some(b'c') {
                let name = self.lex(true);
                let cbuf = self.constant_buffer(name, "a word such as `c4[0x10]`")?;
                second = Some(self.field(cbuf)?);
            } else {
                literal |= self.integer("the handle's fixed bits", |_| true)?;
            }
        }
        Some(Site::Words { first, second, literal })
    }

    fn constant_buffer(&mut self, name: Token, what: &str) -> Option<u8> {
        let number = self.spelling(name).strip_prefix('c').and_then(|digits| digits.parse().ok());
        number.or_else(|| self.wanted(name, what))
    }

    fn byte_offset(&mut self) -> Option<u16> {
        self.punctuation(TokenKind::OpenBracket, "`[`")?;
        let fits = |offset: u32| offset.is_multiple_of(4) && offset <= u16::MAX.into();
        let offset = self.integer("a multiple of 4 up to 0xfffc", fits)?;
        self.punctuation(TokenKind::CloseBracket, "`]`").map(|()| offset as u16)
    }

    fn field(&mut self, cbuf: u8) -> Option<Field> {
        let mut field = Field { cbuf, offset: self.byte_offset()?, shift: 0, mask: u32::MAX };
        let mut shifts = [(TokenKind::ShiftLeft, 1), (TokenKind::ShiftRight, -1)].into_iter();
        if let Some((_, sign)) = shifts.find(|&(operator, _)| self.takes(operator)) {
            field.shift = sign * self.integer("a shift from 0 to 31", |it| it < u32::BITS)? as i8;
        }
        if self.takes(TokenKind::Ampersand) {
            field.mask = self.integer("a mask of 32 bits", |_| true)?;
        }
        Some(field)
    }
}
