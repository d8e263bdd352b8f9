//! A warm `Compiler` allocates only for the result that it returns.

#![allow(unsafe_code, reason = "counting allocations takes an allocator")]

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;
use std::fs;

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

#[test]
fn every_block_allocated_by_a_warm_compiler_is_in_its_result() {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/snapshots");
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let sources: Vec<_> = paths
        .filter(|path| path.extension().is_some_and(|extension| extension == "sass"))
        .collect();
    assert!(sources.len() >= 12);

    let mut compiler = Compiler::new();
    for path in sources {
        let file = sasslift::maxwell::assemble(&fs::read_to_string(&path).unwrap()).unwrap();
        for target in [Target::Spirv, Target::Glsl] {
            let options = Options::new(target);
            let mut translate =
                || compiler.translate(&Shader::parse(&file).unwrap(), &(), &options).unwrap();
            // A rebuild swaps two buffers, so it takes two rounds for both to be large enough.
            drop((translate(), translate()));

            let (translation, (allocated, freed)) = counted(translate);
            let ((), (_, in_result)) = counted(|| drop(translation));
            assert!(in_result > 0);
            assert_eq!((allocated, freed), (in_result, 0), "{} as {target:?}", path.display());
        }
    }
}
