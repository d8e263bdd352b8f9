//! Cuts text into tokens. It knows nothing of keywords or macros.

use super::token::{Token, TokenKind};

/// A place in a file.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Lexer {
    pub at: usize,
    pub end: usize,
    /// What the space before the next token says of it.
    pub flags: u8,
    /// Where a comment that has no end starts.
    pub open_comment: Option<usize>,
    /// The built-in modules have `$name`.
    pub allows_dollar: bool,
}

const IS_IN_NAME: [bool; 256] = {
    let mut table = [false; 256];
    let mut byte: u8 = 0;
    while byte < 128 {
        table[byte as usize] = byte.is_ascii_alphanumeric() || byte == b'_';
        byte += 1;
    }
    table
};

fn run_end(text: &[u8], mut at: usize, is_in_run: impl Fn(u8) -> bool) -> usize {
    while text.get(at).is_some_and(|&byte| is_in_run(byte)) {
        at += 1;
    }
    at
}

fn name_end(text: &[u8], at: usize) -> usize {
    run_end(text, at, |byte| IS_IN_NAME[usize::from(byte)])
}

impl Lexer {
    /// Passes space and comments. Within a line, it stops at the line's end.
    #[inline(always)]
    pub(super) fn skip_space(&mut self, text: &[u8], within_line: bool) {
        let text = &text[..self.end];
        loop {
            match text.get(self.at) {
                Some(b' ' | b'\t' | 0x0b | 0x0c) => self.at += 1,
                Some(b'\n' | b'\r') if !within_line => {
                    self.at += 1;
                    self.flags |= Token::STARTS_LINE;
                }
                Some(b'/') if matches!(text.get(self.at + 1), Some(b'/' | b'*')) => {
                    self.skip_comment(text);
                }
                _ => return,
            }
            self.flags |= Token::FOLLOWS_SPACE;
        }
    }

    fn skip_comment(&mut self, text: &[u8]) {
        if text[self.at + 1] == b'/' {
            self.at = run_end(text, self.at, |byte| byte != b'\n' && byte != b'\r');
        } else if let Some(length) = text[self.at + 2..].windows(2).position(|pair| pair == b"*/") {
            self.at += length + 4;
        } else {
            self.open_comment = Some(self.at);
            self.at = self.end;
        }
    }

    /// Goes to the end of the line, through any comments.
    pub(super) fn skip_line(&mut self, text: &[u8]) {
        let text = &text[..self.end];
        loop {
            self.at = run_end(text, self.at, |byte| !matches!(byte, b'\n' | b'\r' | b'/'));
            match text[self.at..] {
                [b'/', b'/' | b'*', ..] => self.skip_comment(text),
                [b'/', ..] => self.at += 1,
                _ => return,
            }
        }
    }

    /// The next token, with a name not yet interned, and a length that may be cut short.
    #[inline(always)]
    pub(super) fn next(&mut self, text: &[u8], within_line: bool) -> Token {
        self.skip_space(text, within_line);
        let (text, start) = (&text[..self.end], self.at);
        let (kind, end) = match text.get(start) {
            Some(b'a'..=b'z' | b'A'..=b'Z' | b'_') => (TokenKind::Name, name_end(text, start + 1)),
            Some(b'0'..=b'9') => (TokenKind::Number, self.number_end(text)),
            Some(b'.') if text.get(start + 1).is_some_and(u8::is_ascii_digit) => {
                (TokenKind::Number, self.number_end(text))
            }
            Some(b'$') if self.allows_dollar => (TokenKind::Name, name_end(text, start + 1)),
            None | Some(b'\n' | b'\r') => (TokenKind::End, start),
            Some(_) => {
                let (kind, length) = punctuation(&text[start..]);
                (kind, start + length)
            }
        };
        self.at = end;
        Token {
            kind,
            flags: std::mem::take(&mut self.flags),
            length: u16::try_from(end - start).unwrap_or(u16::MAX),
            value: start as u32,
            offset: start as u32,
            expansion: 0,
        }
    }

    fn number_end(&self, text: &[u8]) -> usize {
        if matches!(text[self.at..], [b'0', b'x' | b'X', ..]) {
            return name_end(text, self.at);
        }
        let mut at = run_end(text, self.at, |byte| byte.is_ascii_digit());
        if text.get(at) == Some(&b'.') {
            at = run_end(text, at + 1, |byte| byte.is_ascii_digit());
        }
        if matches!(text[at..], [b'e' | b'E', b'+' | b'-', b'0'..=b'9', ..]) {
            at += 2;
        }
        name_end(text, at)
    }
}

#[inline(always)]
fn punctuation(text: &[u8]) -> (TokenKind, usize) {
    use TokenKind::*;
    let second = text.get(1).copied().unwrap_or(0);
    let assigns = |plain, assigning| if second == b'=' { (assigning, 2) } else { (plain, 1) };
    match text[0] {
        b'(' => (OpenParen, 1),
        b')' => (CloseParen, 1),
        b'[' => (OpenBracket, 1),
        b']' => (CloseBracket, 1),
        b'{' => (OpenBrace, 1),
        b'}' => (CloseBrace, 1),
        b'.' => (Dot, 1),
        b',' => (Comma, 1),
        b':' => (Colon, 1),
        b';' => (Semicolon, 1),
        b'?' => (Question, 1),
        b'~' => (Tilde, 1),
        b'#' if second == b'#' => (Paste, 2),
        b'#' => (Hash, 1),
        b'+' if second == b'+' => (Increment, 2),
        b'-' if second == b'-' => (Decrement, 2),
        b'&' if second == b'&' => (And, 2),
        b'|' if second == b'|' => (Or, 2),
        b'^' if second == b'^' => (Xor, 2),
        b'<' if text.starts_with(b"<<=") => (ShiftLeftAssign, 3),
        b'>' if text.starts_with(b">>=") => (ShiftRightAssign, 3),
        b'<' if second == b'<' => (ShiftLeft, 2),
        b'>' if second == b'>' => (ShiftRight, 2),
        b'+' => assigns(Plus, PlusAssign),
        b'-' => assigns(Minus, MinusAssign),
        b'*' => assigns(Star, StarAssign),
        b'/' => assigns(Slash, SlashAssign),
        b'%' => assigns(Percent, PercentAssign),
        b'&' => assigns(Ampersand, AmpersandAssign),
        b'|' => assigns(Bar, BarAssign),
        b'^' => assigns(Caret, CaretAssign),
        b'<' => assigns(Less, LessEqual),
        b'>' => assigns(Greater, GreaterEqual),
        b'=' => assigns(Assign, Equal),
        b'!' => assigns(Bang, NotEqual),
        // A whole character, with its continuation bytes.
        _ => (Stray, run_end(text, 1, |byte| byte & 0xc0 == 0x80)),
    }
}
