//! A warm `Compiler` allocates only for the result that it returns.

#![allow(unsafe_code, reason = "counting allocations takes an allocator")]

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;
use std::fs;
use std::path::{Path, PathBuf};

use sasslift::{Compiler, Options, Shader, Target};

thread_local! {
    /// Blocks that this thread has allocated or grown, and blocks that it has freed.
    static COUNTS: Cell<(usize, usize)> = const { Cell::new((0, 0)) };
}

struct Counting;

// The default `realloc` allocates and frees, so growth counts as both.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        COUNTS.with(|counts| counts.update(|(allocated, freed)| (allocated + 1, freed)));
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        COUNTS.with(|counts| counts.update(|(allocated, freed)| (allocated, freed + 1)));
        unsafe { System.dealloc(pointer, layout) }
    }
}

#[global_allocator]
static ALLOCATOR: Counting = Counting;

fn counted<T>(job: impl FnOnce() -> T) -> (T, (usize, usize)) {
    COUNTS.set((0, 0));
    let result = job();
    (result, COUNTS.get())
}

/// Each file under `folder` with this extension.
fn files(folder: &Path, extension: &str) -> Vec<PathBuf> {
    let paths = walkdir::WalkDir::new(folder).into_iter().map(|entry| entry.unwrap().into_path());
    let files: Vec<_> =
        paths.filter(|path| path.extension().is_some_and(|found| found == extension)).collect();
    assert!(files.len() >= 12, "{} lacks shaders", folder.display());
    files
}

fn check(compiler: &mut Compiler, path: &Path, file: &[u8]) {
    let mut exact = Options::default();
    exact.exact_floats = true;
    let targets = [Target::Spirv, Target::Glsl, Target::Hlsl, Target::Msl].map(Options::new);
    for options in targets.iter().chain([&exact, &Options::decompile()]) {
        let mut translate = || compiler.translate(&Shader::parse(file).unwrap(), &(), options);
        // A rebuild swaps two buffers, so it takes two rounds for both to be large enough.
        if translate().and_then(|_| translate()).is_err() {
            assert!(options.target != Target::Spirv, "{} does not translate", path.display());
            continue;
        }
        let (translation, (allocated, freed)) = counted(translate);
        let ((), (_, in_result)) = counted(|| drop(translation));
        assert!(in_result > 0);
        assert_eq!((allocated, freed), (in_result, 0), "{} with {options:?}", path.display());
    }
}

#[test]
fn every_block_that_a_warm_compiler_allocates_is_in_its_result() {
    let mut compiler = Compiler::new();
    for path in files(&Path::new(env!("CARGO_MANIFEST_DIR")).join("tests"), "sass") {
        let text = fs::read_to_string(&path).unwrap();
        let file = match text.contains(".arch sm86") {
            false => sasslift::maxwell::assemble(&text).unwrap(),
            // Bare compute code has no file to parse.
            #[cfg(feature = "ampere")]
            true if !text.contains(".stage compute") => {
                sasslift::ampere::assemble(&text).unwrap().to_bytes()
            }
            true => continue,
        };
        check(&mut compiler, &path, &file);
    }
}

#[cfg(feature = "source")]
#[test]
fn so_is_every_block_for_source() {
    use sasslift::source::Source;

    let text = include_str!("interface/sources/lighting.frag");
    let (source, mut compiler) =
        (Source::new("a.frag", text, sasslift::Stage::Fragment), Compiler::new());
    for options in [Target::Spirv, Target::Glsl, Target::Hlsl, Target::Msl].map(Options::new) {
        let mut translate = || {
            compiler.translate_source(&source, &mut |_| Err(String::new()), &(), &options).unwrap()
        };
        drop([translate(), translate()]);
        let (translation, (allocated, freed)) = counted(translate);
        let ((), (_, in_result)) = counted(|| drop(translation));
        assert_eq!((allocated, freed), (in_result, 0), "{:?}", options.target);
    }
}

#[cfg(all(feature = "source", feature = "compile"))]
#[test]
#[cfg_attr(debug_assertions, ignore = "a debug build checks its machine code, and that allocates")]
fn and_every_block_for_machine_code() {
    use sasslift::source::Source;

    let text = include_str!("interface/sources/lighting.frag");
    let (source, options) =
        (Source::new("a.frag", text, sasslift::Stage::Fragment), Options::new(Target::Maxwell));
    let mut compiler = Compiler::new();
    let mut compile =
        || compiler.translate_source(&source, &mut |_| Err(String::new()), &(), &options).unwrap();
    drop([compile(), compile(), compile()]);
    let (translation, (allocated, freed)) = counted(compile);
    let ((), (_, in_result)) = counted(|| drop(translation));
    assert_eq!((allocated, freed), (in_result, 0));
}
