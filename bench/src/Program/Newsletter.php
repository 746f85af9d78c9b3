<?php

declare(strict_types=1);

namespace Bench\Program;

use Bench\Placement;
use HashContext;
use Symfony\Component\Mailer\Transport\NullTransport;
use Symfony\Component\Mime\Address;
use Symfony\Component\Mime\Email;

/** Symfony Mailer composes and encodes a letter with an attachment for each reader. The transport sends nothing. */
final class Newsletter extends Program
{
    private const READERS = 3500;

    protected function run(Placement $placement, float $scale, HashContext $output): void
    {
        $transport = new NullTransport();
        for ($i = 0; $i < self::READERS * $scale; $i++) {
            $text = str_repeat("Reader $i, our café has new cups from 4 €. ", 30);
            $letter = (new Email())
                ->from('news@shop.test')
                ->to(new Address("reader$i@shop.test", "Reader № $i"))
                ->subject("Nouveautés for reader $i")
                ->text($text)
                ->html("<p>$text</p>")
                ->attach(str_repeat("$i,cup,4.00\n", 100), 'prices.csv', 'text/csv');
            // The boundaries, the identifier and the date vary, but not in length.
            hash_update($output, (string) strlen((string) $transport->send($letter)?->toString()));
        }
    }
}
