<?php

declare(strict_types=1);

namespace Bench\Program\Parser;

use Bench\Program\Input;
use PhpParser\Node;
use PhpParser\NodeFinder;
use PhpParser\NodeTraverser;
use PhpParser\NodeVisitor\NameResolver;
use PhpParser\NodeVisitor\ParentConnectingVisitor;
use PhpParser\Parser;
use PhpParser\ParserFactory;

/** Syntax trees with parent links, as a refactoring tool or a language server keeps them. */
final class Codebase
{
    /** @var array<string, Node[]> */
    private array $trees = [];
    private readonly Parser $parser;
    private readonly NodeTraverser $linker;

    public function __construct()
    {
        $this->parser = (new ParserFactory())->createForNewestSupportedVersion();
        $this->linker = new NodeTraverser(new NameResolver(), new ParentConnectingVisitor());
    }

    public function load(string $path): void
    {
        $this->trees[$path] = $this->linker->traverse($this->parser->parse(Input::read($path)) ?? []);
    }

    public function ignoreNodes(string $path): void
    {
        self::ignore($this->trees[$path]);
    }

    public function close(string $path): void
    {
        unset($this->trees[$path]);
    }

    /**
     * Where the file uses a kind of node, found by way of the parent links.
     *
     * @param class-string<Node> $kind
     */
    public function uses(string $path, string $kind): string
    {
        $uses = '';
        foreach ((new NodeFinder())->findInstanceOf($this->trees[$path], $kind) as $node) {
            $uses .= $node->getStartLine();
            while (($node = $node->getAttribute('parent')) instanceof Node) {
                if ($node instanceof Node\Stmt\ClassMethod || $node instanceof Node\Stmt\ClassLike) {
                    $uses .= " in $node->name";
                }
            }
            $uses .= "\n";
        }

        return $uses;
    }

    private static function ignore(mixed $part): void
    {
        if ($part instanceof Node) {
            gc_ignore($part);
            foreach ($part->getSubNodeNames() as $name) {
                self::ignore($part->$name);
            }
        } elseif (is_array($part)) {
            foreach ($part as $element) {
                self::ignore($element);
            }
        }
    }
}
