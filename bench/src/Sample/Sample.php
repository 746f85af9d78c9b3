<?php

declare(strict_types=1);

namespace Bench\Sample;

use Bench\Program\Program;
use Bench\Sample\Arrays\Place;
use Bench\Sample\Pauses\Piece;

/** Small programs, each a case that is hard for a collector. */
enum Sample: string
{
    case BigBodies = 'big-bodies';
    case DroppedThenRows = 'dropped-then-rows';
    case NativeMemory = 'native-memory';
    case OpenFiles = 'open-files';
    case RingOfFiles = 'ring-of-files';
    case ThresholdCreep = 'threshold-creep';
    case ExplicitCalls = 'explicit-calls';
    case MediumLived = 'medium-lived';
    case Sawtooth = 'sawtooth';
    case StoreSpike = 'store-spike';
    case TightLimit = 'tight-limit';
    case ArrayObject = 'array-object';
    case ClosureArray = 'closure-array';
    case DeepRecursion = 'deep-recursion';
    case ForeachOverCall = 'foreach-over-call';
    case HandlerStack = 'handler-stack';
    case SmallRing = 'ring-5k';
    case MediumRing = 'ring-100k';
    case LargeRing = 'ring-300k';
    case Sessions = 'sessions';
    case Pocketmine = 'pocketmine';
    case ManyFibers = 'many-fibers';
    case StaticTable = 'static-table';
    case DeadTree = 'dead-tree';
    case DeadWithDestructors = 'dead-with-destructors';
    case ObjectStorage = 'object-storage';
    case WeakMap = 'weak-map';
    case Unserialized = 'unserialized';
    case InGlobal = 'in-global';
    case InLocal = 'in-local';
    case InStaticProperty = 'in-static-property';
    case InStaticVariable = 'in-static-variable';
    case InHiddenObject = 'in-hidden-object';
    case ForeachRows = 'foreach-rows';
    case ForeachObjects = 'foreach-objects';

    public function program(): Program
    {
        return match ($this) {
            self::BigBodies => new Late\BigBodies(),
            self::DroppedThenRows => new Late\DroppedThenRows(),
            self::NativeMemory => new Late\NativeMemory(),
            self::OpenFiles => new Late\OpenFiles(),
            self::RingOfFiles => new Late\RingOfFiles(),
            self::ThresholdCreep => new Late\ThresholdCreep(),
            self::ExplicitCalls => new Costly\ExplicitCalls(),
            self::MediumLived => new Costly\MediumLived(),
            self::Sawtooth => new Costly\Sawtooth(),
            self::StoreSpike => new Costly\StoreSpike(),
            self::TightLimit => new Costly\TightLimit(),
            self::ArrayObject => new Costly\PassedArrayObject(),
            self::ClosureArray => new Costly\ClosureArray(),
            self::DeepRecursion => new Costly\DeepRecursion(),
            self::ForeachOverCall => new Costly\ForeachOverCall(),
            self::HandlerStack => new Costly\HandlerStack(),
            self::SmallRing => new Costly\Ring(5000),
            self::MediumRing => new Costly\Ring(100_000),
            self::LargeRing => new Costly\Ring(300_000),
            self::Sessions => new Pauses\Sessions(),
            self::Pocketmine => new Pauses\Sessions(new Pauses\Threshold()),
            self::ManyFibers => new Pauses\ManyFibers(),
            self::StaticTable => new Pauses\StaticTable(),
            self::DeadTree => new Pauses\OnePiece(Piece::DeadTree),
            self::DeadWithDestructors => new Pauses\OnePiece(Piece::DeadWithDestructors),
            self::ObjectStorage => new Pauses\OnePiece(Piece::ObjectStorage),
            self::WeakMap => new Pauses\OnePiece(Piece::WeakMap),
            self::Unserialized => new Pauses\OnePiece(Piece::Unserialized),
            self::InGlobal => new Arrays\SharedSettings(Place::Global),
            self::InLocal => new Arrays\SharedSettings(Place::Local),
            self::InStaticProperty => new Arrays\SharedSettings(Place::StaticProperty),
            self::InStaticVariable => new Arrays\SharedSettings(Place::StaticVariable),
            self::InHiddenObject => new Arrays\SharedSettings(Place::HiddenObject),
            self::ForeachRows => new Arrays\ForeachRows(),
            self::ForeachObjects => new Arrays\ForeachObjects(),
        };
    }
}
