<?php

declare(strict_types=1);

namespace Bench\Program\Container;

use Bench\Placement;
use Bench\Program\Program;
use HashContext;
use Symfony\Component\DependencyInjection\Argument\TaggedIteratorArgument;
use Symfony\Component\DependencyInjection\ContainerBuilder;
use Symfony\Component\DependencyInjection\Dumper\PhpDumper;
use Symfony\Component\DependencyInjection\Reference;

/** Symfony compiles a service container and dumps it as PHP, as it does when it warms its cache. */
final class Compilation extends Program
{
    private const SERVICES = 12_000;

    protected function run(Placement $placement, float $scale, HashContext $output): void
    {
        $container = new ContainerBuilder();
        $container->setParameter('prefix', 'shop');
        for ($i = 0; $i < self::SERVICES * $scale; $i++) {
            $service = $container->register("service$i", Service::class)->setPublic($i % 3 === 0);
            $service->setAutowired(true)->setArguments([
                "%prefix%.$i",
                $i === 0 ? null : new Reference('service' . intdiv($i, 4)),
                $i % 50 === 49 ? new TaggedIteratorArgument('group' . $i % 97) : [],
            ]);
            $service->addTag('group' . $i % 200);
        }
        $container->compile();
        hash_update($output, serialize((new PhpDumper($container))->dump(['build_time' => 1])));
    }
}
