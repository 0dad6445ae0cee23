# libdrag, for add_subdirectory(), FetchContent or find_package(drag): link the target drag::drag.
cmake_minimum_required(VERSION 4.4)

file(STRINGS drag.h version_line REGEX "define DRAG_VERSION ")
string(REGEX MATCH "[0-9.]+" version "${version_line}")
project(drag VERSION ${version} LANGUAGES C)
option(DRAG_INSTALL "Install libdrag and its CMake package" ${PROJECT_IS_TOP_LEVEL})

file(GLOB headers CONFIGURE_DEPENDS *.h)
file(GLOB sources CONFIGURE_DEPENDS math/*.c model/*.c stable/*.c fit/*.c methods/*.c api/*.c)
if(MSVC) # the methods under study need <tgmath.h>
    list(FILTER sources EXCLUDE REGEX "/methods/[^/]*$|/registry.c$")
endif()

add_library(drag ${sources})
add_library(drag::drag ALIAS drag)
target_sources(drag PUBLIC FILE_SET HEADERS FILES ${headers})
# Callers hold drag_world by value, so the minor version is part of the binary interface.
set_target_properties(drag PROPERTIES C_STANDARD 11 C_VISIBILITY_PRESET hidden
                                      POSITION_INDEPENDENT_CODE ON DEFINE_SYMBOL DRAG_BUILD_DLL
                                      SOVERSION ${PROJECT_VERSION_MAJOR}.${PROJECT_VERSION_MINOR})
if(MINGW AND BUILD_SHARED_LIBS) # drag.dll, which is the name that the C# binding loads
    set_target_properties(drag PROPERTIES PREFIX "")
endif()

# These follow the parent project's flags, and so undo its fast math for this target alone.
if(MSVC)
    target_compile_options(drag PRIVATE /fp:precise)
else()
    target_compile_options(drag PRIVATE -fno-fast-math -ffp-contract=off -fno-math-errno)
    # GCC 16.2's backprop pass miscompiles a number that is only squared.
    target_compile_options(drag PRIVATE $<$<C_COMPILER_ID:GNU>:-fno-ssa-backprop>)
    target_link_libraries(drag PUBLIC m)
endif()

if(DRAG_INSTALL)
    include(GNUInstallDirs)
    include(CMakePackageConfigHelpers)
    set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/drag)
    write_basic_package_version_file(drag-config-version.cmake COMPATIBILITY SameMinorVersion)
    install(TARGETS drag EXPORT drag FILE_SET HEADERS)
    install(EXPORT drag NAMESPACE drag:: FILE drag-config.cmake DESTINATION ${package_folder})
    install(FILES ${PROJECT_BINARY_DIR}/drag-config-version.cmake DESTINATION ${package_folder})
endif()
