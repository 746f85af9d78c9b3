<?php

declare(strict_types=1);

namespace Bench\Program\Form;

use Symfony\Component\Form\AbstractType;
use Symfony\Component\Form\Extension\Core\Type;
use Symfony\Component\Form\FormBuilderInterface;
use Symfony\Component\Validator\Constraints\Length;

final class LineType extends AbstractType
{
    public function buildForm(FormBuilderInterface $builder, array $options): void
    {
        $builder
            ->add('name', Type\TextType::class, ['constraints' => [new Length(min: 3)]])
            ->add('kind', Type\ChoiceType::class, ['choices' => ['a' => 'a', 'b' => 'b']])
            ->add('gift', Type\CheckboxType::class);
    }
}
