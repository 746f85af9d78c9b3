--TEST--
No destructor disturbs the references of a serialize() that is under way
--INI--
gcignore.auto=1
memory_limit=-1
error_reporting=E_ALL&~E_DEPRECATED
--FILE--
<?php

require __DIR__ . '/../support/last_words.inc';

// Drops no reference, so stock PHP never collects here.
function work(): void
{
    for ($turn = 0; $turn < 10; $turn++) {
        $digest = md5(str_repeat('x', 20_000));
    }
}

final class Packet implements Serializable
{
    public array $pair;

    public function serialize(): string
    {
        work();
        return serialize($this->pair);
    }

    public function unserialize(string $data): void
    {
        work();
        $this->pair = unserialize($data);
    }
}

LastWords::test('serializer', 'destructor', fn () => unserialize(serialize([new stdClass(), 1])), function () {
    $packet = new Packet();
    $packet->pair = array_fill(0, 2, new stdClass());
    $copy = unserialize(serialize($packet));
    return $copy->pair[0] instanceof stdClass && $copy->pair[0] === $copy->pair[1];
});
?>
--EXPECT--
serializer: {"wrong":0,"collected":true}
