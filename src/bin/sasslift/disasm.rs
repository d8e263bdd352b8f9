//! `sasslift disasm`

use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use clap::{Args, ColorChoice};
use sasslift::maxwell::{self, Listing};

use crate::files;
use crate::input::{InputArgs, Selected, Source};

const EXAMPLES: &str = "\
Examples:
  sasslift disasm shader.dksh --addresses
  sasslift disasm shader.dksh --scheduling -o shader.sass
  echo 5c58100000270100 | sasslift disasm --words";

/// Where `--words` takes each word to be, for branch targets: a program's first instruction.
const WORD_ADDRESS: u32 = 8;

/// Prints machine code as assembly text
#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Disasm {
    /// A shader file; `-` is standard input
    #[arg(value_name = "INPUT", required_unless_present = "words")]
    path: Option<PathBuf>,
    /// Where to write the text
    #[arg(short, long, value_name = "FILE", default_value = files::STANDARD_STREAM)]
    output: PathBuf,
    /// Read hexadecimal instruction words, one a line, from INPUT or standard input
    #[arg(long, conflicts_with_all = ["addresses", "scheduling"])]
    words: bool,
    /// Show each instruction's address
    #[arg(short, long)]
    addresses: bool,
    /// Show each instruction's word
    #[arg(short, long)]
    encodings: bool,
    /// Show stalls, barriers, yield and reuse flags, so that `asm` gives the same bytes back
    #[arg(long)]
    scheduling: bool,
    /// When to use colour; `auto` is on a terminal, unless NO_COLOR is set
    #[arg(long, value_name = "WHEN", default_value_t)]
    color: ColorChoice,
    #[command(flatten)]
    input: InputArgs,
}

impl Disasm {
    pub(crate) fn run(self) -> Result<()> {
        let path: &Path = self.path.as_deref().unwrap_or(Path::new(files::STANDARD_STREAM));
        let text: Result<String> = if self.words { self.list_words(path) } else { self.list(path) };
        let text: String = text.with_context(|| files::label(path))?;
        let inputs = [path].into_iter().chain(self.input.control.as_deref());
        files::Writer::protecting(inputs).write(&self.output, text.as_bytes())
    }

    fn listing(&self) -> Listing {
        let mut listing: Listing = Listing::default();
        listing.addresses = self.addresses;
        listing.words = self.encodings;
        listing.scheduling = self.scheduling;
        listing.color = match self.color {
            ColorChoice::Auto => {
                files::is_standard_stream(&self.output)
                    && io::stdout().is_terminal()
                    && std::env::var_os("NO_COLOR").is_none()
            }
            choice => choice == ColorChoice::Always,
        };
        listing
    }

    fn list(&self, path: &Path) -> Result<String> {
        let source: Source = self.input.read(path)?;
        let programs: Vec<Selected<'_>> = self.input.select(&source)?.programs;
        ensure!(!programs.is_empty(), "no program has that stage");
        let mut texts: Vec<String> = Vec::new();
        for Selected { number, input } in programs {
            let heading: String =
                number.map(|number| format!("// Program {number}\n")).unwrap_or_default();
            texts.push(heading + &maxwell::disassemble(&input?.program()?.shader, &self.listing()));
        }
        Ok(texts.join("\n"))
    }

    /// Reads the first column alone, and skips blank lines and `#` comments.
    fn list_words(&self, path: &Path) -> Result<String> {
        let listing: Listing = self.listing();
        let mut text: String = String::new();
        for (index, line) in files::decode_text(&files::read(path)?).lines().enumerate() {
            let Some(first) =
                line.split_whitespace().next().filter(|first| !first.starts_with('#'))
            else {
                continue;
            };
            let digits: &str =
                first.strip_prefix("0x").or(first.strip_prefix("0X")).unwrap_or(first);
            let word: u64 = u64::from_str_radix(digits, 16).ok().with_context(|| {
                format!("line {}: `{first}` is not a hexadecimal word of 64 bits", index + 1)
            })?;
            text += &maxwell::disassemble_word(word, WORD_ADDRESS, &listing);
            text.push('\n');
        }
        Ok(text)
    }
}
