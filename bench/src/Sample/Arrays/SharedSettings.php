<?php

declare(strict_types=1);

namespace Bench\Sample\Arrays;

use Bench\Placement;
use Bench\Program\Program;
use Bench\Sample\Part\Cycle;
use Bench\Sample\Part\Sheet;
use HashContext;

/** Short-lived cycles each keep a copy of the settings, which have one other holder. The scale is that of the array. */
final class SharedSettings extends Program
{
    private const ROWS = 150_000;
    private const TASKS = 1_200_000;

    /** @var array<string, mixed> */
    private static array $settings = [];

    public function __construct(private readonly Place $place)
    {
    }

    protected function run(Placement $placement, float $scale, HashContext $output): void
    {
        $local = [];
        $holder = new Sheet([]);
        match ($this->place) {
            Place::Global => $GLOBALS['settings'] = $this->build($scale),
            Place::Local => $local = $this->build($scale),
            Place::StaticProperty => self::$settings = $this->build($scale),
            Place::StaticVariable => self::remembered($this->build($scale)),
            Place::HiddenObject => $holder->rows = $this->build($scale),
        };
        if ($this->place === Place::HiddenObject) {
            $placement->hide($holder);
        }

        $sum = 0;
        for ($i = 0; $i < self::TASKS * min(1, $scale); $i++) {
            $task = new Cycle(match ($this->place) {
                Place::Global => $GLOBALS['settings'],
                Place::Local => $local,
                Place::StaticProperty => self::$settings,
                Place::StaticVariable => self::remembered(),
                Place::HiddenObject => $holder->rows,
            });
            $sum += count($task->load);
            $task = null;
        }
        hash_update($output, (string) $sum);
    }

    /** @return array<string, mixed> */
    private function build(float $scale): array
    {
        $settings = [];
        for ($i = 0; $i < self::ROWS * $scale; $i++) {
            $settings["k$i"] = ['id' => $i, 'uses' => [$i + 1, $i + 2]];
        }

        return $settings;
    }

    /**
     * @param array<string, mixed> $first
     * @return array<string, mixed> what the first call was given
     */
    private static function remembered(array $first = []): array
    {
        static $settings;

        return $settings ??= $first;
    }
}
