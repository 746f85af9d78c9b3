<?php

declare(strict_types=1);

namespace Bench\Program;

/** The real programs. */
enum Catalog: string
{
    case PhpParser = 'php-parser';
    case Doctrine = 'doctrine';
    case PDepend = 'pdepend';
    case Laravel = 'laravel';
    case Amphp = 'amphp';
    case CommonMark = 'commonmark';
    case DoctrineSmall = 'doctrine-small';
    case DoctrineLarge = 'doctrine-large';
    case ParserChurn = 'parser-churn';

    public function program(): Program
    {
        return match ($this) {
            self::PhpParser => new Parser\KeepTrees(),
            self::Doctrine => new Doctrine\Invoicing(batch: 1000, clears: false),
            self::PDepend => new PDepend\Metrics(),
            self::Laravel => new Laravel\Worker(),
            self::Amphp => new Amp\TickServer(),
            self::CommonMark => new CommonMark(),
            self::DoctrineSmall => new Doctrine\Invoicing(batch: 20, clears: true),
            self::DoctrineLarge => new Doctrine\Invoicing(batch: 1000, clears: true),
            self::ParserChurn => new Parser\ReplaceTrees(),
        };
    }

    /** The others have nothing to win: most of what their collections visit is garbage. */
    public function hasLargeLiveHeap(): bool
    {
        return in_array($this, [self::PhpParser, self::Doctrine, self::PDepend, self::Laravel, self::Amphp], true);
    }

    /** The automatic mode's constants may be fitted only to the programs for tuning. */
    public function role(): string
    {
        return match ($this) {
            self::PDepend, self::CommonMark, self::DoctrineLarge => 'confirming',
            default => 'tuning',
        };
    }

    public function callsCollector(): bool
    {
        return $this === self::Laravel;
    }
}
