<?php

// A request that does nothing, to show what gcignore adds to each.

declare(strict_types=1);

echo '{}';
