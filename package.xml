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
      <file name="include/gcignore/api/arginfo.h" role="src"/>
      <file name="include/gcignore/api/functions.h" role="src"/>
      <file name="include/gcignore/api/hooks.h" role="src"/>
      <file name="include/gcignore/api/parts.h" role="src"/>
      <file name="include/gcignore/api/results.h" role="src"/>
      <file name="include/gcignore/api/settings.h" role="src"/>
      <file name="include/gcignore/collect/big_arrays.h" role="src"/>
      <file name="include/gcignore/collect/collector.h" role="src"/>
      <file name="include/gcignore/collect/exact.h" role="src"/>
      <file name="include/gcignore/collect/freezing.h" role="src"/>
      <file name="include/gcignore/collect/pins.h" role="src"/>
      <file name="include/gcignore/collect/round.h" role="src"/>
      <file name="include/gcignore/collect/sentinel.h" role="src"/>
      <file name="include/gcignore/core/advice.h" role="src"/>
      <file name="include/gcignore/core/allocation.h" role="src"/>
      <file name="include/gcignore/core/bitset.h" role="src"/>
      <file name="include/gcignore/core/costs.h" role="src"/>
      <file name="include/gcignore/core/destination.h" role="src"/>
      <file name="include/gcignore/core/fates.h" role="src"/>
      <file name="include/gcignore/core/findings.h" role="src"/>
      <file name="include/gcignore/core/goals.h" role="src"/>
      <file name="include/gcignore/core/growth.h" role="src"/>
      <file name="include/gcignore/core/heap_graph.h" role="src"/>
      <file name="include/gcignore/core/json.h" role="src"/>
      <file name="include/gcignore/core/lineage.h" role="src"/>
      <file name="include/gcignore/core/pacer.h" role="src"/>
      <file name="include/gcignore/core/paged_array.h" role="src"/>
      <file name="include/gcignore/core/pause.h" role="src"/>
      <file name="include/gcignore/core/pile_rule.h" role="src"/>
      <file name="include/gcignore/core/plan.h" role="src"/>
      <file name="include/gcignore/core/pointer_map.h" role="src"/>
      <file name="include/gcignore/core/profile.h" role="src"/>
      <file name="include/gcignore/core/reach_rule.h" role="src"/>
      <file name="include/gcignore/core/report.h" role="src"/>
      <file name="include/gcignore/core/rules.h" role="src"/>
      <file name="include/gcignore/core/run.h" role="src"/>
      <file name="include/gcignore/core/scan.h" role="src"/>
      <file name="include/gcignore/core/settings.h" role="src"/>
      <file name="include/gcignore/core/statistics.h" role="src"/>
      <file name="include/gcignore/core/text.h" role="src"/>
      <file name="include/gcignore/core/time.h" role="src"/>
      <file name="include/gcignore/heap/array_search.h" role="src"/>
      <file name="include/gcignore/heap/places.h" role="src"/>
      <file name="include/gcignore/heap/proof.h" role="src"/>
      <file name="include/gcignore/heap/reader.h" role="src"/>
      <file name="include/gcignore/heap/route.h" role="src"/>
      <file name="include/gcignore/heap/trace.h" role="src"/>
      <file name="include/gcignore/heap/waiting.h" role="src"/>
      <file name="include/gcignore/heap/walk.h" role="src"/>
      <file name="include/gcignore/hiding/admission.h" role="src"/>
      <file name="include/gcignore/hiding/hider.h" role="src"/>
      <file name="include/gcignore/hiding/shared_buffers.h" role="src"/>
      <file name="include/gcignore/hiding/sharing.h" role="src"/>
      <file name="include/gcignore/hiding/tables.h" role="src"/>
      <file name="include/gcignore/inspect/analysis.h" role="src"/>
      <file name="include/gcignore/inspect/channel.h" role="src"/>
      <file name="include/gcignore/inspect/garbage.h" role="src"/>
      <file name="include/gcignore/inspect/holdings.h" role="src"/>
      <file name="include/gcignore/inspect/log.h" role="src"/>
      <file name="include/gcignore/inspect/monitor.h" role="src"/>
      <file name="include/gcignore/inspect/paths.h" role="src"/>
      <file name="include/gcignore/inspect/reporting.h" role="src"/>
      <file name="include/gcignore/inspect/routes.h" role="src"/>
      <file name="include/gcignore/inspect/snapshot.h" role="src"/>
      <file name="include/gcignore/schedule/clocks.h" role="src"/>
      <file name="include/gcignore/schedule/engine_workshop.h" role="src"/>
      <file name="include/gcignore/schedule/gauges.h" role="src"/>
      <file name="include/gcignore/schedule/observer.h" role="src"/>
      <file name="include/gcignore/schedule/overdraft.h" role="src"/>
      <file name="include/gcignore/schedule/scheduler.h" role="src"/>
      <file name="include/gcignore/system/identity.h" role="src"/>
      <file name="include/gcignore/system/outlet.h" role="src"/>
      <file name="include/gcignore/system/pages.h" role="src"/>
      <file name="include/gcignore/system/process.h" role="src"/>
      <file name="include/gcignore/system/timer.h" role="src"/>
      <file name="include/gcignore/zend/allocator.h" role="src"/>
      <file name="include/gcignore/zend/destructors.h" role="src"/>
      <file name="include/gcignore/zend/frames.h" role="src"/>
      <file name="include/gcignore/zend/hook.h" role="src"/>
      <file name="include/gcignore/zend/interrupts.h" role="src"/>
      <file name="include/gcignore/zend/jit.h" role="src"/>
      <file name="include/gcignore/zend/php.h" role="src"/>
      <file name="include/gcignore/zend/root_buffer.h" role="src"/>
      <file name="include/gcignore/zend/signals.h" role="src"/>
      <file name="include/gcignore/zend/store.h" role="src"/>
      <file name="include/gcignore/zend/throw_point.h" role="src"/>
      <file name="include/gcignore/zend/values.h" role="src"/>
      <file name="include/gcignore/zend/variables.h" role="src"/>
      <file name="include/gcignore/zend/wrapping.h" role="src"/>
      <file name="src/api/analyze.cpp" role="src"/>
      <file name="src/api/freezing.cpp" role="src"/>
      <file name="src/api/functions.cpp" role="src"/>
      <file name="src/api/hooks.cpp" role="src"/>
      <file name="src/api/ignoring.cpp" role="src"/>
      <file name="src/api/settings.cpp" role="src"/>
      <file name="src/api/status.cpp" role="src"/>
      <file name="src/collect/big_arrays.cpp" role="src"/>
      <file name="src/collect/collector.cpp" role="src"/>
      <file name="src/collect/exact.cpp" role="src"/>
      <file name="src/collect/freezing.cpp" role="src"/>
      <file name="src/collect/pins.cpp" role="src"/>
      <file name="src/collect/round.cpp" role="src"/>
      <file name="src/collect/sentinel.cpp" role="src"/>
      <file name="src/core/advice.cpp" role="src"/>
      <file name="src/core/destination.cpp" role="src"/>
      <file name="src/core/fates.cpp" role="src"/>
      <file name="src/core/goals.cpp" role="src"/>
      <file name="src/core/json.cpp" role="src"/>
      <file name="src/core/lineage.cpp" role="src"/>
      <file name="src/core/pacer.cpp" role="src"/>
      <file name="src/core/pacer_round.cpp" role="src"/>
      <file name="src/core/pile_rule.cpp" role="src"/>
      <file name="src/core/plan.cpp" role="src"/>
      <file name="src/core/profile.cpp" role="src"/>
      <file name="src/core/reach_rule.cpp" role="src"/>
      <file name="src/core/report.cpp" role="src"/>
      <file name="src/core/rules.cpp" role="src"/>
      <file name="src/core/scan.cpp" role="src"/>
      <file name="src/core/text.cpp" role="src"/>
      <file name="src/heap/array_search.cpp" role="src"/>
      <file name="src/heap/proof.cpp" role="src"/>
      <file name="src/heap/reader.cpp" role="src"/>
      <file name="src/heap/route.cpp" role="src"/>
      <file name="src/heap/trace.cpp" role="src"/>
      <file name="src/hiding/admission.cpp" role="src"/>
      <file name="src/hiding/hider.cpp" role="src"/>
      <file name="src/hiding/shared_buffers.cpp" role="src"/>
      <file name="src/hiding/sharing.cpp" role="src"/>
      <file name="src/hiding/tables.cpp" role="src"/>
      <file name="src/inspect/analysis.cpp" role="src"/>
      <file name="src/inspect/channel.cpp" role="src"/>
      <file name="src/inspect/garbage.cpp" role="src"/>
      <file name="src/inspect/log.cpp" role="src"/>
      <file name="src/inspect/paths.cpp" role="src"/>
      <file name="src/inspect/reporting.cpp" role="src"/>
      <file name="src/inspect/routes.cpp" role="src"/>
      <file name="src/inspect/snapshot.cpp" role="src"/>
      <file name="src/module.cpp" role="src"/>
      <file name="src/schedule/clocks.cpp" role="src"/>
      <file name="src/schedule/gauges.cpp" role="src"/>
      <file name="src/schedule/overdraft.cpp" role="src"/>
      <file name="src/schedule/scheduler.cpp" role="src"/>
      <file name="src/system/identity.cpp" role="src"/>
      <file name="src/system/outlet.cpp" role="src"/>
      <file name="src/system/pages.cpp" role="src"/>
      <file name="src/system/process.cpp" role="src"/>
      <file name="src/system/timer.cpp" role="src"/>
      <file name="src/zend/allocator.cpp" role="src"/>
      <file name="src/zend/destructors.cpp" role="src"/>
      <file name="src/zend/frames.cpp" role="src"/>
      <file name="src/zend/interrupts.cpp" role="src"/>
      <file name="src/zend/jit.cpp" role="src"/>
      <file name="src/zend/signals.cpp" role="src"/>
      <file name="src/zend/throw_point.cpp" role="src"/>
      <file name="src/zend/variables.cpp" role="src"/>
      <file name="src/zend/wrapping.cpp" role="src"/>
    </dir>
  </contents>
  <dependencies>
    <required>
      <php>
        <min>8.1.0</min>
        <max>8.5.99</max>
      </php>
      <pearinstaller>
        <min>1.10.0</min>
      </pearinstaller>
    </required>
  </dependencies>
  <providesextension>gcignore</providesextension>
  <extsrcrelease/>
</package>
