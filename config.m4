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

PHP_ARG_ENABLE([gcignore-testing],
  [whether to give gcignore the settings for its tests],
  [AS_HELP_STRING([--enable-gcignore-testing], [Add the settings that "make test" needs; not for production])],
  [no],
  [no])

if test "$PHP_GCIGNORE" != "no"; then
  if test "$PHP_GCIGNORE_UNTESTED_PHP" != "no"; then
    gcignore_defines=-DGCIGNORE_UNTESTED_PHP=1
  fi
  if test "$PHP_GCIGNORE_TESTING" != "no"; then
    gcignore_defines="$gcignore_defines -DGCIGNORE_TESTING=1"
  fi

  PHP_REQUIRE_CXX()
  PHP_CXX_COMPILE_STDCXX([17], [mandatory], [PHP_GCIGNORE_STDCXX])

  gcignore_sources="
    src/analysis/analysis.cpp
    src/analysis/array_list.cpp
    src/analysis/dominators.cpp
    src/analysis/fates.cpp
    src/analysis/garbage.cpp
    src/analysis/heap_map.cpp
    src/analysis/holders.cpp
    src/analysis/links.cpp
    src/analysis/names.cpp
    src/analysis/path_tree.cpp
    src/analysis/paths.cpp
    src/analysis/plan.cpp
    src/analysis/roots.cpp
    src/analysis/scan.cpp
    src/api/analyze.cpp
    src/api/freezing.cpp
    src/api/functions.cpp
    src/api/hooks.cpp
    src/api/ignoring.cpp
    src/api/settings.cpp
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
    src/heap/sticky_marks.cpp
    src/heap/trace.cpp
    src/hiding/admission.cpp
    src/hiding/hider.cpp
    src/hiding/shared_buffers.cpp
    src/hiding/sharing.cpp
    src/hiding/tables.cpp
    src/module.cpp
    src/pacer/account.cpp
    src/pacer/full_cycle.cpp
    src/pacer/goals.cpp
    src/pacer/nursery.cpp
    src/pacer/pacer.cpp
    src/report/advice.cpp
    src/report/alarm.cpp
    src/report/causes.cpp
    src/report/channel.cpp
    src/report/json.cpp
    src/report/log.cpp
    src/report/monitor.cpp
    src/report/profile.cpp
    src/report/report.cpp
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
    src/support/destination.cpp
    src/support/text.cpp
    src/system/container.cpp
    src/system/file_stamp.cpp
    src/system/identity.cpp
    src/system/outlet.cpp
    src/system/pages.cpp
    src/system/private_file.cpp
    src/system/process.cpp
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
    "

  PHP_NEW_EXTENSION([gcignore], m4_normalize([$gcignore_sources]), [$ext_shared], [],
    [-I@ext_srcdir@/include $PHP_GCIGNORE_STDCXX $gcignore_defines -fvisibility=hidden -DZEND_ENABLE_STATIC_TSRMLS_CACHE=1], [cxx])
  for gcignore_source in $gcignore_sources; do
    PHP_ADD_BUILD_DIR([$ext_builddir/$(dirname $gcignore_source)])
  done
  PHP_ADD_EXTENSION_DEP([gcignore], [spl])

  AS_CASE([$host_os],
    [darwin*], [GCIGNORE_SHARED_LIBADD="-Wl,-exported_symbol,_get_module"],
    [linux*|freebsd*], [GCIGNORE_SHARED_LIBADD="-Wl,--version-script=$ext_srcdir/gcignore.map"])
  PHP_SUBST([GCIGNORE_SHARED_LIBADD])
fi
