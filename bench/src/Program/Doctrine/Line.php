<?php

declare(strict_types=1);

namespace Bench\Program\Doctrine;

use Doctrine\ORM\Mapping as ORM;

#[ORM\Entity]
class Line
{
    public function __construct(
        #[ORM\Id]
        #[ORM\Column]
        public int $id,
        #[ORM\ManyToOne(inversedBy: 'lines')]
        #[ORM\JoinColumn(nullable: false)]
        public Invoice $invoice,
        #[ORM\Column]
        public string $article,
        #[ORM\Column]
        public int $quantity,
        #[ORM\Column]
        public int $price,
    ) {
    }
}
