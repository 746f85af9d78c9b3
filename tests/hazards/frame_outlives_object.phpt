--TEST--
A poll does not read the object of a running method that the engine has called, since that may have been freed
--SKIPIF--
<?php PHP_VERSION_ID >= 80400 or die('skip older releases read the freed iterator themselves'); ?>
--INI--
gcignore.auto=1
gcignore.auto_stress=1
--FILE--
<?php

final class Level extends RecursiveArrayIterator
{
    public static ?RecursiveIteratorIterator $toRewind = null;

    // Rewinding frees the inner level, and is followed by a poll.
    public function next(): void
    {
        parent::next();
        if (self::$toRewind?->getDepth() === 1) {
            [$walk, self::$toRewind] = [self::$toRewind, null];
            $walk->rewind();
        }
    }
}

Level::$toRewind = $walk = new RecursiveIteratorIterator(new Level([[1, 2], [3]]));
echo implode(' ', iterator_to_array($walk, false)), "\n";
?>
--EXPECT--
1 1 2 3
