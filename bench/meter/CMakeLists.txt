cmake_minimum_required(VERSION 3.18)
project(meter LANGUAGES CXX)

set(CMAKE_BUILD_TYPE Release)
find_program(PHP_CONFIG php-config REQUIRED DOC "php-config of the PHP to build for")
execute_process(COMMAND ${PHP_CONFIG} --include-dir OUTPUT_VARIABLE php OUTPUT_STRIP_TRAILING_WHITESPACE)

add_library(meter MODULE meter.cpp marks.cpp)
target_compile_features(meter PRIVATE cxx_std_17)
target_include_directories(meter SYSTEM PRIVATE ${php} ${php}/main ${php}/TSRM ${php}/Zend)
set_target_properties(meter PROPERTIES PREFIX "" SUFFIX ".so")
