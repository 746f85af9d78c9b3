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
      <file name="include/gcignore/api/results.h" role="src"/>
      <file name="include/gcignore/api/settings.h" role="src"/>
      <file name="include/gcignore/core/allocation.h" role="src"/>
      <file name="include/gcignore/core/backstops.h" role="src"/>
      <file name="include/gcignore/core/bitset.h" role="src"/>
      <file name="include/gcignore/core/costs.h" role="src"/>
      <file name="include/gcignore/core/fates.h" role="src"/>
      <file name="include/gcignore/core/findings.h" role="src"/>
      <file name="include/gcignore/core/growth.h" role="src"/>
      <file name="include/gcignore/core/heap_graph.h" role="src"/>
      <file name="include/gcignore/core/plan.h" role="src"/>
      <file name="include/gcignore/core/pointer_map.h" role="src"/>
      <file name="include/gcignore/core/policy.h" role="src"/>
      <file name="include/gcignore/core/profile.h" role="src"/>
      <file name="include/gcignore/core/report.h" role="src"/>
      <file name="include/gcignore/core/scan.h" role="src"/>
      <file name="include/gcignore/core/statistics.h" role="src"/>
      <file name="include/gcignore/core/table_cache.h" role="src"/>
      <file name="include/gcignore/core/text.h" role="src"/>
      <file name="include/gcignore/engine/admission.h" role="src"/>
      <file name="include/gcignore/engine/analysis.h" role="src"/>
      <file name="include/gcignore/engine/automatic.h" role="src"/>
      <file name="include/gcignore/engine/changing.h" role="src"/>
      <file name="include/gcignore/engine/children.h" role="src"/>
      <file name="include/gcignore/engine/collections.h" role="src"/>
      <file name="include/gcignore/engine/collector.h" role="src"/>
      <file name="include/gcignore/engine/frames.h" role="src"/>
      <file name="include/gcignore/engine/freezing.h" role="src"/>
      <file name="include/gcignore/engine/held_arrays.h" role="src"/>
      <file name="include/gcignore/engine/hiding.h" role="src"/>
      <file name="include/gcignore/engine/holdings.h" role="src"/>
      <file name="include/gcignore/engine/paths.h" role="src"/>
      <file name="include/gcignore/engine/php.h" role="src"/>
      <file name="include/gcignore/engine/pins.h" role="src"/>
      <file name="include/gcignore/engine/reporting.h" role="src"/>
      <file name="include/gcignore/engine/root_buffer.h" role="src"/>
      <file name="include/gcignore/engine/snapshot.h" role="src"/>
      <file name="include/gcignore/engine/state.h" role="src"/>
      <file name="include/gcignore/engine/store.h" role="src"/>
      <file name="include/gcignore/engine/tables.h" role="src"/>
      <file name="include/gcignore/engine/trace.h" role="src"/>
      <file name="include/gcignore/engine/variables.h" role="src"/>
      <file name="src/api/analyze.cpp" role="src"/>
      <file name="src/api/freezing.cpp" role="src"/>
      <file name="src/api/functions.cpp" role="src"/>
      <file name="src/api/ignoring.cpp" role="src"/>
      <file name="src/api/settings.cpp" role="src"/>
      <file name="src/api/status.cpp" role="src"/>
      <file name="src/core/backstops.cpp" role="src"/>
      <file name="src/core/fates.cpp" role="src"/>
      <file name="src/core/plan.cpp" role="src"/>
      <file name="src/core/policy.cpp" role="src"/>
      <file name="src/core/profile.cpp" role="src"/>
      <file name="src/core/report.cpp" role="src"/>
      <file name="src/core/scan.cpp" role="src"/>
      <file name="src/core/text.cpp" role="src"/>
      <file name="src/engine/admission.cpp" role="src"/>
      <file name="src/engine/analysis.cpp" role="src"/>
      <file name="src/engine/automatic.cpp" role="src"/>
      <file name="src/engine/changing.cpp" role="src"/>
      <file name="src/engine/children.cpp" role="src"/>
      <file name="src/engine/collections.cpp" role="src"/>
      <file name="src/engine/collector.cpp" role="src"/>
      <file name="src/engine/frames.cpp" role="src"/>
      <file name="src/engine/freezing.cpp" role="src"/>
      <file name="src/engine/held_arrays.cpp" role="src"/>
      <file name="src/engine/hiding.cpp" role="src"/>
      <file name="src/engine/paths.cpp" role="src"/>
      <file name="src/engine/pins.cpp" role="src"/>
      <file name="src/engine/reporting.cpp" role="src"/>
      <file name="src/engine/snapshot.cpp" role="src"/>
      <file name="src/engine/tables.cpp" role="src"/>
      <file name="src/engine/trace.cpp" role="src"/>
      <file name="src/engine/variables.cpp" role="src"/>
      <file name="src/module.cpp" role="src"/>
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
