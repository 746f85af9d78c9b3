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

    /** Empty if there are no rows. */
    public function __toString(): string
    {
        $widths = [];
        foreach (array_keys($this->rows[0]) as $column) {
            $widths[] = max([3, ...array_map(mb_strlen(...), array_column($this->rows, $column))]);
        }
        $rule = array_map(fn (int $width): string => str_repeat('-', $width), $widths);

        $text = '';
        foreach ([$this->rows[0], $rule, ...array_slice($this->rows, 1)] as $row) {
            $text .= '| ' . implode(' | ', array_map(mb_str_pad(...), $row, $widths)) . " |\n";
        }

        return count($this->rows) > 1 ? "$text\n" : '';
    }
}
