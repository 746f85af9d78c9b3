<?php

// A small request with no framework around it: Symfony's router and HTTP classes, a query, and 20 rows as JSON.

declare(strict_types=1);

use Symfony\Component\HttpFoundation\JsonResponse;
use Symfony\Component\HttpFoundation\Request;
use Symfony\Component\Routing\Matcher\UrlMatcher;
use Symfony\Component\Routing\RequestContext;
use Symfony\Component\Routing\Route;
use Symfony\Component\Routing\RouteCollection;

require dirname(__DIR__) . '/autoload.php';

$routes = new RouteCollection();
foreach (['articles', 'customers', 'orders', 'shelves'] as $name) {
    $routes->add($name, new Route("/$name/{id}", requirements: ['id' => '\d+'], methods: ['GET']));
}
$request = Request::createFromGlobals();
$route = (new UrlMatcher($routes, (new RequestContext())->fromRequest($request)))->matchRequest($request);

$query = (new PDO('sqlite::memory:'))->prepare(<<<SQL
    WITH RECURSIVE r(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM r LIMIT 20)
    SELECT i AS id, 'Article ' || i AS name, 100 + i * ? AS price FROM r
    SQL);
$query->execute([$route['id']]);
(new JsonResponse(['shelf' => $route['id'], 'articles' => $query->fetchAll(PDO::FETCH_OBJ)]))->send();
