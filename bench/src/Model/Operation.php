<?php

declare(strict_types=1);

namespace Bench\Model;

/** One operation on one object, in a loop. Each has its own loop, so that nothing else runs in it. */
enum Operation: string
{
    case Nothing = 'empty-loop';
    case TwoIds = 'two-ids';
    case IgnoreAndUnignore = 'ignore-unignore';
    case Copy = 'clone';
    case Cast = 'array-cast';
    case Variables = 'get_object_vars';

    public function repeat(object $object, int $repeats): mixed
    {
        $result = null;
        switch ($this) {
            case self::Nothing:
                while ($repeats-- > 0) {
                    // The cost of the loop, which the suite subtracts.
                }
                break;
            case self::TwoIds:
                while ($repeats-- > 0) {
                    \spl_object_id($object);
                    \spl_object_id($object);
                }
                break;
            case self::IgnoreAndUnignore:
                while ($repeats-- > 0) {
                    \gc_ignore($object);
                    \gc_unignore($object);
                }
                break;
            case self::Copy:
                while ($repeats-- > 0) {
                    $result = clone $object;
                }
                break;
            case self::Cast:
                while ($repeats-- > 0) {
                    $result = (array) $object;
                }
                break;
            case self::Variables:
                while ($repeats-- > 0) {
                    $result = \get_object_vars($object);
                }
                break;
        }

        return $result;
    }
}
