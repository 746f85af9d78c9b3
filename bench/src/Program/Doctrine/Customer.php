<?php

declare(strict_types=1);

namespace Bench\Program\Doctrine;

use Doctrine\Common\Collections\ArrayCollection;
use Doctrine\Common\Collections\Collection;
use Doctrine\ORM\Mapping as ORM;

#[ORM\Entity]
class Customer
{
    /** @var Collection<int, Invoice> */
    #[ORM\OneToMany(targetEntity: Invoice::class, mappedBy: 'customer')]
    public Collection $invoices;

    public function __construct(#[ORM\Id, ORM\Column] public int $id, #[ORM\Column] public string $name)
    {
        $this->invoices = new ArrayCollection();
    }
}
