<?php

declare(strict_types=1);

namespace Bench\Program;

use Bench\Placement;
use GuzzleHttp\Psr7\HttpFactory;
use GuzzleHttp\Psr7\ServerRequest;
use HashContext;
use Psr\Http\Message\ResponseInterface as Response;
use Psr\Http\Message\ServerRequestInterface as Request;
use Psr\Http\Server\RequestHandlerInterface as Handler;
use Slim\App;

/** A Slim application with 400 routes and middleware serves requests in one process. Some match no route. */
final class SlimWorker extends Program
{
    private const RESOURCES = 200;
    private const REQUESTS = 40_000;

    protected function run(Placement $placement, float $scale, HashContext $output): void
    {
        $application = new App(new HttpFactory());
        $echo = function (Request $request, Response $response, array $arguments): Response {
            $response->getBody()->write(json_encode([$arguments, $request->getParsedBody()], JSON_THROW_ON_ERROR));

            return $response->withHeader('Content-Type', 'application/json');
        };
        for ($i = 0; $i < self::RESOURCES; $i++) {
            $application->get("/items$i/{id:[0-9]+}", $echo);
            $application->post("/items$i", $echo);
        }
        $application->add(
            fn (Request $request, Handler $next): Response => $next->handle($request)->withHeader('Vary', 'Accept'),
        );
        $application->addBodyParsingMiddleware();
        $application->addRoutingMiddleware();
        $application->addErrorMiddleware(false, false, false);

        for ($i = 0; $i < self::REQUESTS * $scale; $i++) {
            $response = $application->handle(self::request($i));
            hash_update($output, $response->getStatusCode() . $response->getBody());
        }
    }

    private static function request(int $number): Request
    {
        $path = '/items' . $number * 7 % (self::RESOURCES + 10);
        $headers = ['Accept' => 'application/json', 'Content-Type' => 'application/json'];

        return $number % 4 === 0
            ? new ServerRequest('POST', $path, $headers, "{\"stock\": $number}")
            : new ServerRequest('GET', "$path/$number", $headers);
    }
}
