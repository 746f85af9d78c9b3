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
            $page = $this->load($manager, $done - self::PAGE);
            $this->total($page);
            if (!$this->clears) {
                $placement->byHand(fn () => $this->ignore($page));
            }
            if ($done % $this->batch === 0) {
                $this->endBatch($manager, $placement);
            }
        }
        $manager->flush();
        $totals = $manager->getConnection()->fetchFirstColumn('SELECT total FROM Invoice ORDER BY id');
        hash_update($output, json_encode($totals, JSON_THROW_ON_ERROR));
    }

    /** @return list<Customer> */
    private function load(EntityManager $manager, int $first): array
    {
        /** @var list<Customer> */
        return $manager
            ->createQuery('SELECT c, i, l FROM ' . Customer::class . ' c JOIN c.invoices i JOIN i.lines l'
                . ' WHERE c.id BETWEEN :first AND :last')
            ->execute(['first' => $first, 'last' => $first + self::PAGE - 1]);
    }

    /** @param list<Customer> $page */
    private function ignore(array $page): void
    {
        foreach ($page as $customer) {
            gc_ignore($customer);
            gc_ignore($customer->invoices);
            foreach ($customer->invoices as $invoice) {
                gc_ignore($invoice);
                gc_ignore($invoice->lines);
                foreach ($invoice->lines as $line) {
                    gc_ignore($line);
                }
            }
        }
    }

    /** @param list<Customer> $page */
    private function total(array $page): void
    {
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
