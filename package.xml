<?xml version="1.0" encoding="UTF-8"?>
<package version="2.0" xmlns="http://pear.php.net/dtd/package-2.0"
         xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://pear.php.net/dtd/package-2.0 http://pear.php.net/dtd/package-2.0.xsd">
  <name>gcignore</name>
  <channel>pecl.php.net</channel>
  <summary>Hides objects from the cycle collector</summary>
  <description>Shortens the pauses of PHP's cycle collector in programs with a large, long-lived heap.</description>
  <lead>
    <name>The gcignore project</name>
    <user>gcignore</user>
    <email/>
    <active>yes</active>
  </lead>
  <date>2026-12-26</date>
  <version>
    <release>1.0.0</release>
    <api>1.0.0</api>
  </version>
  <stability>
    <release>stable</release>
    <api>stable</api>
  </stability>
  <license filesource="LICENSE">MIT</license>
  <notes>CHANGELOG.md says what has changed.</notes>
  <contents>
    <dir name="/">
      <file name="LICENSE" role="doc"/>
      <file name="stubs/gcignore.stub.php" role="doc"/>
      <file name="config.m4" role="src"/>
      <file name="config.w32" role="src"/>
      <file name="gcignore.map" role="src"/>
      <file name="php_gcignore.h" role="src"/>
      <!-- The rest is written by scripts/sources -->
      <file name="include/gcignore/analysis/analysis.h" role="src"/>
      <file name="include/gcignore/analysis/array_list.h" role="src"/>
      <file name="include/gcignore/analysis/dominators.h" role="src"/>
      <file name="include/gcignore/analysis/fates.h" role="src"/>
      <file name="include/gcignore/analysis/findings.h" role="src"/>
      <file name="include/gcignore/analysis/garbage.h" role="src"/>
      <file name="include/gcignore/analysis/heap_graph.h" role="src"/>
      <file name="include/gcignore/analysis/heap_map.h" role="src"/>
      <file name="include/gcignore/analysis/holders.h" role="src"/>
      <file name="include/gcignore/analysis/holdings.h" role="src"/>
      <file name="include/gcignore/analysis/links.h" role="src"/>
      <file name="include/gcignore/analysis/names.h" role="src"/>
      <file name="include/gcignore/analysis/path_tree.h" role="src"/>
      <file name="include/gcignore/analysis/paths.h" role="src"/>
      <file name="include/gcignore/analysis/plan.h" role="src"/>
      <file name="include/gcignore/analysis/roots.h" role="src"/>
      <file name="include/gcignore/analysis/scan.h" role="src"/>
      <file name="include/gcignore/api/arginfo.h" role="src"/>
      <file name="include/gcignore/api/functions.h" role="src"/>
      <file name="include/gcignore/api/hooks.h" role="src"/>
      <file name="include/gcignore/api/parts.h" role="src"/>
      <file name="include/gcignore/api/results.h" role="src"/>
      <file name="include/gcignore/api/settings.h" role="src"/>
      <file name="include/gcignore/collect/big_arrays.h" role="src"/>
      <file name="include/gcignore/collect/census.h" role="src"/>
      <file name="include/gcignore/collect/collector.h" role="src"/>
      <file name="include/gcignore/collect/exact.h" role="src"/>
      <file name="include/gcignore/collect/freezing.h" role="src"/>
      <file name="include/gcignore/collect/full_collection.h" role="src"/>
      <file name="include/gcignore/collect/pins.h" role="src"/>
      <file name="include/gcignore/collect/sentinel.h" role="src"/>
      <file name="include/gcignore/heap/access_path.h" role="src"/>
      <file name="include/gcignore/heap/array_search.h" role="src"/>
      <file name="include/gcignore/heap/pre_mark.h" role="src"/>
      <file name="include/gcignore/heap/reader.h" role="src"/>
      <file name="include/gcignore/heap/sticky_marks.h" role="src"/>
      <file name="include/gcignore/heap/trace.h" role="src"/>
      <file name="include/gcignore/heap/waiting.h" role="src"/>
      <file name="include/gcignore/heap/walk.h" role="src"/>
      <file name="include/gcignore/hiding/admission.h" role="src"/>
      <file name="include/gcignore/hiding/hider.h" role="src"/>
      <file name="include/gcignore/hiding/shared_buffers.h" role="src"/>
      <file name="include/gcignore/hiding/sharing.h" role="src"/>
      <file name="include/gcignore/hiding/tables.h" role="src"/>
      <file name="include/gcignore/pacer/account.h" role="src"/>
      <file name="include/gcignore/pacer/action.h" role="src"/>
      <file name="include/gcignore/pacer/array_hunt.h" role="src"/>
      <file name="include/gcignore/pacer/exact_calls.h" role="src"/>
      <file name="include/gcignore/pacer/full_cycle.h" role="src"/>
      <file name="include/gcignore/pacer/goals.h" role="src"/>
      <file name="include/gcignore/pacer/last_resort.h" role="src"/>
      <file name="include/gcignore/pacer/nursery.h" role="src"/>
      <file name="include/gcignore/pacer/pacer.h" role="src"/>
      <file name="include/gcignore/pacer/sample.h" role="src"/>
      <file name="include/gcignore/report/advice.h" role="src"/>
      <file name="include/gcignore/report/alarm.h" role="src"/>
      <file name="include/gcignore/report/causes.h" role="src"/>
      <file name="include/gcignore/report/channel.h" role="src"/>
      <file name="include/gcignore/report/growth.h" role="src"/>
      <file name="include/gcignore/report/json.h" role="src"/>
      <file name="include/gcignore/report/log.h" role="src"/>
      <file name="include/gcignore/report/monitor.h" role="src"/>
      <file name="include/gcignore/report/profile.h" role="src"/>
      <file name="include/gcignore/report/report.h" role="src"/>
      <file name="include/gcignore/report/reporting.h" role="src"/>
      <file name="include/gcignore/report/run.h" role="src"/>
      <file name="include/gcignore/report/sites.h" role="src"/>
      <file name="include/gcignore/report/snapshot.h" role="src"/>
      <file name="include/gcignore/report/statistics.h" role="src"/>
      <file name="include/gcignore/report/survey.h" role="src"/>
      <file name="include/gcignore/report/trigger_file.h" role="src"/>
      <file name="include/gcignore/schedule/clocks.h" role="src"/>
      <file name="include/gcignore/schedule/executor.h" role="src"/>
      <file name="include/gcignore/schedule/gauges.h" role="src"/>
      <file name="include/gcignore/schedule/observer.h" role="src"/>
      <file name="include/gcignore/schedule/overdraft.h" role="src"/>
      <file name="include/gcignore/schedule/overflows.h" role="src"/>
      <file name="include/gcignore/schedule/pause.h" role="src"/>
      <file name="include/gcignore/schedule/scheduler.h" role="src"/>
      <file name="include/gcignore/support/allocation.h" role="src"/>
      <file name="include/gcignore/support/bitset.h" role="src"/>
      <file name="include/gcignore/support/destination.h" role="src"/>
      <file name="include/gcignore/support/paged_array.h" role="src"/>
      <file name="include/gcignore/support/pointer_map.h" role="src"/>
      <file name="include/gcignore/support/settings.h" role="src"/>
      <file name="include/gcignore/support/text.h" role="src"/>
      <file name="include/gcignore/support/time.h" role="src"/>
      <file name="include/gcignore/support/usage.h" role="src"/>
      <file name="include/gcignore/system/container.h" role="src"/>
      <file name="include/gcignore/system/file_stamp.h" role="src"/>
      <file name="include/gcignore/system/identity.h" role="src"/>
      <file name="include/gcignore/system/outlet.h" role="src"/>
      <file name="include/gcignore/system/pages.h" role="src"/>
      <file name="include/gcignore/system/private_file.h" role="src"/>
      <file name="include/gcignore/system/process.h" role="src"/>
      <file name="include/gcignore/system/small_file.h" role="src"/>
      <file name="include/gcignore/zend/allocator.h" role="src"/>
      <file name="include/gcignore/zend/autoloaders.h" role="src"/>
      <file name="include/gcignore/zend/code.h" role="src"/>
      <file name="include/gcignore/zend/destructors.h" role="src"/>
      <file name="include/gcignore/zend/frames.h" role="src"/>
      <file name="include/gcignore/zend/frequent_functions.h" role="src"/>
      <file name="include/gcignore/zend/guards.h" role="src"/>
      <file name="include/gcignore/zend/hook.h" role="src"/>
      <file name="include/gcignore/zend/interrupts.h" role="src"/>
      <file name="include/gcignore/zend/padding.h" role="src"/>
      <file name="include/gcignore/zend/php.h" role="src"/>
      <file name="include/gcignore/zend/polls.h" role="src"/>
      <file name="include/gcignore/zend/root_buffer.h" role="src"/>
      <file name="include/gcignore/zend/safe_points.h" role="src"/>
      <file name="include/gcignore/zend/sizes.h" role="src"/>
      <file name="include/gcignore/zend/store.h" role="src"/>
      <file name="include/gcignore/zend/text.h" role="src"/>
      <file name="include/gcignore/zend/unfinished.h" role="src"/>
      <file name="include/gcignore/zend/values.h" role="src"/>
      <file name="include/gcignore/zend/variables.h" role="src"/>
      <file name="include/gcignore/zend/wrapping.h" role="src"/>
      <file name="src/analysis/analysis.cpp" role="src"/>
      <file name="src/analysis/array_list.cpp" role="src"/>
      <file name="src/analysis/dominators.cpp" role="src"/>
      <file name="src/analysis/fates.cpp" role="src"/>
      <file name="src/analysis/garbage.cpp" role="src"/>
      <file name="src/analysis/heap_map.cpp" role="src"/>
      <file name="src/analysis/holders.cpp" role="src"/>
      <file name="src/analysis/links.cpp" role="src"/>
      <file name="src/analysis/names.cpp" role="src"/>
      <file name="src/analysis/path_tree.cpp" role="src"/>
      <file name="src/analysis/paths.cpp" role="src"/>
      <file name="src/analysis/plan.cpp" role="src"/>
      <file name="src/analysis/roots.cpp" role="src"/>
      <file name="src/analysis/scan.cpp" role="src"/>
      <file name="src/api/analyze.cpp" role="src"/>
      <file name="src/api/freezing.cpp" role="src"/>
      <file name="src/api/functions.cpp" role="src"/>
      <file name="src/api/hooks.cpp" role="src"/>
      <file name="src/api/ignoring.cpp" role="src"/>
      <file name="src/api/settings.cpp" role="src"/>
      <file name="src/api/status.cpp" role="src"/>
      <file name="src/api/write_snapshot.cpp" role="src"/>
      <file name="src/collect/big_arrays.cpp" role="src"/>
      <file name="src/collect/census.cpp" role="src"/>
      <file name="src/collect/collector.cpp" role="src"/>
      <file name="src/collect/exact.cpp" role="src"/>
      <file name="src/collect/freezing.cpp" role="src"/>
      <file name="src/collect/full_collection.cpp" role="src"/>
      <file name="src/collect/pins.cpp" role="src"/>
      <file name="src/collect/sentinel.cpp" role="src"/>
      <file name="src/heap/access_path.cpp" role="src"/>
      <file name="src/heap/array_search.cpp" role="src"/>
      <file name="src/heap/pre_mark.cpp" role="src"/>
      <file name="src/heap/reader.cpp" role="src"/>
      <file name="src/heap/sticky_marks.cpp" role="src"/>
      <file name="src/heap/trace.cpp" role="src"/>
      <file name="src/hiding/admission.cpp" role="src"/>
      <file name="src/hiding/hider.cpp" role="src"/>
      <file name="src/hiding/shared_buffers.cpp" role="src"/>
      <file name="src/hiding/sharing.cpp" role="src"/>
      <file name="src/hiding/tables.cpp" role="src"/>
      <file name="src/module.cpp" role="src"/>
      <file name="src/pacer/account.cpp" role="src"/>
      <file name="src/pacer/full_cycle.cpp" role="src"/>
      <file name="src/pacer/goals.cpp" role="src"/>
      <file name="src/pacer/nursery.cpp" role="src"/>
      <file name="src/pacer/pacer.cpp" role="src"/>
      <file name="src/report/advice.cpp" role="src"/>
      <file name="src/report/alarm.cpp" role="src"/>
      <file name="src/report/causes.cpp" role="src"/>
      <file name="src/report/channel.cpp" role="src"/>
      <file name="src/report/json.cpp" role="src"/>
      <file name="src/report/log.cpp" role="src"/>
      <file name="src/report/monitor.cpp" role="src"/>
      <file name="src/report/profile.cpp" role="src"/>
      <file name="src/report/report.cpp" role="src"/>
      <file name="src/report/reporting.cpp" role="src"/>
      <file name="src/report/sites.cpp" role="src"/>
      <file name="src/report/snapshot.cpp" role="src"/>
      <file name="src/report/survey.cpp" role="src"/>
      <file name="src/report/trigger_file.cpp" role="src"/>
      <file name="src/schedule/clocks.cpp" role="src"/>
      <file name="src/schedule/executor.cpp" role="src"/>
      <file name="src/schedule/gauges.cpp" role="src"/>
      <file name="src/schedule/overdraft.cpp" role="src"/>
      <file name="src/schedule/overflows.cpp" role="src"/>
      <file name="src/schedule/scheduler.cpp" role="src"/>
      <file name="src/schedule/script_calls.cpp" role="src"/>
      <file name="src/support/destination.cpp" role="src"/>
      <file name="src/support/text.cpp" role="src"/>
      <file name="src/system/container.cpp" role="src"/>
      <file name="src/system/file_stamp.cpp" role="src"/>
      <file name="src/system/identity.cpp" role="src"/>
      <file name="src/system/outlet.cpp" role="src"/>
      <file name="src/system/pages.cpp" role="src"/>
      <file name="src/system/private_file.cpp" role="src"/>
      <file name="src/system/process.cpp" role="src"/>
      <file name="src/zend/allocator.cpp" role="src"/>
      <file name="src/zend/autoloaders.cpp" role="src"/>
      <file name="src/zend/code.cpp" role="src"/>
      <file name="src/zend/destructors.cpp" role="src"/>
      <file name="src/zend/frames.cpp" role="src"/>
      <file name="src/zend/guards.cpp" role="src"/>
      <file name="src/zend/interrupts.cpp" role="src"/>
      <file name="src/zend/padding.cpp" role="src"/>
      <file name="src/zend/polls.cpp" role="src"/>
      <file name="src/zend/safe_points.cpp" role="src"/>
      <file name="src/zend/sizes.cpp" role="src"/>
      <file name="src/zend/text.cpp" role="src"/>
      <file name="src/zend/unfinished.cpp" role="src"/>
      <file name="src/zend/variables.cpp" role="src"/>
      <file name="src/zend/wrapping.cpp" role="src"/>
    </dir>
  </contents>
  <dependencies>
    <required>
      <php>
        <min>8.1.0</min>
        <max>8.6.99</max>
      </php>
      <pearinstaller>
        <min>1.10.0</min>
      </pearinstaller>
    </required>
  </dependencies>
  <providesextension>gcignore</providesextension>
  <extsrcrelease/>
</package>
