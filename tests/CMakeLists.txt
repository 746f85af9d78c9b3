if(BUILD_TESTING)
  find_package(GTest REQUIRED)
  file(GLOB unit_sources CONFIGURE_DEPENDS unit/*.cpp)
  add_executable(unit_tests ${unit_sources})
  target_link_libraries(unit_tests PRIVATE gcignore_core GTest::gtest_main)
  # GoogleTest's templates take several times longer to optimise than the tests take to run.
  target_compile_options(unit_tests PRIVATE -O0 -g1)
  target_precompile_headers(unit_tests PRIVATE <gtest/gtest.h>)
  set_target_properties(unit_tests PROPERTIES UNITY_BUILD ${GCIGNORE_UNITY})

  add_test(NAME unit COMMAND unit_tests)
  add_test(NAME phpt COMMAND ${PROJECT_SOURCE_DIR}/scripts/phpt ${PROJECT_BINARY_DIR})
endif()

add_gcignore_module(gcignore_for_tests)
target_compile_definitions(gcignore_for_tests PRIVATE GCIGNORE_TESTING=1)

# Built on request, for a PHP that suits them.
function(add_test_module name)
  add_library(${name} MODULE EXCLUDE_FROM_ALL ${ARGN})
  target_link_libraries(${name} PRIVATE php_headers)
  set_target_properties(${name} PROPERTIES PREFIX "" UNITY_BUILD ON)
  # Debian's PHP aborts at exit if two modules have brought LLVM's unwinder.
  set(gnu_library $<$<AND:$<PLATFORM_ID:Linux>,$<CXX_COMPILER_ID:Clang>>:-stdlib=libstdc++>)
  target_compile_options(${name} PRIVATE ${gnu_library})
  target_link_options(${name} PRIVATE ${gnu_library})
endfunction()
add_test_module(harness harness/harness.cpp)
add_test_module(forcing forcing/forcing.cpp)
add_test_module(standins standins/standins.cpp standins/coroutines.cpp standins/interrupts.cpp
                standins/profiler.cpp standins/handlers.cpp)
add_test_module(ds standins/ds.cpp)
# These two run at every opcode.
target_compile_options(harness PRIVATE -O2)
target_compile_options(forcing PRIVATE -O2 -fno-sanitize=all)

find_package(Threads REQUIRED)
add_executable(threads EXCLUDE_FROM_ALL threads/threads.cpp threads/courier.cpp)
set_target_properties(threads PROPERTIES UNITY_BUILD ON)
target_link_directories(threads PRIVATE ${PHP_PREFIX}/lib)
target_link_libraries(threads PRIVATE php_headers php Threads::Threads)
