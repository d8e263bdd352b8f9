//! The members that names declare.

use crate::backend::text::block::{Member, ROW};
use crate::backend::text::shape::Shape;
use crate::backend::usage::CONSTANT_BUFFER_SIZE;
use crate::ir::Type;
use crate::{Error, Result, container};

/// Whether it is declared as an array or a struct.
pub(super) fn is_compound(member: &container::Member) -> bool {
    member.count.is_some() || member.stride.is_some() || !member.members.is_empty()
}

/// A message about `member`.
pub(super) fn blame(member: &container::Member, fault: &str) -> String {
    format!("the member {:?} in the names {fault}", member.name)
}

/// The scalar, vector or matrix that a GLSL type describes, if `std140` can put it at `offset`.
pub(super) fn plain(glsl_type: Option<&str>, offset: u32) -> Option<Member> {
    let name = glsl_type?;
    let mut sizes = name.bytes().filter(u8::is_ascii_digit).map(|digit| digit - b'0');
    let first = sizes.next().unwrap_or(1);
    let (ty, lanes, columns) = match name.as_bytes().first()? {
        b'm' => (Type::F32, sizes.next().unwrap_or(first), first),
        b'i' => (Type::I32, first, 1),
        b'u' | b'b' => (Type::U32, first, 1),
        _ => (Type::F32, first, 1),
    };
    let member = Member::new(offset, Shape::vector(ty, lanes), columns);
    (offset < CONSTANT_BUFFER_SIZE && offset.is_multiple_of(member.alignment())).then_some(member)
}

/// An array or a struct. A struct's fields are left for later.
pub(super) fn compound(given: &container::Member) -> Result<Member> {
    let require = |holds: bool, fault: &str| match holds {
        true => Ok(()),
        false => Err(Error::invalid(blame(given, fault))),
    };
    let container::Member { offset, glsl_type, count, ref members, .. } = *given;
    require(
        offset.is_multiple_of(ROW),
        "is an array or a struct, so its offset must be a multiple of 16",
    )?;
    require(offset < CONSTANT_BUFFER_SIZE, "starts past the end of a constant buffer")?;
    require(count != Some(0), "has a `count` of 0")?;
    require(glsl_type.is_none() || members.is_empty(), "has both a `glsl_type` and `members`")?;
    require(glsl_type.is_none() || count.is_some(), "has a `stride` but no `count`")?;
    let element = plain(glsl_type, offset);
    let mut size = element.map_or(0, |element| element.end() - offset);
    for field in members {
        let is_struct = is_compound(field) && field.glsl_type.is_none();
        require(!is_struct, "has a struct inside it: list that one's members in its place")?;
        let typed = if is_compound(field) {
            Some(compound(field)?)
        } else {
            plain(field.glsl_type, field.offset)
        };
        size =
            size.max(typed.map_or(field.offset.min(CONSTANT_BUFFER_SIZE) + 4, |typed| typed.end()));
    }
    let (least, stride) =
        (size.next_multiple_of(ROW), given.stride.unwrap_or(size.next_multiple_of(ROW)));
    require(stride > 0, "needs a `glsl_type`, `members` or a `stride`")?;
    require(
        stride.is_multiple_of(ROW) && stride >= least,
        "needs a `stride` that holds an element, and is a multiple of 16",
    )?;
    require(
        element.is_none() || stride == least,
        "has a `stride` that `std140` does not give its type",
    )?;
    let end = u64::from(offset) + u64::from(stride) * u64::from(count.unwrap_or(1));
    require(end <= CONSTANT_BUFFER_SIZE.into(), "ends past the end of a constant buffer")?;
    let element = element.unwrap_or(Member::new(offset, Shape::vector(Type::F32, 4), 1));
    Ok(Member { count: count.unwrap_or(0), stride, ..element })
}

/// `lights`, for the `lights[0].color` that a container has.
pub(super) fn array_name(name: &str) -> &str {
    name.split('[').next().unwrap_or(name)
}

/// `color`, for the same.
pub(super) fn field_name(name: &str) -> Option<&str> {
    Some(name.split_once("].")?.1)
}
