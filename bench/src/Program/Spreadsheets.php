<?php

declare(strict_types=1);

namespace Bench\Program;

use Bench\Placement;
use HashContext;
use PhpOffice\PhpSpreadsheet\Reader;
use PhpOffice\PhpSpreadsheet\Settings;
use PhpOffice\PhpSpreadsheet\Spreadsheet;
use PhpOffice\PhpSpreadsheet\Writer;

/** Reads one workbook after another and totals it. Each is then a dead cycle with destructors. */
final class Spreadsheets extends Program
{
    private const FILES = 30;
    private const ROWS = 400;
    private const COLUMNS = 10;

    protected function run(Placement $placement, float $scale, HashContext $output): void
    {
        $path = (string) tempnam(sys_get_temp_dir(), 'workbook');
        $this->write($path);
        // The buffers for writing the input are larger than all that follows.
        meter_reset_peak();
        try {
            for ($file = 0; $file < self::FILES * $scale; $file++) {
                hash_update($output, (string) $this->total($path));
            }
        } finally {
            unlink($path);
        }
    }

    private function write(string $path): void
    {
        $workbook = new Spreadsheet();
        for ($row = 1; $row <= self::ROWS; $row++) {
            $cells = ["Article $row", ...range($row, $row + self::COLUMNS - 2)];
            $workbook->getActiveSheet()->fromArray($cells, startCell: "A$row");
        }
        (new Writer\Xlsx($workbook))->save($path);
    }

    private function total(string $path): float
    {
        $total = 0;
        // Cells are kept in a static cache, which would keep every workbook alive.
        Settings::setCache(null);
        $workbook = (new Reader\Xlsx())->load($path);
        foreach ($workbook->getActiveSheet()->toArray(formatData: false) as $cells) {
            $total += array_sum(array_slice($cells, 1));
        }

        return $total;
    }
}
