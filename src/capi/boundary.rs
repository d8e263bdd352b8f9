//! Errors, panics, buffers and sized structs, as they cross to and from C.

use std::ffi::{CStr, CString, c_char};
use std::mem::MaybeUninit;
use std::panic::{self, AssertUnwindSafe};
use std::{ptr, slice};

use super::enums::Mirrored;
use crate::{Error, ErrorKind, Result};

/// Why a call failed.
pub struct SassliftError {
    error: Error,
    text: CString,
}

/// The message, with the address and the instruction if one is at fault. It lives as long as `error`.
#[unsafe(no_mangle)]
pub extern "C" fn sasslift_error_message(error: Option<&SassliftError>) -> *const c_char {
    error.map_or(ptr::null(), |error| error.text.as_ptr())
}

/// A `SassliftErrorKind`.
#[unsafe(no_mangle)]
pub extern "C" fn sasslift_error_kind(error: Option<&SassliftError>) -> u32 {
    error.map_or(0, |error| error.error.kind().to_c())
}

/// The address of the instruction at fault, or -1.
#[unsafe(no_mangle)]
pub extern "C" fn sasslift_error_address(error: Option<&SassliftError>) -> i64 {
    error.and_then(|error| error.error.address()).map_or(-1, i64::from)
}

/// Frees an error.
#[unsafe(no_mangle)]
pub extern "C" fn sasslift_error_free(error: Option<Box<SassliftError>>) {
    drop(error);
}

pub(super) fn c_string(text: impl Into<String>) -> CString {
    let mut bytes: Vec<u8> = text.into().into_bytes();
    bytes.retain(|&byte| byte != 0);
    CString::new(bytes).unwrap_or_default()
}

/// Runs the body of a function that can fail. A panic becomes an error.
pub(super) fn guard(body: impl FnOnce() -> Result<()>) -> Option<Box<SassliftError>> {
    let error = match panic::catch_unwind(AssertUnwindSafe(body)) {
        Ok(result) => result.err()?,
        Err(payload) => {
            let cause =
                payload.downcast_ref().map(String::as_str).or(payload.downcast_ref().copied());
            Error::new(
                ErrorKind::Internal,
                format!("internal error: {}", cause.unwrap_or("a panic")),
            )
        }
    };
    Some(Box::new(SassliftError { text: c_string(error.to_string()), error }))
}

/// The caller broke a rule of the API.
pub(super) fn misuse(message: impl Into<String>) -> Error {
    Error::new(ErrorKind::Environment, message)
}

pub(super) fn required<T>(argument: Option<T>, name: &str) -> Result<T> {
    argument.ok_or_else(|| misuse(format!("`{name}` is NULL")))
}

pub(super) fn item<T>(list: &[T], index: usize) -> Result<&T> {
    list.get(index).ok_or_else(|| misuse(format!("there is no item {index}")))
}

/// Stores what `make` gives where `result` points, or `nothing` if it fails.
pub(super) unsafe fn return_value<T>(
    result: *mut T,
    nothing: T,
    make: impl FnOnce() -> Result<T>,
) -> Option<Box<SassliftError>> {
    guard(|| {
        let result = required(ptr::NonNull::new(result), "result")?;
        // SAFETY: the caller vouches for a pointer that is not null.
        let store = |value: T| unsafe { result.write(value) };
        store(nothing);
        store(make()?);
        Ok(())
    })
}

/// Stores a new handle where `result` points, or NULL if `make` fails.
pub(super) unsafe fn return_handle<T>(
    result: *mut *mut T,
    make: impl FnOnce() -> Result<T>,
) -> Option<Box<SassliftError>> {
    unsafe { return_value(result, ptr::null_mut(), || Ok(Box::into_raw(Box::new(make()?)))) }
}

pub(super) unsafe fn buffer<'a, T>(start: *const T, count: usize, name: &str) -> Result<&'a [T]> {
    if count == 0 {
        return Ok(&[]);
    }
    required((!start.is_null()).then_some(()), name)?;
    // SAFETY: the caller vouches for `count` elements.
    Ok(unsafe { slice::from_raw_parts(start, count) })
}

