<?php

declare(strict_types=1);

namespace Bench\Program;

use Bench\Placement;
use HashContext;
use Symfony\Component\DomCrawler\Crawler;

/** Symfony DomCrawler scrapes the products from each page of a shop, and follows the link to the next. */
final class Scraper extends Program
{
    private const PAGES = 120;
    private const PRODUCTS = 48;

    protected function run(Placement $placement, float $scale, HashContext $output): void
    {
        $address = 'https://shop.test/shelves/0';
        for ($i = 0; $i < self::PAGES * $scale; $i++) {
            $page = new Crawler(self::html((int) basename($address)), $address);
            $products = $page->filter('ul.products > li')->each(fn (Crawler $product): array => [
                $product->attr('data-sku'),
                $product->filter('h2')->text(),
                $product->filter('h2 a')->link()->getUri(),
                $product->filter('.price')->text(),
                $product->filter('.tag')->each(fn (Crawler $tag): string => $tag->text()),
            ]);
            hash_update($output, json_encode($products, JSON_THROW_ON_ERROR));
            $address = $page->selectLink('Next')->link()->getUri();
        }
    }

    private static function html(int $shelf): string
    {
        $products = '';
        for ($i = 0; $i < self::PRODUCTS; $i++) {
            $products .= <<<HTML
                <li data-sku="$shelf-$i">
                    <img src="/images/$shelf-$i.jpg" alt="">
                    <h2><a href="../products/$shelf-$i">Cup &amp; saucer $i</a></h2>
                    <p>Made by hand on shelf $shelf. <span class="price">$i.50 &euro;</span></p>
                    <span class="tag">kitchen</span> <span class="tag">series $shelf</span>
                </li>
                HTML;
        }
        $next = $shelf + 1;

        return "<!DOCTYPE html><html><head><title>Shelf $shelf</title></head>"
            . "<body><ul class='products'>$products</ul><a href='$next'>Next</a></body></html>";
    }
}
