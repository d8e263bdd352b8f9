//! Handles as an emulator meets them: it reads words of guest memory, and looks them up in a pool.

use std::collections::HashMap;

use sasslift::container::Driver;
use sasslift::environment::{ComposedHandle, ImageFormat, ImageType, TextureType};
use sasslift::{
    Compiler, ConstantAddress, Dimension, Environment, Guess, Options, Reflection, Resource,
    ScalarType, Shader, Target, Translation,
};

use super::caching::assert_rebuilds;
use super::environment;

const SAMPLE_3D: &str = "TEX.B.LZ R0, R0, R4, 0, 3D, 0x1";
const SAMPLE_2D: &str = "TEX.B.LZ R0, R0, R4, 0, 2D, 0x1";
const SAMPLER_FIRST: &str = "MOV R4, c[2][0x100]; LOP.OR R4, R4, c[2][0x20]";
const TEXTURE_FIRST: &str = "MOV R4, c[2][0x20]; LOP.OR R4, R4, c[2][0x100]";
const HIGH_HALF: &str = "MOV R4, c[3][0x0]; SHR.U32 R4, R4, 16";
const INDEXED: &str = "MOV R4, c[3][0x0]; SHL R4, R4, 3; LDC R4, c[2][R4+0x20]";

/// Entries of the pool. Any other, such as 0, is 2D with floats.
const VOLUME: u32 = 16;
const INTEGERS: u32 = 32;

#[derive(Clone, Default)]
struct Emulator {
    words: HashMap<(u8, u16), u32>,
    composes: bool,
    gives_constants: bool,
    /// A word of 0 is no handle.
    knows_null: bool,
}

impl Emulator {
    fn with(words: &[(u8, u16, u32)]) -> Self {
        let words = words.iter().map(|&(cbuf, offset, word)| ((cbuf, offset), word)).collect();
        Self { words, ..Self::default() }
    }

    fn word(&self, address: ConstantAddress) -> u32 {
        self.words.get(&(address.cbuf, address.offset)).copied().unwrap_or(0)
    }

    fn entry(&self, handle: u32) -> Option<TextureType> {
        Some(match handle & 0xfffff {
            0 if self.knows_null => return None,
            VOLUME => TextureType::new(Dimension::D3, ScalarType::Float),
            INTEGERS => TextureType::new(Dimension::D2, ScalarType::Uint),
            _ => TextureType::new(Dimension::D2, ScalarType::Float),
        })
    }

    fn image_entry(&self, handle: u32) -> Option<ImageType> {
        let format = if handle == INTEGERS { ImageFormat::R32ui } else { ImageFormat::Rgba8 };
        Some(ImageType::new(self.entry(handle)?.dimension, Some(format)))
    }
}

impl Environment for Emulator {
    fn constant(&self, address: ConstantAddress) -> Option<u32> {
        self.gives_constants.then(|| self.word(address))
    }

    fn texture(&self, handle: ConstantAddress) -> Option<TextureType> {
        self.entry(self.word(handle))
    }

    fn image(&self, handle: ConstantAddress) -> Option<ImageType> {
        self.image_entry(self.word(handle))
    }

    fn composed_texture(&self, handle: ComposedHandle) -> Option<TextureType> {
        self.entry(handle.value(|word| self.word(word))).filter(|_| self.composes)
    }

    fn composed_image(&self, handle: ComposedHandle) -> Option<ImageType> {
        self.image_entry(handle.value(|word| self.word(word))).filter(|_| self.composes)
    }

    fn known_color_outputs(&self) -> u8 {
        1
    }

    fn color_targets(&self) -> Option<u8> {
        Some(1)
    }
}

