use super::{accepted, refused};
use crate::source::tree::{Colors, DriverName, Field, Rate, Site};

const TEXTURE: &str = "uniform sampler2D t;";

#[test]
fn each_form_reaches_the_tree() {
    let text = "#pragma sasslift driver nvn // a comment\r
        #pragma sasslift at c17
        uniform A { float a; };
        uniform sampler2D plain;
        #pragma sasslift at c1[4] >> 16 & 0xff | c2 [0xfffc] << 20 | 0x100000
        uniform sampler2D t[2];
        #if 0
        #pragma sasslift at nowhere
        #endif
        #pragma sasslift at a[0x300]
        layout(location = 14) in vec2 uv;
        #pragma other at what
        void main() {
            #pragma sasslift per_sample
        }
        #pragma sasslift no_color";
    let said = accepted("frag", text).pragmas;
    let settings = (Some(DriverName::Nvn), Some(Colors::None), Some(Rate::PerSample));
    assert_eq!((said.driver, said.colors, said.rate), settings);
    let first = Field { cbuf: 1, offset: 4, shift: -16, mask: 0xff };
    let second = Some(Field { cbuf: 2, offset: 0xfffc, shift: 20, mask: u32::MAX });
    let handle = Site::Words { first, second, literal: 1 << 20 };
    let placed: Vec<_> = said.placements.iter().map(|it| (it.global.0, it.site)).collect();
    assert_eq!(placed, [(0, Site::Buffer(17)), (2, handle), (3, Site::Attribute(0x300))]);
}

#[test]
fn a_mistake_is_reported_at_its_line() {
    for (pragma, declaration, says) in [
        ("", "", "expected a pragma's name before the end"),
        ("drivr nvn", "", "no pragma `drivr`"),
        ("driver vulkan", "", "expected `deko3d` or `nvn`"),
        ("driver nvn nvn", "", "expected the end of the line"),
        ("at", TEXTURE, "expected a place"),
        ("at c999[0]", TEXTURE, "expected a place"),
        ("at c4[2]", TEXTURE, "a multiple of 4"),
        ("at c4[0x10000]", TEXTURE, "a multiple of 4"),
        ("at c4[4.0]", TEXTURE, "a multiple of 4"),
        ("at c4[4", TEXTURE, "expected `]`"),
        ("at c4[4] << 32", TEXTURE, "a shift from 0 to 31"),
        ("at c4[4] & 0x100000000", TEXTURE, "a mask of 32 bits"),
        ("at c4[4] | c4[8] | c4[12]", TEXTURE, "fixed bits"),
        ("at c4", TEXTURE, "a handle is at a word"),
        ("at c4[0]", "uniform A { float a; };", "a uniform block is at a buffer"),
        ("at c4[0] & 1", "buffer A { float a; };", "one whole word"),
        ("at c4", "in vec2 uv;", "at an attribute"),
        ("at a[0x300]", "out vec4 color;", "must stand just before"),
        ("at c4[0]", "uniform sampler2D t, u;", "must stand just before"),
        ("at c4[0]", "uniform float loose;", "must stand just before"),
        ("at c4[0]", "", "must stand just before"),
    ] {
        let text = format!("\n#pragma sasslift {pragma}\n{declaration}\nvoid main() {{}}");
        assert_eq!(refused("frag", &text, says).location.line, 2, "{pragma}");
    }
    for (stage, text, says) in [
        ("frag", "void main() {}\n#pragma sasslift at c4", "must stand just before"),
        ("frag", "uniform A {\n#pragma sasslift at c4\nfloat a; };", "must stand just before"),
        ("frag", "#pragma sasslift per_pixel\n#pragma sasslift per_sample\n;", "contradicts"),
        (
            "frag",
            "#pragma sasslift at c4\n#pragma sasslift at c5\nuniform A { int a; };",
            "already",
        ),
        ("vert", "\n#pragma sasslift one_color\nvoid main() {}", "only a fragment shader"),
        ("frag", "#pragma sasslift no_color\nout vec4 color;", "leaves this output no target"),
        ("frag", "#pragma sasslift one_color\nout vec4 color[2];", "leaves this output no target"),
    ] {
        assert_eq!(refused(stage, text, says).location.line, 2, "{text}");
    }
}
