<?php

declare(strict_types=1);

namespace Bench\Program\PDepend;

use Bench\Placement;
use PDepend\Engine;
use PDepend\Metrics\Analyzer;
use PDepend\ProcessListener;
use PDepend\Source\AST\ASTNamespace;
use PDepend\Source\AST\ASTNode;
use PDepend\Source\ASTVisitor\AbstractASTVisitListener;
use PDepend\Source\Language\PHP\PHPBuilder;
use PDepend\Util\Cache\CacheFactory;
use ReflectionProperty;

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
        if (++$this->parsed % 5 === 0) {
            $this->placement->byHand($this->ignoreParsed(...));
        }
        if ($this->parsed % 50 === 0) {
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

    /** By reflection, because PHPBuilder::getNamespaces() would keep its first answer for good. */
    private function ignoreParsed(): void
    {
        /** @var PHPBuilder $builder */
        $builder = (new ReflectionProperty(Engine::class, 'builder'))->getValue($this->engine);
        /** @var array<ASTNamespace> $namespaces */
        $namespaces = (new ReflectionProperty(PHPBuilder::class, 'namespaces'))->getValue($builder);
        /** @var CacheFactory $caches */
        $caches = (new ReflectionProperty(Engine::class, 'cacheFactory'))->getValue($this->engine);
        gc_ignore($builder);
        gc_ignore($caches->create());
        foreach ($namespaces as $namespace) {
            gc_ignore($namespace);
            foreach ($namespace->getTypes() as $type) {
                if (!gc_is_ignored($type)) {
                    $this->ignoreTree($type);
                    foreach ($type->getMethods() as $method) {
                        $this->ignoreTree($method);
                    }
                }
            }
        }
    }

    private function ignoreTree(ASTNode $node): void
    {
        gc_ignore($node);
        foreach ($node->getChildren() as $child) {
            $this->ignoreTree($child);
        }
    }
}
