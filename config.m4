PHP_ARG_ENABLE([gcignore],
  [whether to enable gcignore],
  [AS_HELP_STRING([--enable-gcignore], [Enable gcignore, which hides objects from the cycle collector])],
  [no])

PHP_ARG_ENABLE([gcignore-untested-php],
  [whether to build gcignore for an untested PHP],
  [AS_HELP_STRING([--enable-gcignore-untested-php],
    [Build gcignore for a PHP that is newer than the supported ones; run the tests before use])],
  [no],
  [no])

if test "$PHP_GCIGNORE" != "no"; then
  if test "$PHP_GCIGNORE_UNTESTED_PHP" != "no"; then
    gcignore_untested=-DGCIGNORE_UNTESTED_PHP=1
  fi

  PHP_REQUIRE_CXX()
  PHP_CXX_COMPILE_STDCXX([17], [mandatory], [PHP_GCIGNORE_STDCXX])

  gcignore_sources="
    src/api/analyze.cpp
    src/api/freezing.cpp
    src/api/functions.cpp
    src/api/ignoring.cpp
    src/api/settings.cpp
    src/api/status.cpp
    src/core/backstops.cpp
    src/core/fates.cpp
    src/core/plan.cpp
    src/core/policy.cpp
    src/core/profile.cpp
    src/core/report.cpp
    src/core/scan.cpp
    src/core/text.cpp
    src/engine/admission.cpp
    src/engine/analysis.cpp
    src/engine/automatic.cpp
    src/engine/changing.cpp
    src/engine/children.cpp
    src/engine/collections.cpp
    src/engine/collector.cpp
    src/engine/frames.cpp
    src/engine/freezing.cpp
    src/engine/held_arrays.cpp
    src/engine/hiding.cpp
    src/engine/paths.cpp
    src/engine/pins.cpp
    src/engine/reporting.cpp
    src/engine/snapshot.cpp
    src/engine/tables.cpp
    src/engine/trace.cpp
    src/engine/variables.cpp
    src/module.cpp
    "

  PHP_NEW_EXTENSION([gcignore], m4_normalize([$gcignore_sources]), [$ext_shared], [],
    [-I@ext_srcdir@/include $PHP_GCIGNORE_STDCXX $gcignore_untested -fvisibility=hidden -DZEND_ENABLE_STATIC_TSRMLS_CACHE=1], [cxx])
  for gcignore_source in $gcignore_sources; do
    PHP_ADD_BUILD_DIR([$ext_builddir/$(dirname $gcignore_source)])
  done
  PHP_ADD_EXTENSION_DEP([gcignore], [spl])

  AS_CASE([$host_os],
    [darwin*], [GCIGNORE_SHARED_LIBADD="-Wl,-exported_symbol,_get_module"],
    [linux*|freebsd*], [GCIGNORE_SHARED_LIBADD="-Wl,--version-script=$ext_srcdir/gcignore.map"])
  PHP_SUBST([GCIGNORE_SHARED_LIBADD])
fi
