# The C API as the target sasslift::sasslift, static unless BUILD_SHARED_LIBS is on.
#
# Cargo builds a static library. CMake links the shared one from that, so the toolchain, the SONAME
# and the installation follow CMake's rules.
cmake_minimum_required(VERSION 3.21)

file(STRINGS Cargo.toml version REGEX "^version = ")
string(REGEX MATCH "[0-9]+\\.[0-9]+\\.[0-9]+" version "${version}")
project(sasslift VERSION ${version} DESCRIPTION "Translates NVIDIA shader binaries, GLSL and SkSL" LANGUAGES C)

include(GNUInstallDirs)

option(SASSLIFT_INSTALL "Install sasslift, with its CMake and pkg-config files" ${PROJECT_IS_TOP_LEVEL})
set(SASSLIFT_CARGO_PROFILE release CACHE STRING "Cargo's profile, for every CMake configuration")
set(SASSLIFT_CARGO_TARGET_DIR "${PROJECT_BINARY_DIR}/cargo" CACHE PATH "Where Cargo builds")
set(SASSLIFT_RUST_TARGET "" CACHE STRING "Rust's target triple, if it is not the host's")

include(cmake/cargo.cmake)

if(BUILD_SHARED_LIBS)
    include(cmake/shared.cmake)
    set(scope PUBLIC)
else()
    add_library(sasslift INTERFACE)
    target_link_libraries(sasslift INTERFACE
        "$<BUILD_INTERFACE:${archive}>"
        "$<INSTALL_INTERFACE:$<INSTALL_PREFIX>/${CMAKE_INSTALL_LIBDIR}/${archive_name}>"
        ${system_libraries})
    set(scope INTERFACE)
endif()
add_library(sasslift::sasslift ALIAS sasslift)
add_dependencies(sasslift sasslift_cargo)
target_include_directories(sasslift ${scope}
    "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>"
    "$<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>")

if(SASSLIFT_INSTALL)
    include(cmake/install.cmake)
endif()
