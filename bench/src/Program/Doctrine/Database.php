<?php

declare(strict_types=1);

namespace Bench\Program\Doctrine;

use Doctrine\DBAL\DriverManager;
use Doctrine\ORM\Configuration;
use Doctrine\ORM\EntityManager;
use Doctrine\ORM\Mapping\Driver\AttributeDriver;
use Doctrine\ORM\Proxy\ProxyFactory;
use Doctrine\ORM\Tools\SchemaTool;

/** SQLite in memory, with four invoices for each customer and four lines for each invoice. */
final class Database
{
    public static function withCustomers(int $customers): EntityManager
    {
        $configuration = new Configuration();
        $configuration->setMetadataDriverImpl(new AttributeDriver([]));
        $configuration->setProxyDir(sys_get_temp_dir());
        $configuration->setProxyNamespace('Proxy');
        $configuration->setAutoGenerateProxyClasses(ProxyFactory::AUTOGENERATE_EVAL);
        $connection = DriverManager::getConnection(['driver' => 'pdo_sqlite', 'memory' => true]);
        $manager = new EntityManager($connection, $configuration);

        $entities = [Customer::class, Invoice::class, Line::class];
        (new SchemaTool($manager))->createSchema(array_map($manager->getClassMetadata(...), $entities));
        $connection->executeStatement(<<<SQL
            CREATE TABLE n AS
                WITH RECURSIVE r(i) AS (SELECT 0 UNION ALL SELECT i + 1 FROM r LIMIT $customers * 16) SELECT i FROM r;
            INSERT INTO Customer (id, name) SELECT i, 'Customer ' || i FROM n WHERE i < $customers;
            INSERT INTO Invoice (id, customer_id, total) SELECT i, i / 4, 0 FROM n WHERE i < $customers * 4;
            INSERT INTO Line (id, invoice_id, article, quantity, price)
                SELECT i, i / 4, 'Article ' || (i % 977), 1 + i % 7, 100 + i * 31 % 9000 FROM n;
            SQL);

        return $manager;
    }
}
