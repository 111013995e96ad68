# cmake -S examples/cpp -B build/example -DCMAKE_PREFIX_PATH=<where Halftwist is installed>
cmake_minimum_required(VERSION 3.25)
project(robot LANGUAGES CXX)

find_package(halftwist 0.1 REQUIRED)
add_executable(robot robot.cpp)
target_link_libraries(robot PRIVATE halftwist::core)
