cmake_minimum_required(VERSION 3.18)

file(STRINGS php_gcignore.h version_line REGEX "PHP_GCIGNORE_VERSION")
string(REGEX MATCH "[0-9]+\\.[0-9]+\\.[0-9]+" version "${version_line}")
project(gcignore VERSION ${version} LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 17)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_VISIBILITY_PRESET hidden)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE RelWithDebInfo CACHE STRING "Build type" FORCE)
endif()

option(GCIGNORE_UNTESTED_PHP "Build for a PHP that is newer than the supported ones" OFF)
option(GCIGNORE_UNITY "Compile each folder of src as one file, which is faster from scratch" OFF)

find_program(PHP_CONFIG php-config REQUIRED DOC "php-config of the PHP to build for")
function(php_config variable option)
  execute_process(COMMAND ${PHP_CONFIG} ${option} OUTPUT_VARIABLE value OUTPUT_STRIP_TRAILING_WHITESPACE)
  set(${variable} "${value}" PARENT_SCOPE)
endfunction()
php_config(PHP_EXTENSION_DIR --extension-dir)
php_config(PHP_INCLUDE_DIR --include-dir)
php_config(PHP_INCLUDES --includes)
php_config(PHP_PREFIX --prefix)
# Tells the scripts which PHP a build directory is for.
file(CREATE_LINK ${PHP_CONFIG} ${PROJECT_BINARY_DIR}/php-config SYMBOLIC)

add_compile_options(-Wall -Wextra)
# Clang also warns of the parameters that PHP's macros declare.
add_compile_options($<$<CXX_COMPILER_ID:Clang,AppleClang>:-Wno-unused-parameter>)

add_library(php_headers INTERFACE)
target_include_directories(php_headers SYSTEM INTERFACE
  ${PHP_INCLUDE_DIR} ${PHP_INCLUDE_DIR}/main ${PHP_INCLUDE_DIR}/TSRM ${PHP_INCLUDE_DIR}/Zend)
# On 32 bits Debian's PHP has large file support, which changes the layout of streams and of the SAPI's globals.
separate_arguments(php_definitions UNIX_COMMAND "${PHP_INCLUDES}")
list(FILTER php_definitions INCLUDE REGEX "^-D")
target_compile_definitions(php_headers INTERFACE ${php_definitions} ZEND_ENABLE_STATIC_TSRMLS_CACHE=1
  $<$<BOOL:${GCIGNORE_UNTESTED_PHP}>:GCIGNORE_UNTESTED_PHP=1>)

add_library(gcignore_core STATIC
  src/analysis/dominators.cpp
  src/analysis/fates.cpp
  src/analysis/path_tree.cpp
  src/analysis/plan.cpp
  src/analysis/scan.cpp
  src/heap/sticky_marks.cpp
  src/pacer/account.cpp
  src/pacer/full_cycle.cpp
  src/pacer/goals.cpp
  src/pacer/nursery.cpp
  src/pacer/pacer.cpp
  src/report/advice.cpp
  src/report/causes.cpp
  src/report/json.cpp
  src/report/profile.cpp
  src/report/report.cpp
  src/support/destination.cpp
  src/support/text.cpp
  src/system/container.cpp
  src/system/file_stamp.cpp
  src/system/identity.cpp
  src/system/outlet.cpp
  src/system/pages.cpp
  src/system/private_file.cpp
  src/system/process.cpp
)
target_include_directories(gcignore_core PUBLIC include)

add_library(gcignore_parts OBJECT
  src/analysis/analysis.cpp
  src/analysis/array_list.cpp
  src/analysis/garbage.cpp
  src/analysis/heap_map.cpp
  src/analysis/holders.cpp
  src/analysis/links.cpp
  src/analysis/names.cpp
  src/analysis/paths.cpp
  src/analysis/roots.cpp
  src/api/analyze.cpp
  src/api/freezing.cpp
  src/api/functions.cpp
  src/api/hooks.cpp
  src/api/ignoring.cpp
  src/api/status.cpp
  src/api/write_snapshot.cpp
  src/collect/big_arrays.cpp
  src/collect/census.cpp
  src/collect/collector.cpp
  src/collect/exact.cpp
  src/collect/freezing.cpp
  src/collect/full_collection.cpp
  src/collect/pins.cpp
  src/collect/sentinel.cpp
  src/heap/access_path.cpp
  src/heap/array_search.cpp
  src/heap/pre_mark.cpp
  src/heap/reader.cpp
  src/heap/trace.cpp
  src/hiding/admission.cpp
  src/hiding/hider.cpp
  src/hiding/shared_buffers.cpp
  src/hiding/sharing.cpp
  src/hiding/tables.cpp
  src/module.cpp
  src/report/alarm.cpp
  src/report/channel.cpp
  src/report/log.cpp
  src/report/monitor.cpp
  src/report/reporting.cpp
  src/report/sites.cpp
  src/report/snapshot.cpp
  src/report/survey.cpp
  src/report/trigger_file.cpp
  src/schedule/clocks.cpp
  src/schedule/executor.cpp
  src/schedule/gauges.cpp
  src/schedule/overdraft.cpp
  src/schedule/overflows.cpp
  src/schedule/scheduler.cpp
  src/schedule/script_calls.cpp
  src/zend/allocator.cpp
  src/zend/autoloaders.cpp
  src/zend/code.cpp
  src/zend/destructors.cpp
  src/zend/frames.cpp
  src/zend/guards.cpp
  src/zend/interrupts.cpp
  src/zend/padding.cpp
  src/zend/polls.cpp
  src/zend/safe_points.cpp
  src/zend/sizes.cpp
  src/zend/text.cpp
  src/zend/unfinished.cpp
  src/zend/variables.cpp
  src/zend/wrapping.cpp
)
target_compile_definitions(gcignore_parts PUBLIC COMPILE_DL_GCIGNORE=1)
target_link_libraries(gcignore_parts PUBLIC gcignore_core php_headers)
target_precompile_headers(gcignore_parts PRIVATE include/gcignore/zend/php.h <algorithm> <array> <chrono> <functional>
  <memory> <optional> <string> <vector>)

# The module that users install and the one that the tests load differ only in their list of settings.
function(add_gcignore_module name)
  add_library(${name} MODULE ${PROJECT_SOURCE_DIR}/src/api/settings.cpp)
  target_link_libraries(${name} PRIVATE gcignore_parts)
  set_target_properties(${name} PROPERTIES OUTPUT_NAME gcignore PREFIX "" SUFFIX ".so")
  if(APPLE)
    target_link_options(${name} PRIVATE -undefined dynamic_lookup LINKER:-exported_symbol,_get_module)
  else()
    target_link_options(${name} PRIVATE LINKER:--version-script=${PROJECT_SOURCE_DIR}/gcignore.map)
  endif()
endfunction()
add_gcignore_module(gcignore)
install(TARGETS gcignore DESTINATION ${PHP_EXTENSION_DIR})

foreach(target gcignore_core gcignore_parts)
  set_target_properties(${target} PROPERTIES UNITY_BUILD ${GCIGNORE_UNITY} UNITY_BUILD_MODE GROUP)
  get_target_property(sources ${target} SOURCES)
  foreach(source ${sources})
    if(source MATCHES "^src/([^/]+)/")
      set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${CMAKE_MATCH_1})
    endif()
  endforeach()
endforeach()

include(CTest)
add_subdirectory(tests)