fn translate_to(target: Target, body: &[&str], environment: &dyn Environment) -> Translation {
    let text = format!(".stage fragment\n.output color0.x\n{}; EXIT", body.join("; "));
    let file = sasslift::maxwell::assemble(&text).unwrap();
    let mut shader = Shader::parse(&file).unwrap();
    shader.driver = Driver::Nvn;
    let options = Options::new(target);
    let translation = Compiler::new().translate(&shader, environment, &options).unwrap();
    // Handles have answers that are no dependencies, and that a replay needs all the same.
    assert_rebuilds(&shader, &options, &translation);
    translation
}

fn reflect(body: &[&str], environment: &dyn Environment) -> Reflection {
    translate_to(Target::Spirv, body, environment).reflection
}

fn textures(reflection: &Reflection) -> Vec<&Resource> {
    reflection.resources.iter().filter(|resource| resource.texture_type.is_some()).collect()
}

/// The place, the shape and the scalar type of the only texture.
#[track_caller]
fn only_texture(reflection: &Reflection) -> (u16, Dimension, ScalarType) {
    let [texture] = textures(reflection)[..] else { panic!("{reflection:?}") };
    let shape = texture.texture_type.unwrap();
    (texture.offset, shape.dimension, shape.scalar_type)
}

fn at(cbuf: u8, offset: u16) -> ConstantAddress {
    ConstantAddress { cbuf, offset }
}

#[test]
fn either_word_of_an_or_may_have_the_texture() {
    for handle in [SAMPLER_FIRST, TEXTURE_FIRST] {
        for (entry, sample, dimension, scalar_type) in [
            (VOLUME, SAMPLE_3D, Dimension::D3, ScalarType::Float),
            (INTEGERS, SAMPLE_2D, Dimension::D2, ScalarType::Uint),
        ] {
            let plain = Emulator::with(&[(2, 0x20, entry), (2, 0x100, 3 << 20)]);
            for (emulator, guesses) in [
                (plain.clone(), vec![Guess::Texture(at(2, 0x20))]),
                (Emulator { composes: true, ..plain.clone() }, vec![]),
                (Emulator { gives_constants: true, ..plain.clone() }, vec![]),
                (Emulator { knows_null: true, ..plain }, vec![]),
            ] {
                let reflection = reflect(&[handle, sample], &emulator);
                assert_eq!(only_texture(&reflection), (0x20, dimension, scalar_type));
                assert_eq!(reflection.guesses, guesses);
            }
        }
    }
}

#[test]
fn a_word_in_the_drivers_table_of_samplers_is_the_samplers() {
    let body = ["MOV R4, c[2][0x568]; LOP.OR R4, R4, c[2][0x168]", SAMPLE_2D];
    assert_eq!(only_texture(&reflect(&body, &())).0, 0x168);
}

#[test]
fn an_array_of_samplers_has_the_type_of_its_one_texture() {
    let handle = "MOV R4, c[3][0x0]; LOP.AND R4, R4, 8; LDC R4, c[2][R4+0x568]";
    let body = [handle, "LOP.OR R4, R4, c[2][0x168]", SAMPLE_3D];
    let reflection = reflect(&body, &Emulator::with(&[(2, 0x168, VOLUME)]));
    assert_eq!(only_texture(&reflection), (0x568, Dimension::D3, ScalarType::Float));
    assert_eq!(textures(&reflection)[0].count, 3);
}

#[test]
fn a_shifted_handle_is_composed_or_else_guessed() {
    let plain = Emulator::with(&[(3, 0, VOLUME << 16)]);
    let reflection = reflect(&[HIGH_HALF, SAMPLE_3D], &plain);
    assert_eq!(only_texture(&reflection), (0, Dimension::D3, ScalarType::Float));
    assert_eq!(reflection.guesses, [Guess::Texture(at(3, 0))]);

    let composing =
        |entry: u32| Emulator { composes: true, ..Emulator::with(&[(3, 0, entry << 16)]) };
    let translation = translate_to(Target::Spirv, &[HIGH_HALF, SAMPLE_2D], &composing(INTEGERS));
    assert_eq!(only_texture(&translation.reflection), (0, Dimension::D2, ScalarType::Uint));
    assert_eq!(translation.reflection.guesses, []);
    let stored = serde_json::to_string(&translation.dependencies).unwrap();
    let dependencies: sasslift::Dependencies = serde_json::from_str(&stored).unwrap();
    assert_eq!([INTEGERS, 1].map(|entry| dependencies.hold_for(&composing(entry))), [true, false]);

    let image = reflect(&[HIGH_HALF, "SULD.P.2D.R.IGN R0, [R2], R4"], &composing(INTEGERS));
    assert_eq!(
        (textures(&image)[0].format, &image.guesses[..]),
        (Some(ImageFormat::R32ui), &[][..])
    );
}

