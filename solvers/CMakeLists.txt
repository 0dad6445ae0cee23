# For add_subdirectory(): link the target drag::drag.
cmake_minimum_required(VERSION 3.16)
project(drag LANGUAGES C)

file(GLOB sources CONFIGURE_DEPENDS math/*.c model/*.c stable/*.c fit/*.c methods/*.c api/*.c)
if(MSVC) # the methods under study need <tgmath.h>
    list(FILTER sources EXCLUDE REGEX "/methods/[^/]*$|/registry.c$")
endif()

add_library(drag ${sources})
add_library(drag::drag ALIAS drag)
target_include_directories(drag INTERFACE ${CMAKE_CURRENT_SOURCE_DIR})
set_target_properties(drag PROPERTIES C_STANDARD 11 C_VISIBILITY_PRESET hidden
                                      POSITION_INDEPENDENT_CODE ON)

# These follow the parent project's flags, and so undo its fast math for this target alone.
if(MSVC)
    target_compile_options(drag PRIVATE /fp:precise)
else()
    target_compile_options(drag PRIVATE -fno-fast-math -ffp-contract=off -fno-math-errno)
    target_link_libraries(drag PUBLIC m)
endif()
