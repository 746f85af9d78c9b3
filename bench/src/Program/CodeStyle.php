<?php

declare(strict_types=1);

namespace Bench\Program;

use Bench\Placement;
use HashContext;
use PhpCsFixer\Console\Application;
use RuntimeException;
use Symfony\Component\Console\Input\ArgvInput;
use Symfony\Component\Console\Output\BufferedOutput;
use Symfony\Component\Filesystem\Filesystem;

/** PHP CS Fixer rewrites a project of untidy classes to Symfony's rules, in one process. */
final class CodeStyle extends Program
{
    private const CLASSES = 10;
    private const METHODS = 12;
    private const OPTIONS = ['--config=-', '--rules=@Symfony', '--using-cache=no', '--sequential', '--no-interaction'];

    protected function run(Placement $placement, float $scale, HashContext $output): void
    {
        $disk = new Filesystem();
        $project = sys_get_temp_dir() . '/' . uniqid('code-style', true);
        $paths = [];
        try {
            for ($i = 0; $i < self::CLASSES * $scale; $i++) {
                $disk->dumpFile($paths[] = "$project/Report$i.php", self::source($i));
            }
            $fixer = new Application();
            $fixer->setAutoExit(false);
            $log = new BufferedOutput();
            if ($fixer->run(new ArgvInput(['php-cs-fixer', 'fix', ...self::OPTIONS, $project]), $log) !== 0) {
                throw new RuntimeException('The fixer failed: ' . $log->fetch());
            }
            hash_update($output, implode('', array_map(Input::read(...), $paths)));
        } finally {
            $disk->remove($project);
        }
    }

    private static function source(int $number): string
    {
        $methods = '';
        for ($i = 0; $i < self::METHODS; $i++) {
            $methods .= <<<PHP
                  /** @param array \$orders the orders
                   * @return array */
                  function totals$i(\$orders,\$rate=NULL) {
                    \$sums=array();
                    foreach(\$orders as \$key=>\$order){
                      if(\$order->state=="paid" AND \$order->total>$number) \$sums[\$key]=\$order->total*\$rate;
                      else if(!isset(\$sums[\$key])) { throw new Unpaid("Order " . \$key); }
                    }
                    return array_map(function(\$sum){ return round(\$sum,$i); },\$sums);
                  }

                PHP;
        }

        return "<?php\nnamespace Shop;\nuse Shop\\Error\\Unpaid, Shop\\Unused;\nclass Report$number {\n$methods}\n";
    }
}
