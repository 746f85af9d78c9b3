<?php

declare(strict_types=1);

namespace Bench\Program;

use Bench\Placement;
use DateTimeImmutable;
use HashContext;
use Sabre\VObject\Component\VCalendar;
use Sabre\VObject\Reader;

/** Parses calendars of 4,000 recurring events, expands them and drops them. Each is one big component. */
final class Calendars extends Program
{
    private const CALENDARS = 4;
    private const EVENTS = 4000;

    protected function run(Placement $placement, float $scale, HashContext $output): void
    {
        $text = self::text((int) ceil(self::EVENTS * $scale));
        for ($i = 0; $i < self::CALENDARS; $i++) {
            hash_update($output, (string) self::occurrences($text));
        }
    }

    private static function occurrences(string $text): int
    {
        /** @var VCalendar $calendar */
        $calendar = Reader::read($text);
        $expanded = $calendar->expand(new DateTimeImmutable('2026-01-01'), new DateTimeImmutable('2026-03-01'));

        return count($expanded->select('VEVENT'));
    }

    private static function text(int $events): string
    {
        $text = "BEGIN:VCALENDAR\nVERSION:2.0\n";
        for ($i = 0; $i < $events; $i++) {
            $text .= <<<ICS
                BEGIN:VEVENT
                UID:e$i
                DTSTART;TZID=Europe/Berlin:20260101T100000
                SUMMARY:Event $i
                ATTENDEE;CN=a$i;ROLE=CHAIR:mailto:a$i@shop.test
                RRULE:FREQ=WEEKLY;COUNT=3
                END:VEVENT

                ICS;
        }

        return str_replace("\n", "\r\n", "{$text}END:VCALENDAR\n");
    }
}
