--TEST--
The three functions take exactly one object
--FILE--
<?php

foreach (['gc_ignore', 'gc_unignore', 'gc_is_ignored'] as $name) {
    $function = new ReflectionFunction($name);
    $parameter = $function->getParameters()[0];
    echo "$name({$parameter->getType()} \${$parameter->name}): {$function->getReturnType()}\n";
    foreach ([[], [null], [[]], ['stdClass'], [new stdClass(), 1]] as $arguments) {
        try {
            $name(...$arguments);
        } catch (TypeError $error) {
            echo '  ', $error->getMessage(), "\n";
        }
    }
}
?>
--EXPECT--
gc_ignore(object $object): bool
  gc_ignore() expects exactly 1 argument, 0 given
  gc_ignore(): Argument #1 ($object) must be of type object, null given
  gc_ignore(): Argument #1 ($object) must be of type object, array given
  gc_ignore(): Argument #1 ($object) must be of type object, string given
  gc_ignore() expects exactly 1 argument, 2 given
gc_unignore(object $object): void
  gc_unignore() expects exactly 1 argument, 0 given
  gc_unignore(): Argument #1 ($object) must be of type object, null given
  gc_unignore(): Argument #1 ($object) must be of type object, array given
  gc_unignore(): Argument #1 ($object) must be of type object, string given
  gc_unignore() expects exactly 1 argument, 2 given
gc_is_ignored(object $object): bool
  gc_is_ignored() expects exactly 1 argument, 0 given
  gc_is_ignored(): Argument #1 ($object) must be of type object, null given
  gc_is_ignored(): Argument #1 ($object) must be of type object, array given
  gc_is_ignored(): Argument #1 ($object) must be of type object, string given
  gc_is_ignored() expects exactly 1 argument, 2 given
