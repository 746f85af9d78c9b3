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
    case GraphQl = 'graphql';
    case CommonMark = 'commonmark';
    case DoctrineSmall = 'doctrine-small';
    case DoctrineLarge = 'doctrine-large';
    case ParserChurn = 'parser-churn';
    case Eloquent = 'eloquent';
    case Messenger = 'messenger';
    case Spreadsheet = 'spreadsheet';
    case GraphQlLarge = 'graphql-large';
    case Forms = 'forms';
    case Calendar = 'calendar';
    case Twig = 'twig';
    case Dompdf = 'dompdf';
    case Scss = 'scssphp';
    case Guzzle = 'guzzle';
    case Serializer = 'serializer';
    case PhpUnit = 'phpunit';
    case SqlParser = 'sql-parser';
    case Slim = 'slim';
    case Container = 'container';

    /** The large live heaps that the mean is taken over, and that have calls placed by hand and by plan. */
    public const CORE = [self::PhpParser, self::Doctrine, self::PDepend, self::Laravel, self::Amphp];

    public function program(): Program
    {
        return match ($this) {
            self::PhpParser => new Parser\KeepTrees(),
            self::Doctrine => new Doctrine\Invoicing(batch: 1000, clears: false),
            self::PDepend => new PDepend\Metrics(),
            self::Laravel => new Laravel\Worker(),
            self::Amphp => new Amp\TickServer(),
            self::GraphQl => new GraphQl(),
            self::CommonMark => new CommonMark(),
            self::DoctrineSmall => new Doctrine\Invoicing(batch: 20, clears: true),
            self::DoctrineLarge => new Doctrine\Invoicing(batch: 1000, clears: true),
            self::ParserChurn => new Parser\ReplaceTrees(),
            self::Eloquent => new Eloquent\Export(),
            self::Messenger => new Messenger\Consumer(),
            self::Spreadsheet => new Spreadsheets(),
            self::GraphQlLarge => new GraphQlLarge(),
            self::Forms => new Form\Orders(),
            self::Calendar => new Calendars(),
            self::Twig => new Templates(),
            self::Dompdf => new Statements(),
            self::Scss => new Themes(),
            self::Guzzle => new ApiClient(),
            self::Serializer => new Serializer\Exchange(),
            self::PhpUnit => new PhpUnit\TestRun(),
            self::SqlParser => new SqlDump(),
            self::Slim => new SlimWorker(),
            self::Container => new Container\Compilation(),
        };
    }

    public function isCore(): bool
    {
        return in_array($this, self::CORE, true);
    }

    /** The others have little to win: their heaps are small, or mostly garbage. */
    public function hasLargeLiveHeap(): bool
    {
        return $this->isCore() || $this === self::GraphQl;
    }

    /** The automatic mode's constants may be fitted only to the programs for tuning. */
    public function role(): string
    {
        return match ($this) {
            self::PDepend, self::CommonMark, self::DoctrineLarge => 'confirming',
            self::GraphQl, self::Messenger, self::Spreadsheet => 'confirming',
            default => 'tuning',
        };
    }

    /** Whether it has the change of code that a verdict about its cycles asks for. */
    public function canBreakCycles(): bool
    {
        return $this === self::Eloquent;
    }

    public function callsCollector(): bool
    {
        return $this === self::Laravel || $this === self::Messenger;
    }
}
