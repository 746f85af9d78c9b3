<?php

declare(strict_types=1);

require __DIR__ . '/src/Cache.php';

$loader = require Bench\Cache::directory() . '/vendor/autoload.php';
$loader->addPsr4('Bench\\', __DIR__ . '/src');
