<?php

require_once __DIR__ . '/report.inc';

// Code for a program: each call of drop_post() leaves a dead cycle of two objects and 10 kB.
const POSTS = '
    class Post { public $author; public $text; }
    class Author { public $posts = []; }
    function drop_post() {
        $post = new Post();
        $post->text = str_repeat("x", 10_000);
        $post->author = new Author();
        $post->author->posts[] = $post;
        return $post;
    }
';

// With the finding on one line.
function verdict_of(string $code, array $settings = []): string
{
    return preg_replace('/\n(?! |$)/', ' ', section('Verdict', report_of($code, $settings)));
}
