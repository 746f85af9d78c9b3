<?xml version="1.0"?>
<ruleset name="gcignore">
  <rule ref="PSR12"/>

  <!-- These rules are for autoloaded libraries. Tests, examples and scripts are one file each. -->
  <rule ref="PSR1.Files.SideEffects">
    <exclude-pattern>*/(tests|examples|scripts)/*</exclude-pattern>
  </rule>
  <rule ref="PSR1.Classes.ClassDeclaration">
    <exclude-pattern>*/(tests|examples)/*</exclude-pattern>
  </rule>
</ruleset>
