<?php

declare(strict_types=1);

namespace Bench\Program;

use Bench\Placement;
use Dompdf\Dompdf;
use HashContext;

/** Dompdf lays out account statements, each a table over several pages. */
final class Statements extends Program
{
    private const STATEMENTS = 6;
    private const ROWS = 120;
    private const STYLE = 'table { width: 100%; border-collapse: collapse } td { border: 1px solid #888; padding: 2px }'
        . ' tr:nth-child(even) { background: #eee } .sum { text-align: right; font-weight: bold }';

    protected function run(Placement $placement, float $scale, HashContext $output): void
    {
        for ($account = 0; $account < self::STATEMENTS * $scale; $account++) {
            $pdf = new Dompdf();
            $pdf->loadHtml(self::html($account));
            $pdf->render();
            // The rest of the file has the time and a random identifier.
            preg_match_all('/^stream$.*?^endstream$/ms', $pdf->output(['compress' => 0]), $pages);
            hash_update($output, $pdf->getCanvas()->get_page_count() . implode('', $pages[0]));
        }
    }

    private static function html(int $account): string
    {
        $rows = '';
        for ($i = 0; $i < self::ROWS; $i++) {
            $amount = number_format(($account + 3) * $i * 1.37, 2);
            $rows .= "<tr><td>$i</td><td>Payment for <em>order $account-$i</em></td><td class='sum'>$amount</td></tr>";
        }

        return '<style>' . self::STYLE . "</style><h1>Account $account</h1><table>$rows</table>";
    }
}
