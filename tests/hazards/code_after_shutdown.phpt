--TEST--
PHP code that runs after the extension's request shutdown can still use, ignore and free objects
--FILE--
<?php

require __DIR__ . '/../support/holders.inc';

// PHP closes streams after it has shut the modules down.
final class LateStream
{
    public static array $objects;
    public $context;

    public function __call(string $method, array $arguments): bool
    {
        if ($method === 'stream_close') {
            [$node, $queue] = self::$objects;
            show('content', [$node->next, $queue->top(), (clone $queue)->top()]);
            gc_unignore($node);
            show('restored', gc_is_ignored($node));
            show('ignored anew', [gc_ignore($node), gc_is_ignored($node)]);
            show('a class not seen before', gc_is_ignored(ignored(new SplFixedArray(1))));

            $probe = new Probe($held = new Node());
            bury(ignored(having(new Node(), $held)));
            unset($held);
            gc_collect_cycles();
            show('garbage alive', $probe->alive());
            self::$objects = [];
        }
        return true;
    }
}

LateStream::$objects = [ignored(having(new Node(), 'node')), ignored(after(new SplQueue(), 'push', 'queue'))];
stream_wrapper_register('late', LateStream::class);
$stream = fopen('late://', 'r');
echo "end of script\n";
?>
--EXPECT--
end of script
content: ["node","queue","queue"]
restored: false
ignored anew: [true,true]
a class not seen before: true
garbage alive: false
