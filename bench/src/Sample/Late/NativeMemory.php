<?php

declare(strict_types=1);

namespace Bench\Sample\Late;

use Bench\Placement;
use Bench\Program\Program;
use Bench\Sample\Part\Cycle;
use DOMDocument;
use HashContext;

/** Each dead cycle holds a document, whose memory is libxml's and not PHP's. */
final class NativeMemory extends Program
{
    private const DOCUMENTS = 600;

    protected function run(Placement $placement, float $scale, HashContext $output): void
    {
        $application = range(1, 1_000_000);
        $xml = '<list>' . str_repeat('<b c="d">text</b>', 3000) . '</list>';
        for ($i = 0; $i < self::DOCUMENTS * $scale; $i++) {
            $document = new DOMDocument();
            $document->loadXML($xml);
            $picture = new Cycle($document);
            hash_update($output, (string) $document->documentElement?->childElementCount);
            $picture = $document = null;
        }
        hash_update($output, (string) count($application));
    }
}
