<?php

declare(strict_types=1);

namespace Bench\Program;

use Bench\Placement;
use HashContext;
use PhpOffice\PhpWord\PhpWord;
use PhpOffice\PhpWord\Writer\Word2007;

/** PHPWord builds reports of headings, styled text and tables, and writes the body of each. */
final class Documents extends Program
{
    private const REPORTS = 16;
    private const CHAPTERS = 40;
    private const ROWS = 20;

    protected function run(Placement $placement, float $scale, HashContext $output): void
    {
        // PHP 8.5 deprecates how this release looks up a style with no name.
        error_reporting(E_ALL & ~E_DEPRECATED);
        for ($report = 0; $report < self::REPORTS * $scale; $report++) {
            $document = new PhpWord();
            for ($chapter = 0; $chapter < self::CHAPTERS; $chapter++) {
                self::addChapter($document, "$report.$chapter");
            }
            hash_update($output, (new Word2007($document))->getWriterPart('document')->write());
        }
    }

    private static function addChapter(PhpWord $document, string $number): void
    {
        $section = $document->addSection();
        $section->addText("Region $number", ['bold' => true, 'size' => 16]);
        $table = $section->addTable(['borderSize' => 4]);
        for ($row = 0; $row < self::ROWS; $row++) {
            $table->addRow();
            foreach (["Article $row", "$row pieces", "$row.50"] as $text) {
                $table->addCell(2000)->addText($text, ['italic' => $row % 2 === 0]);
            }
        }
    }
}
