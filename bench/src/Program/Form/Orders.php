<?php

declare(strict_types=1);

namespace Bench\Program\Form;

use Bench\Placement;
use Bench\Program\Program;
use HashContext;
use Symfony\Component\Form\Extension\Core\Type\CollectionType;
use Symfony\Component\Form\Extension\Validator\ValidatorExtension;
use Symfony\Component\Form\Forms;
use Symfony\Component\Validator\Validation;

/** A worker builds, submits, validates and drops forms with a collection of 40 lines. */
final class Orders extends Program
{
    private const FORMS = 150;
    private const LINES = 40;

    protected function run(Placement $placement, float $scale, HashContext $output): void
    {
        $validation = new ValidatorExtension(Validation::createValidator());
        $factory = Forms::createFormFactoryBuilder()->addExtension($validation)->getFormFactory();
        $line = fn (int $number): array => ['name' => "n$number", 'kind' => 'a'];

        for ($i = 0; $i < self::FORMS * $scale; $i++) {
            $form = $factory->createBuilder()
                ->add('lines', CollectionType::class, ['entry_type' => LineType::class, 'allow_add' => true])
                ->getForm();
            $form->submit(['lines' => array_map($line, range(0, self::LINES - 1))]);
            hash_update($output, $form->getErrors(true) . count($form->createView()->children['lines']));
        }
    }
}
