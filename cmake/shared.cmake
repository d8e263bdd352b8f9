# Links the shared library from `archive`. It exports the header's functions, and nothing of Rust's.

set(header "${PROJECT_SOURCE_DIR}/include/sasslift.h")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${header}")
file(READ "${header}" declarations)
string(REGEX MATCHALL "sasslift_[a-z0-9_]+\\(" functions "${declarations}")
string(REPLACE "(" "" functions "${functions}")

file(CONFIGURE OUTPUT empty.c CONTENT "typedef int a_library_needs_a_source;\n")
add_library(sasslift SHARED "${PROJECT_BINARY_DIR}/empty.c")
target_link_libraries(sasslift PRIVATE "${archive}" ${system_libraries})
# A program works with any later library, so the SONAME stays.
set_target_properties(sasslift PROPERTIES VERSION ${PROJECT_VERSION} SOVERSION 0)

if(WIN32)
    list(JOIN functions "\n" lines)
    file(CONFIGURE OUTPUT sasslift.def CONTENT "EXPORTS\n${lines}\n")
    target_sources(sasslift PRIVATE "${PROJECT_BINARY_DIR}/sasslift.def")
elseif(APPLE)
    list(TRANSFORM functions PREPEND "LINKER:-exported_symbol,_")
    target_link_options(sasslift PRIVATE ${functions} LINKER:-dead_strip)
else()
    file(CONFIGURE OUTPUT sasslift.map CONTENT "{ global: sasslift_*; local: *; };\n")
    list(TRANSFORM functions PREPEND "LINKER:--undefined=")
    target_link_options(sasslift PRIVATE
        ${functions} LINKER:--gc-sections "LINKER:--version-script=${PROJECT_BINARY_DIR}/sasslift.map")
endif()