#[test]
fn the_halves_of_a_word_are_two_textures() {
    let body = [
        "MOV R4, c[3][0x0]; LOP32I.AND R4, R4, 0xffff; TEX.B.LZ R8, R0, R4, 0, 2D, 0x1",
        HIGH_HALF,
        "TXQ.B R0, R4, TEX_HEADER_DIMENSION, 0, 0x4; IADD R0, R0, R8",
    ];
    let both = environment(
        r#"{"textures": [{"cbuf": 3, "offset": 0}, {"cbuf": 3, "offset": 0, "shift": -16, "dim": "3d"}]}"#,
    );
    let reflection = reflect(&body, &both);
    let mut found: Vec<_> = (textures(&reflection).iter())
        .map(|texture| (texture.handle.unwrap().shift, texture.texture_type.unwrap().dimension))
        .collect();
    found.sort_by_key(|&(shift, _)| shift);
    assert_eq!(found, [(-16, Dimension::D3), (0, Dimension::D2)]);
}

#[test]
fn an_array_that_nothing_ends_stays_in_the_drivers_table_and_ignores_its_other_slots() {
    let four = Emulator::with(&[(2, 0x20, 1), (2, 0x28, 2), (2, 0x30, 3), (2, 0x38, 4)]);
    let Translation { reflection, dependencies, .. } =
        translate_to(Target::Spirv, &[INDEXED, SAMPLE_2D], &four);
    let array = textures(&reflection)[0];
    assert_eq!((array.offset, array.count), (0x20, 63));
    assert_eq!(reflection.guesses, [Guess::ArrayLength(at(2, 0x20))]);
    assert!(reflection.warnings[0].message.contains("32 handles"));
    let changed = |offset| {
        let mut emulator = four.clone();
        emulator.words.insert((2, offset), VOLUME);
        dependencies.hold_for(&emulator)
    };
    assert_eq!([0x20, 0x0, 0x48, 0x100, 0x200].map(changed), [false, true, true, true, true]);
}

#[test]
fn an_array_ends_at_words_that_are_no_handles() {
    let words = [(2, 0x20, 1), (2, 0x28, 2), (2, 0x30, 3), (2, 0x38, 4), (2, 0x100, 5)];
    let four = Emulator { knows_null: true, ..Emulator::with(&words) };
    for target in [Target::Spirv, Target::Msl] {
        let reflection = translate_to(target, &[INDEXED, SAMPLE_2D], &four).reflection;
        assert_eq!(textures(&reflection)[0].count, 7);
        assert_eq!((reflection.guesses, reflection.warnings), (vec![], vec![]));
    }
}

#[test]
fn a_program_from_memory_has_the_driver_of_the_same_bytes_in_a_file() {
    let file = sasslift::maxwell::assemble(
        ".stage fragment\n.output color0.x\nTEX.LZ R0, R2, RZ, 0x8, 2D, 0x1; EXIT",
    )
    .unwrap();
    let assembled = Shader::parse(&file).unwrap();
    let bytes = [assembled.header.unwrap().as_bytes(), assembled.code].concat();
    for shader in [Shader::parse(&bytes), Shader::from_header_and_code(&bytes)] {
        let reflection = super::translate(&shader.unwrap(), &()).reflection;
        assert_eq!(textures(&reflection)[0].cbuf, 2);
    }
}
