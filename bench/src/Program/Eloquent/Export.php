<?php

declare(strict_types=1);

namespace Bench\Program\Eloquent;

use Bench\Placement;
use Bench\Program\Program;
use HashContext;
use Illuminate\Database\Capsule\Manager;
use Illuminate\Support\Collection;

/** Exports authors and their posts from SQLite with chunkById(). Each chunk is garbage after its turn. */
final class Export extends Program
{
    private const AUTHORS = 20_000;
    private const POSTS_PER_AUTHOR = 5;
    private const CHUNK = 1000;

    protected function run(Placement $placement, float $scale, HashContext $output): void
    {
        $this->fill((int) (self::AUTHORS * $scale));
        $breaksCycles = $placement->breaksCycles();
        $export = function (Collection $authors) use ($output, $breaksCycles): void {
            /** @var Collection<int, Author> $authors */
            foreach ($authors as $author) {
                foreach ($author->posts as $post) {
                    hash_update($output, "{$post->author->name}: $post->title\n");
                }
                if ($breaksCycles) {
                    $author->unsetRelation('posts');
                }
            }
        };
        Author::query()->with('posts')->chunkById(self::CHUNK, $export);
    }

    private function fill(int $authors): void
    {
        $database = new Manager();
        $database->addConnection(['driver' => 'sqlite', 'database' => ':memory:']);
        $database->bootEloquent();
        $posts = $authors * self::POSTS_PER_AUTHOR;
        $database->getConnection()->getPdo()->exec(<<<SQL
            CREATE TABLE n AS
                WITH RECURSIVE r(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM r LIMIT $posts) SELECT i FROM r;
            CREATE TABLE authors (id INTEGER PRIMARY KEY, name TEXT);
            CREATE TABLE posts (id INTEGER PRIMARY KEY, author_id INTEGER, title TEXT);
            INSERT INTO authors SELECT i, 'Author ' || i FROM n WHERE i <= $authors;
            INSERT INTO posts SELECT i, 1 + i % $authors, 'Post ' || i FROM n;
            CREATE INDEX by_author ON posts (author_id);
            SQL);
    }
}
