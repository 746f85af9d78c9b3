find_package(GTest REQUIRED)
file(GLOB unit_sources CONFIGURE_DEPENDS unit/*.cpp)
add_executable(unit_tests ${unit_sources})
target_link_libraries(unit_tests PRIVATE gcignore_core GTest::gtest_main)
# GoogleTest's templates take several times longer to optimise than the tests take to run.
target_compile_options(unit_tests PRIVATE -O0 -g1)
target_precompile_headers(unit_tests PRIVATE <gtest/gtest.h>)

add_test(NAME unit COMMAND unit_tests)
add_test(NAME phpt COMMAND ${PROJECT_SOURCE_DIR}/scripts/phpt ${PROJECT_BINARY_DIR})

# Built on request, for a PHP that suits them.
add_library(harness MODULE EXCLUDE_FROM_ALL harness/harness.cpp)
target_link_libraries(harness PRIVATE php_headers)
target_compile_options(harness PRIVATE -O2)
set_target_properties(harness PROPERTIES PREFIX "")

find_package(Threads REQUIRED)
add_executable(threads EXCLUDE_FROM_ALL threads/threads.cpp)
target_link_directories(threads PRIVATE ${PHP_PREFIX}/lib)
target_link_libraries(threads PRIVATE php_headers php Threads::Threads)
