# Adds the target sasslift_cargo, which builds `archive`. Sets `system_libraries` to what that needs.

find_program(SASSLIFT_CARGO cargo HINTS "$ENV{HOME}/.cargo/bin" REQUIRED NO_CMAKE_FIND_ROOT_PATH)
find_program(SASSLIFT_RUSTC rustc HINTS "$ENV{HOME}/.cargo/bin" REQUIRED NO_CMAKE_FIND_ROOT_PATH)

if(SASSLIFT_RUST_TARGET)
    set(rust_target --target ${SASSLIFT_RUST_TARGET})
elseif(CMAKE_CROSSCOMPILING)
    message(FATAL_ERROR "To cross-compile, set SASSLIFT_RUST_TARGET to a triple such as aarch64-linux-android.")
else()
    set(rust_target "")
endif()

# Only Rust's standard library needs any, so an empty crate tells them before the real one is built.
file(TOUCH "${PROJECT_BINARY_DIR}/empty.rs")
execute_process(
    COMMAND "${SASSLIFT_RUSTC}" empty.rs ${rust_target} --crate-type staticlib --color never
        --print native-static-libs -o empty.lib
    WORKING_DIRECTORY "${PROJECT_BINARY_DIR}"
    ERROR_VARIABLE notes)
file(REMOVE "${PROJECT_BINARY_DIR}/empty.lib")
if(NOT notes MATCHES "native-static-libs: ([^\r\n]*)")
    message(FATAL_ERROR "rustc cannot build a static library:\n${notes}")
endif()
# MSVC's choice of a C runtime is CMake's to make.
string(REGEX REPLACE " /defaultlib:[a-z]+" "" system_flags "${CMAKE_MATCH_1}")
string(REPLACE " " ";" system_libraries "${system_flags}")

string(REGEX REPLACE "^dev$" debug profile_folder "${SASSLIFT_CARGO_PROFILE}")
set(archive_name "${CMAKE_STATIC_LIBRARY_PREFIX}sasslift${CMAKE_STATIC_LIBRARY_SUFFIX}")
cmake_path(APPEND SASSLIFT_CARGO_TARGET_DIR ${SASSLIFT_RUST_TARGET} "${profile_folder}" "${archive_name}"
    OUTPUT_VARIABLE archive)

# It always runs, since only Cargo knows what is out of date.
add_custom_target(sasslift_cargo ALL
    COMMAND "${SASSLIFT_CARGO}" rustc --locked --lib --no-default-features --features capi
        --crate-type staticlib --profile "${SASSLIFT_CARGO_PROFILE}" ${rust_target}
        --target-dir "${SASSLIFT_CARGO_TARGET_DIR}"
    WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}"
    BYPRODUCTS "${archive}"
    USES_TERMINAL VERBATIM)
