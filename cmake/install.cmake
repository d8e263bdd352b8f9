# Installs the library and its header, for find_package and for pkg-config.

include(CMakePackageConfigHelpers)

install(FILES include/sasslift.h TYPE INCLUDE)
install(TARGETS sasslift EXPORT sasslift)
if(BUILD_SHARED_LIBS)
    set(libraries -lsasslift)
else()
    install(FILES "${archive}" TYPE LIB)
    set(libraries "-lsasslift ${system_flags}")
endif()

set(package_folder "${CMAKE_INSTALL_LIBDIR}/cmake/sasslift")
install(EXPORT sasslift NAMESPACE sasslift:: FILE sasslift-config.cmake DESTINATION "${package_folder}")
write_basic_package_version_file(sasslift-config-version.cmake COMPATIBILITY AnyNewerVersion)
install(FILES "${PROJECT_BINARY_DIR}/sasslift-config-version.cmake" DESTINATION "${package_folder}")

# Paths go from the file's own place, so that `cmake --install --prefix` and a moved tree both work.
file(RELATIVE_PATH include_folder "${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig" "${CMAKE_INSTALL_FULL_INCLUDEDIR}")
configure_file(cmake/sasslift.pc.in sasslift.pc @ONLY)
install(FILES "${PROJECT_BINARY_DIR}/sasslift.pc" DESTINATION "${CMAKE_INSTALL_LIBDIR}/pkgconfig")
