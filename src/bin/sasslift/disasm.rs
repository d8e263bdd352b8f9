//! `sasslift disasm`

use std::path::Path;

use anyhow::{Context, Result, anyhow, bail};
use clap::{Args, ColorChoice};
use sasslift::maxwell::{self, Listing};
use sasslift::{Architecture, ampere};

use crate::batch::{BatchArgs, Product, Task};
use crate::files;
use crate::input::{ArchitectureName, Input};
use crate::output::Writer;

const EXAMPLES: &str = "\
Examples:
  sasslift disasm shader.dksh --addresses
  sasslift disasm shader.dksh --scheduling -o shader.sass
  sasslift disasm dumps/ --out-dir listings/
  echo 5c58100000270100 | sasslift disasm --words";

/// Where `--words` takes each word to be, for branch targets: a Maxwell program's first instruction.
/// An Ampere program's is at 0.
const WORD_ADDRESS: u32 = 8;

/// Prints machine code as assembly text
#[derive(Args)]
#[command(after_help = EXAMPLES)]
#[command(mut_arg("inputs", |inputs| inputs.required(false).required_unless_present("words")))]
pub(crate) struct Disasm {
    /// Read hexadecimal instruction words, one a line, from INPUT or standard input
    #[arg(long, conflicts_with_all = ["addresses", "out_dir"])]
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
    batch: BatchArgs,
}

impl Task for Listing {
    type Worker = ();

    const PROGRAM_HEADING: Option<&'static str> = Some("// Program");

    fn extension(&self) -> &'static str {
        "sass"
    }

    fn make(&self, (): &mut (), input: &Input<'_>) -> Result<Product> {
        let shader = &input.program()?.shader;
        let text = match shader.architecture {
            Architecture::Ampere => ampere::disassemble(shader, self),
            _ => maxwell::disassemble(shader, self),
        };
        Ok(Product { bytes: text.into_bytes(), ..Product::default() })
    }
}

impl Disasm {
    pub(crate) fn run(self) -> Result<()> {
        if !self.words {
            return self.batch.run(&self.listing());
        }
        let path = match self.batch.inputs.as_slice() {
            [] => Path::new(files::STANDARD_STREAM),
            [path] => path,
            _ => bail!("--words reads one input"),
        };
        let text = self.list_words(path).with_context(|| files::label(path))?;
        Writer::protecting([path]).write(self.batch.output(), text.as_bytes())
    }

    fn listing(&self) -> Listing {
        let mut listing = Listing::default();
        listing.addresses = self.addresses;
        listing.words = self.encodings;
        listing.scheduling = self.scheduling;
        listing.color = match self.color {
            ColorChoice::Auto => {
                self.batch.writes_to_terminal() && std::env::var_os("NO_COLOR").is_none()
            }
            choice => choice == ColorChoice::Always,
        };
        listing
    }

    /// Reads the first column alone, and skips blank lines and `#` comments.
    fn list_words(&self, path: &Path) -> Result<String> {
        let listing = self.listing();
        let is_wide = self.batch.input.arch == Some(ArchitectureName::Sm86);
        if self.scheduling && !is_wide {
            bail!("a Maxwell word has no scheduling of its own for --scheduling to show");
        }
        let mut text = String::new();
        for (index, line) in files::read_text(path)?.lines().enumerate() {
            let Some(first) =
                line.split_whitespace().next().filter(|first| !first.starts_with('#'))
            else {
                continue;
            };
            let digits = first.strip_prefix("0x").or(first.strip_prefix("0X")).unwrap_or(first);
            let refusal = |bits: u32, advice: &str| {
                anyhow!(
                    "line {}: `{first}` is not a hexadecimal word of {bits} bits{advice}",
                    index + 1
                )
            };
            text += &match u128::from_str_radix(digits, 16) {
                Ok(word) if is_wide => ampere::disassemble_word(word, 0, &listing),
                Ok(word) => {
                    let word = word
                        .try_into()
                        .map_err(|_| refusal(64, ": for Ampere, give --arch sm86"))?;
                    maxwell::disassemble_word(word, WORD_ADDRESS, &listing)
                }
                Err(_) => return Err(refusal(if is_wide { 128 } else { 64 }, "")),
            };
            text.push('\n');
        }
        Ok(text)
    }
}
