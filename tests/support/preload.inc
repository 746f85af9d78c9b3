<?php

require __DIR__ . '/holders.inc';

enum Mode
{
    case Fast;
}

final class Preloaded
{
    public const MODE = Mode::Fast;
    public static $instance;
}

Preloaded::$instance = ignored(cycle());
ignored(Preloaded::MODE);
ignored(after(new SplQueue(), 'push', Preloaded::$instance));
ignored(cycle());
