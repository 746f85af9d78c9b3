--TEST--
gcignore.trusted_extensions admits whole extensions by name, in any letter case or spacing
--INI--
gcignore.trusted_extensions=" nonesuch ,HASH"
--FILE--
<?php

require __DIR__ . '/../support/holders.inc';

function admitted(): string
{
    $objects = [hash_init('md5'), new ReflectionClass(Node::class), new WeakMap(), new ArrayObject()];
    $admitted = array_filter($objects, fn ($object) => @gc_ignore($object));
    return implode(' ', array_map('get_class', $admitted)) ?: 'none';
}

show('from php.ini', admitted());
$lists = ['', ',,', 'reflection', "Hash ,\tREFLECTION,", 'has,hashes,reflect', 'core,spl', '*'];
foreach ($lists as $list) {
    ini_set('gcignore.trusted_extensions', $list);
    show(json_encode($list), admitted());
}
ini_restore('gcignore.trusted_extensions');
show('restored', admitted());

$context = ignored(hash_init('md5'));
ini_set('gcignore.trusted_extensions', '');
hash_update($context, 'text');
show('once trust is withdrawn', [gc_is_ignored($context), gc_ignore($context), gc_is_ignored(hash_copy($context))]);
gc_unignore($context);
show('unignored', [gc_is_ignored($context), @gc_ignore($context), hash_final($context) === md5('text')]);
?>
--EXPECT--
from php.ini: HashContext
"": none
",,": none
"reflection": ReflectionClass
"Hash ,\tREFLECTION,": HashContext ReflectionClass
"has,hashes,reflect": none
"core,spl": none
"*": none
restored: HashContext
once trust is withdrawn: [true,true,false]
unignored: [false,false,true]
