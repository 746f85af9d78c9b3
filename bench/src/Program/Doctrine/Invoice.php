<?php

declare(strict_types=1);

namespace Bench\Program\Doctrine;

use Doctrine\Common\Collections\ArrayCollection;
use Doctrine\Common\Collections\Collection;
use Doctrine\ORM\Mapping as ORM;

#[ORM\Entity]
class Invoice
{
    #[ORM\Column]
    public int $total = 0;

    /** @var Collection<int, Line> */
    #[ORM\OneToMany(targetEntity: Line::class, mappedBy: 'invoice')]
    public Collection $lines;

    public function __construct(
        #[ORM\Id]
        #[ORM\Column]
        public int $id,
        #[ORM\ManyToOne(inversedBy: 'invoices')]
        #[ORM\JoinColumn(nullable: false)]
        public Customer $customer,
    ) {
        $this->lines = new ArrayCollection();
    }
}