pub(super) unsafe fn string<'a>(start: *const c_char, name: &str) -> Result<&'a str> {
    required((!start.is_null()).then_some(()), name)?;
    // SAFETY: the caller vouches for a terminated string.
    unsafe { CStr::from_ptr(start) }.to_str().map_err(|_| misuse(format!("`{name}` is not UTF-8")))
}

/// A struct that starts with its size as a `u32`, and that may grow at its end.
///
/// # Safety
///
/// All zeros must be a valid value, and it must end without padding, so that growth changes its size.
pub(super) unsafe trait Extensible: Copy {
    /// Its size in the first release. When the struct grows, this becomes the first new field's offset.
    const FIRST_SIZE: usize = size_of::<Self>();

    fn zeroed() -> Self {
        // SAFETY: the trait promises that zeros are valid.
        unsafe { MaybeUninit::zeroed().assume_init() }
    }
}

unsafe fn stored_size<T: Extensible>(theirs: *const T, name: &str) -> Result<usize> {
    // SAFETY: the struct starts with its size.
    let size = *required(unsafe { theirs.cast::<u32>().as_ref() }, name)? as usize;
    if size < T::FIRST_SIZE {
        return Err(misuse(format!("`{name}->size` must be the struct's sizeof, not {size}")));
    }
    Ok(size)
}

/// Reads the caller's struct, which may come from an older or a newer header.
pub(super) unsafe fn read_sized<T: Extensible>(theirs: *const T, name: &str) -> Result<T> {
    // SAFETY: the caller vouches for as many bytes as the struct says that it has.
    unsafe {
        let size = stored_size(theirs, name)?;
        let shared = size.min(size_of::<T>());
        let newer = slice::from_raw_parts(theirs.cast::<u8>().add(shared), size - shared);
        if newer.iter().any(|&byte| byte != 0) {
            return Err(Error::unsupported(format!(
                "`{name}` sets a field that this release lacks"
            )));
        }
        let mut ours = T::zeroed();
        ptr::copy_nonoverlapping(theirs.cast::<u8>(), (&raw mut ours).cast(), shared);
        Ok(ours)
    }
}

/// Fills in the caller's struct, and leaves its size alone. Fields from a newer header become zero.
pub(super) unsafe fn write_sized<T: Extensible>(theirs: *mut T, name: &str, ours: T) -> Result<()> {
    // SAFETY: the caller vouches for as many bytes as the struct says that it has.
    unsafe {
        let size = stored_size(theirs, name)?;
        theirs.cast::<u8>().write_bytes(0, size);
        ptr::copy_nonoverlapping(
            (&raw const ours).cast::<u8>(),
            theirs.cast(),
            size.min(size_of::<T>()),
        );
        theirs.cast::<u32>().write(size as u32);
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A struct that has grown by one field since its first release.
    #[derive(Clone, Copy, Debug, PartialEq)]
    #[repr(C)]
    struct Grown([u32; 3]);

    unsafe impl Extensible for Grown {
        const FIRST_SIZE: usize = 8;
    }

    fn read(words: &[u32]) -> Result<Grown> {
        unsafe { read_sized(words.as_ptr().cast(), "it") }
    }

    #[test]
    fn structs_of_older_and_newer_headers_are_read() {
        assert_eq!(read(&[8, 1, 99]), Ok(Grown([8, 1, 0])));
        assert_eq!(read(&[16, 1, 2, 0]), Ok(Grown([16, 1, 2])));
        assert_eq!(read(&[16, 1, 2, 3]).unwrap_err().kind(), ErrorKind::Unsupported);
        assert!(read(&[0, 1, 2]).unwrap_err().message().contains("it->size"));
    }

    #[test]
    fn structs_are_written_up_to_their_size() {
        for (mut words, expected) in [([8, 9, 9, 9], [8, 1, 9, 9]), ([16, 9, 9, 9], [16, 1, 2, 0])]
        {
            let words = &mut words;
            unsafe { write_sized(words.as_mut_ptr().cast(), "it", Grown([0, 1, 2])) }.unwrap();
            assert_eq!(*words, expected);
        }
    }

    #[test]
    fn a_panic_becomes_an_error() {
        let error = guard(|| panic!("index {} is out of range", 3)).unwrap();
        assert_eq!(error.error.kind(), ErrorKind::Internal);
        assert_eq!(error.text.to_str(), Ok("internal error: index 3 is out of range"));
    }
}
