<?php

declare(strict_types=1);

namespace Bench\Program;

/** The corpus of real programs. Each is chosen before it is measured, and none is dropped for its figure. */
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
    case Peast = 'peast';
    case HtmlPurifier = 'htmlpurifier';
    case PhpWord = 'phpword';
    case JsonSchema = 'json-schema';
    case Mailer = 'mailer';
    case Graph = 'graph';
    case EasyRdf = 'easyrdf';
    case PdfParser = 'pdfparser';
    case CsFixer = 'cs-fixer';
    case DomCrawler = 'dom-crawler';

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
            self::Peast => new Bundles(),
            self::HtmlPurifier => new Sanitizer(),
            self::PhpWord => new Documents(),
            self::JsonSchema => new SchemaChecks(),
            self::Mailer => new Newsletter(),
            self::Graph => new Roads(),
            self::EasyRdf => new LinkedData(),
            self::PdfParser => new PdfText(),
            self::CsFixer => new CodeStyle(),
            self::DomCrawler => new Scraper(),
        };
    }

    /** Whether it has the change of code that a verdict about its cycles asks for. */
    public function canBreakCycles(): bool
    {
        return $this === self::Eloquent;
    }
}
