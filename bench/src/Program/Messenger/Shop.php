<?php

declare(strict_types=1);

namespace Bench\Program\Messenger;

/** The worker's lasting state, and its handler. */
final class Shop
{
    public const ARTICLES = 10_000;

    /** @var list<Article> */
    private array $articles = [];

    public function __construct()
    {
        for ($i = 0; $i < self::ARTICLES; $i++) {
            $this->articles[] = new Article($this, 100 + $i * 31 % 9000);
        }
    }

    public function price(PriceOrder $message): int
    {
        $order = new Order();
        foreach ($message->articles as $article) {
            $order->lines[] = ['order' => $order, 'article' => $this->articles[$article]];
        }

        return array_sum(array_map(fn (array $line): int => $line['article']->price, $order->lines));
    }
}
