<?php

declare(strict_types=1);

namespace Bench\Program;

use Bench\Placement;
use Dompdf\Cpdf;
use HashContext;
use Smalot\PdfParser\Parser;

/** An indexer: PdfParser opens one contract after another, and extracts the text of each page. */
final class PdfText extends Program
{
    private const CONTRACTS = 100;
    private const PAGES = 20;
    private const LINES = 40;

    protected function run(Placement $placement, float $scale, HashContext $output): void
    {
        $files = array_map(self::contract(...), range(1, 5));
        $parser = new Parser();
        for ($i = 0; $i < self::CONTRACTS * $scale; $i++) {
            foreach ($parser->parseContent($files[$i % count($files)])->getPages() as $page) {
                hash_update($output, $page->getText());
            }
        }
    }

    private static function contract(int $number): string
    {
        $pdf = new Cpdf();
        for ($page = 1; $page <= self::PAGES; $page++) {
            if ($page > 1) {
                $pdf->newPage();
            }
            for ($line = 1; $line <= self::LINES; $line++) {
                $pdf->addText(50, 760 - 17 * $line, 10, "$page.$line Supplier $number delivers within $line days.");
            }
        }

        return $pdf->output();
    }
}
