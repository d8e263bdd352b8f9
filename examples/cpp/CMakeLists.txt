# Builds against an installed sasslift, or with -DSASSLIFT_SOURCE=FOLDER against a clone.
cmake_minimum_required(VERSION 3.21)
project(pipeline_cache LANGUAGES CXX)

if(SASSLIFT_SOURCE)
    add_subdirectory("${SASSLIFT_SOURCE}" sasslift)
else()
    find_package(sasslift 0.1 REQUIRED)
endif()

add_executable(pipeline_cache pipeline_cache.cpp)
target_compile_features(pipeline_cache PRIVATE cxx_std_17)
target_link_libraries(pipeline_cache PRIVATE sasslift::sasslift)
