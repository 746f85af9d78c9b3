<?php

require_once __DIR__ . '/process.inc';

// A php-fpm with one worker on a loopback port, and as much of a FastCGI client as a GET request needs.
final class FpmServer
{
    private $process;
    private string $address;
    private string $configuration;

    public function __construct(array $options, string $poolSettings = '')
    {
        $reservation = stream_socket_server('tcp://127.0.0.1:0');
        $this->address = stream_socket_get_name($reservation, false);
        fclose($reservation);

        $this->configuration = tempnam(sys_get_temp_dir(), 'gcignore-fpm');
        file_put_contents($this->configuration, <<<INI
            error_log = {$this->configuration}.log
            [test]
            listen = {$this->address}
            pm = static
            pm.max_children = 1
            clear_env = no
            security.limit_extensions = .inc
            $poolSettings
            INI);
        $command = [fpm_binary(), ...$options, '--nodaemonize', '--allow-to-run-as-root', '-y', $this->configuration];
        $this->process = proc_open($command, [], $pipes, null, child_environment());

        // Only a server that says it is ready owns the port.
        while (!str_contains($log = (string) @file_get_contents("{$this->configuration}.log"), 'ready to handle')) {
            proc_get_status($this->process)['running'] or throw new RuntimeException("php-fpm has ended: $log");
            usleep(10000);
        }
    }

    public function __destruct()
    {
        proc_terminate($this->process);
        proc_close($this->process);
        unlink($this->configuration);
        unlink("{$this->configuration}.log");
    }

    // Returns the body of the response.
    public function request(string $script, string $query): string
    {
        $variables = '';
        $values = ['SCRIPT_FILENAME' => realpath($script), 'REQUEST_METHOD' => 'GET', 'QUERY_STRING' => $query];
        foreach ($values as $name => $value) {
            $variables .= pack('NN', strlen($name) | 1 << 31, strlen($value) | 1 << 31) . $name . $value;
        }
        [$begin, $parameters, $input, $output, $responder] = [1, 4, 5, 6, pack('nx6', 1)];
        $socket = stream_socket_client("tcp://{$this->address}");
        foreach ([[$begin, $responder], [$parameters, $variables], [$parameters, ''], [$input, '']] as [$type, $body]) {
            fwrite($socket, pack('CCnnxx', 1, $type, 1, strlen($body)) . $body);
        }

        $response = '';
        while (strlen($header = stream_get_contents($socket, 8)) === 8) {
            $record = unpack('x/Ctype/x2/nlength/Cpadding', $header);
            $body = stream_get_contents($socket, $record['length'] + $record['padding']);
            $response .= $record['type'] === $output ? substr($body, 0, $record['length']) : '';
        }
        return explode("\r\n\r\n", $response, 2)[1] ?? "no response\n";
    }
}
