<?php

declare(strict_types=1);

namespace Bench\Program\PDepend;

use Bench\Placement;
use PDepend\Engine;
use PDepend\Metrics\Analyzer;
use PDepend\ProcessListener;
use PDepend\Source\ASTVisitor\AbstractASTVisitListener;

/** PDepend's listener interface is where a user can place calls without editing it. */
final class Progress extends AbstractASTVisitListener implements ProcessListener
{
    private int $parsed = 0;

    public function __construct(private readonly Placement $placement, private readonly Engine $engine)
    {
    }

    public function startParseProcess(int $fileCount): void
    {
    }

    public function startFileParsing(): void
    {
    }

    public function endFileParsing(): void
    {
        if (++$this->parsed % 50 === 0) {
            $this->placement->freeze();
        }
    }

    public function endParseProcess(): void
    {
        $this->placement->freeze();
    }

    public function startAnalyzeProcess(): void
    {
    }

    public function startAnalyzer(Analyzer $analyzer): void
    {
    }

    public function endAnalyzer(Analyzer $analyzer): void
    {
    }

    public function endAnalyzeProcess(): void
    {
    }

    public function startLogProcess(): void
    {
    }

    public function endLogProcess(): void
    {
    }
}
