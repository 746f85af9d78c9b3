<?php

declare(strict_types=1);

namespace Bench\Sample\Arrays;

/** Where a program keeps its settings. */
enum Place
{
    case Global;
    case Local;
    case StaticProperty;
    case StaticVariable;
    case HiddenObject;
}
