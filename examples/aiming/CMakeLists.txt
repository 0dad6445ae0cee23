cmake_minimum_required(VERSION 4.4)
project(turret LANGUAGES C)

add_subdirectory(../../solvers drag)
add_executable(turret turret.c)
target_link_libraries(turret PRIVATE drag::drag)
