<?php

declare(strict_types=1);

namespace Bench\Program;

use Bench\Placement;
use HashContext;
use Twig\Environment;
use Twig\Loader\ArrayLoader;

/** Twig compiles the pages of a site, which share a layout and macros, and renders each several times. */
final class Templates extends Program
{
    private const PAGES = 250;
    private const VIEWS = 8;
    private const SHARED = [
        'layout' => <<<'TWIG'
            <title>{% block title %}Shop{% endblock %}</title>
            <nav>{% for link in ['home', 'cart', 'help'] %}<a href="/{{ link }}">{{ link|title }}</a>{% endfor %}</nav>
            <main>{% block main %}{% endblock %}</main>
            TWIG,
        'macros' => <<<'TWIG'
            {% macro price(cents, sign = '€') %}<b>{{ (cents / 100)|number_format(2) }} {{ sign }}</b>{% endmacro %}
            TWIG,
        'tags' => '{% for tag in tags|sort %}<i>{{ tag|upper }}</i>{{ loop.last ? "" : ", " }}{% endfor %}',
    ];
    private const PAGE = <<<'TWIG'
        {% extends 'layout' %}{% import 'macros' as shop %}
        {% block title %}Shelf NUMBER of the {{ parent() }}{% endblock %}
        {% block main %}
            {% for article in articles|filter(article => article.cents > NUMBER) %}
                <h2 class="{{ cycle(['odd', 'even'], loop.index0) }}">{{ article.name }}</h2>
                {% if article.stock > 3 %}{{ shop.price(article.cents) }}{% else %}Only {{ article.stock }}{% endif %}
                {% include 'tags' with {tags: article.tags} only %}
            {% else %}
                Nothing here
            {% endfor %}
            {{ shop.price(articles|reduce((sum, article) => sum + article.cents, 0)) }}
        {% endblock %}
        TWIG;

    protected function run(Placement $placement, float $scale, HashContext $output): void
    {
        $loader = new ArrayLoader(self::SHARED);
        $twig = new Environment($loader, ['strict_variables' => true]);
        for ($page = 0; $page < self::PAGES * $scale; $page++) {
            $loader->setTemplate("page$page", str_replace('NUMBER', (string) $page, self::PAGE));
            for ($view = 0; $view < self::VIEWS; $view++) {
                $articles = array_map(self::article(...), range($view, $view + 29));
                hash_update($output, $twig->render("page$page", ['articles' => $articles]));
            }
        }
    }

    private static function article(int $id): object
    {
        return (object) ['name' => "Cup <$id>", 'cents' => 99 * $id, 'stock' => $id % 9, 'tags' => ['new', "t$id"]];
    }
}
