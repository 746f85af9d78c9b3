<?php

declare(strict_types=1);

namespace Bench\Program\Eloquent;

use Illuminate\Database\Eloquent\Collection;
use Illuminate\Database\Eloquent\Model;
use Illuminate\Database\Eloquent\Relations\HasMany;

/**
 * @property string $name
 * @property Collection<int, Post> $posts
 */
final class Author extends Model
{
    /** @return HasMany<Post, $this> with the inverse relation set, so each author and its posts are a cycle */
    public function posts(): HasMany
    {
        return $this->hasMany(Post::class)->chaperone();
    }
}
