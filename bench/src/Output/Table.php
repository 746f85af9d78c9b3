<?php

declare(strict_types=1);

namespace Bench\Output;

/** A Markdown table, padded so that it also reads well in a terminal. */
final class Table
{
    /** @var list<list<string>> */
    private array $rows;

    public function __construct(string ...$headings)
    {
        $this->rows = [array_values($headings)];
    }

    public function add(string ...$cells): void
    {
        $this->rows[] = array_values($cells);
    }

    /** The same text with the padding of its tables taken out. */
    public static function unpadded(string $markdown): string
    {
        return (string) preg_replace(['/ +\|/', '/-{4,} \|/'], [' |', '--- |'], $markdown);
    }

    /** Empty if there are no rows. */
    public function __toString(): string
    {
        $widths = [];
        foreach (array_keys($this->rows[0]) as $column) {
            $widths[] = max([3, ...array_map(mb_strlen(...), array_column($this->rows, $column))]);
        }
        $rule = array_map(fn (int $width): string => str_repeat('-', $width), $widths);

        $pad = fn (string $cell, int $width): string => $cell . str_repeat(' ', $width - mb_strlen($cell));
        $text = '';
        foreach ([$this->rows[0], $rule, ...array_slice($this->rows, 1)] as $row) {
            $text .= '| ' . implode(' | ', array_map($pad, $row, $widths)) . " |\n";
        }

        return count($this->rows) > 1 ? "$text\n" : '';
    }
}
