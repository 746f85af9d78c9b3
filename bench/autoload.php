<?php

declare(strict_types=1);

// The libraries live in the cache, which bench/run names in the setting bench.cache.
$loader = require get_cfg_var('bench.cache') . '/vendor/autoload.php';
$loader->addPsr4('Bench\\', __DIR__ . '/src');
