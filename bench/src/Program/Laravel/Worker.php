<?php

declare(strict_types=1);

namespace Bench\Program\Laravel;

use Bench\Placement;
use Bench\Program\Program;
use HashContext;
use Illuminate\Contracts\Http\Kernel;
use Illuminate\Filesystem\Filesystem;
use Illuminate\Foundation\Application;
use Illuminate\Http\Request;
use Illuminate\Routing\Router;
use Random\Engine\Mt19937;
use Random\Randomizer;
use RuntimeException;

/** An application with 1,000 routes that serves requests in one process and collects after each. */
final class Worker extends Program
{
    private const RESOURCES = 200;
    private const REQUESTS = 2000;
    private const ACTIONS = [
        ['GET', '', [], 200],
        ['GET', '/7', [], 200],
        ['POST', '', ['title' => 'Chair', 'stock' => 4], 201],
        ['POST', '', ['title' => 'Chair', 'stock' => 'many'], 422],
        ['PUT', '/7', ['title' => 'Table'], 200],
        ['DELETE', '/7', [], 200],
    ];

    protected function run(Placement $placement, float $scale, HashContext $output): void
    {
        $files = new Filesystem();
        $base = sys_get_temp_dir() . '/' . uniqid('laravel', true);
        $files->makeDirectory("$base/bootstrap/cache", recursive: true);
        $application = $this->boot($base);
        $kernel = $application->make(Kernel::class);

        // Laravel loads its services and compiles its routes on first use, so booting ends with these.
        foreach (self::ACTIONS as $action) {
            $this->serve($kernel, self::RESOURCES - 1, $action);
        }
        $placement->byHand(fn () => $this->ignore($application));
        $placement->freeze();

        $random = new Randomizer(new Mt19937(1));
        for ($i = 0; $i < self::REQUESTS * $scale; $i++) {
            $action = self::ACTIONS[$random->getInt(0, count(self::ACTIONS) - 1)];
            hash_update($output, $this->serve($kernel, $random->getInt(0, self::RESOURCES - 1), $action));
            gc_collect_cycles();
            $placement->idle();
        }
        $files->deleteDirectory($base);
    }

    private function boot(string $base): Application
    {
        return Application::configure($base)
            ->withRouting(function (Router $router): void {
                for ($i = 0; $i < self::RESOURCES; $i++) {
                    $router->apiResource("api/items$i", ItemController::class)->middleware('api');
                }
            })
            ->withMiddleware()
            ->withExceptions()
            ->create();
    }

    /** @param array{string, string, array<string, int|string>, int} $action */
    private function serve(Kernel $kernel, int $resource, array $action): string
    {
        [$method, $path, $input, $status] = $action;
        $headers = ['HTTP_ACCEPT' => 'application/json'];
        $request = Request::create("/api/items$resource$path", $method, $input, server: $headers);
        $response = $kernel->handle($request);
        $kernel->terminate($request, $response);
        if ($response->getStatusCode() !== $status) {
            throw new RuntimeException("Expected status $status: $response");
        }

        return (string) $response->getContent();
    }

    private function ignore(Application $application): void
    {
        $router = $application->make(Router::class);
        foreach ([$application, $router, $router->getRoutes(), ...$router->getRoutes()->getRoutes()] as $object) {
            gc_ignore($object);
        }
    }
}
