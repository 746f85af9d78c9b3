<?php

declare(strict_types=1);

namespace Bench\Program;

use Bench\Placement;
use Generator;
use GuzzleHttp\Client;
use GuzzleHttp\HandlerStack;
use GuzzleHttp\Middleware;
use GuzzleHttp\Pool;
use GuzzleHttp\Promise\Create;
use GuzzleHttp\Promise\PromiseInterface;
use GuzzleHttp\Psr7\Request;
use GuzzleHttp\Psr7\Response;
use HashContext;
use Psr\Http\Message\RequestInterface;
use Psr\Http\Message\ResponseInterface;
use Throwable;

/** A Guzzle pool fetches records, with cookies, redirects, retries and errors. The handler opens no connection. */
final class ApiClient extends Program
{
    private const REQUESTS = 15_000;

    private int $answers = 0;

    protected function run(Placement $placement, float $scale, HashContext $output): void
    {
        $stack = HandlerStack::create($this->answer(...));
        $isBusy = fn (int $tries, RequestInterface $request, ?ResponseInterface $response): bool
            => $response?->getStatusCode() === 503;
        $stack->push(Middleware::retry($isBusy, fn (): int => 0));
        $client = new Client(['handler' => $stack, 'base_uri' => 'http://shop.test', 'cookies' => true]);

        $pool = new Pool($client, self::requests((int) (self::REQUESTS * $scale)), [
            'concurrency' => 25,
            'fulfilled' => fn (ResponseInterface $answer): bool => hash_update($output, (string) $answer->getBody()),
            'rejected' => fn (Throwable $error): bool => hash_update($output, $error->getMessage()),
        ]);
        $pool->promise()->wait();
    }

    /** @return Generator<int, Request> */
    private static function requests(int $count): Generator
    {
        for ($i = 0; $i < $count; $i++) {
            yield new Request('GET', "/records/$i", ['Accept' => 'application/json']);
        }
    }

    private function answer(RequestInterface $request): PromiseInterface
    {
        $path = $request->getUri()->getPath();

        return Create::promiseFor(match (++$this->answers % 20) {
            3 => new Response(302, ['Location' => "/moved$path"]),
            9 => new Response(503),
            15 => new Response(404, body: 'No such record'),
            default => new Response(200, ['Set-Cookie' => "seen=$this->answers"], "{\"path\": \"$path\"}"),
        });
    }
}
