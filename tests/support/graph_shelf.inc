<?php

// The variables, other than locals, in which a program keeps arrays.
final class Shelf
{
    public const PLACES = ['global', 'static property', 'static variable'];

    private static array $rows = [];

    // Each place is an array, with one element that the graph writes.
    public static function &rows(string $place): array
    {
        static $rows = [];
        if ($place === 'global') {
            $GLOBALS['shelf'] ??= [];
            return $GLOBALS['shelf'];
        }
        if ($place === 'static property') {
            return self::$rows;
        }
        return $rows;
    }
}
