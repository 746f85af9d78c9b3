<?php

declare(strict_types=1);

namespace Bench\Program\Doctrine;

use Bench\Placement;
use Bench\Program\Program;
use Doctrine\ORM\EntityManager;
use HashContext;

/** A batch job: loads customers with their invoices and lines, and writes each invoice's total. */
final class Invoicing extends Program
{
    private const CUSTOMERS = 5000;
    private const PAGE = 20;

    /**
     * @param int $batch customers between two calls of flush(); each is 21 entities
     * @param bool $clears whether clear() follows flush()
     */
    public function __construct(private readonly int $batch, private readonly bool $clears)
    {
    }

    protected function run(Placement $placement, float $scale, HashContext $output): void
    {
        $customers = (int) (self::CUSTOMERS * $scale);
        $manager = Database::withCustomers($customers);
        $placement->byHand(fn (): bool => gc_ignore($manager) && gc_ignore($manager->getUnitOfWork()));
        $placement->freeze();

        for ($done = self::PAGE; $done <= $customers; $done += self::PAGE) {
            $this->total($manager, $done - self::PAGE);
            if ($done % $this->batch === 0) {
                $this->endBatch($manager, $placement);
            }
        }
        $manager->flush();
        $totals = $manager->getConnection()->fetchFirstColumn('SELECT total FROM Invoice ORDER BY id');
        hash_update($output, json_encode($totals, JSON_THROW_ON_ERROR));
    }

    private function total(EntityManager $manager, int $first): void
    {
        /** @var list<Customer> $page */
        $page = $manager
            ->createQuery('SELECT c, i, l FROM ' . Customer::class . ' c JOIN c.invoices i JOIN i.lines l'
                . ' WHERE c.id BETWEEN :first AND :last')
            ->execute(['first' => $first, 'last' => $first + self::PAGE - 1]);
        foreach ($page as $customer) {
            foreach ($customer->invoices as $invoice) {
                foreach ($invoice->lines as $line) {
                    $invoice->total += $line->quantity * $line->price;
                }
            }
        }
    }

    private function endBatch(EntityManager $manager, Placement $placement): void
    {
        if ($this->clears) {
            $manager->flush();
            $manager->clear();
        } else {
            $placement->freeze();
            $manager->flush();
        }
    }
}
