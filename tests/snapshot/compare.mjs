// Usage: node compare.mjs SNAPSHOT ANALYSIS
import assert from 'node:assert/strict';
import { createReadStream, readFileSync } from 'node:fs';
import { parse } from 'heap-snapshot-toolkit';

const snapshot = await parse(createReadStream(process.argv[2], 'utf-8'));
const { holders, memory } = JSON.parse(readFileSync(process.argv[3], 'utf-8'));

/** @param {string[]} names of the edges from the root of the file */
function retainedAt(names) {
    let node = snapshot.rootNode();
    for (const name of names) {
        const edges = node.edges();
        while (edges.hasNext() && String(edges.item().name()) !== name) {
            edges.next();
        }
        assert.ok(edges.hasNext(), `no edge ${name} in ${names}`);
        node = edges.item().node();
    }
    return node.retainedSize();
}

const edgesByPath = [
    [/^\$world -> Box::\$lists\['entries']$/, ['$world', 'lists', 'entries']],
    [/^\$world -> Box::\$right$/, ['$world', 'right']],
    [/^\$storage$/, ['$storage']],
    [/^Box::\$first$/, ['Box::$first']],
    [/^\$callback -> \{closure:.*heap\.inc:\d+}::\$captured$/, ['$callback', 'captured']],
];
for (const [pattern, names] of edgesByPath) {
    const row = holders.find(({ path }) => pattern.test(path));
    assert.ok(row, `no holder ${pattern} in ${JSON.stringify(holders)}`);
    assert.equal(retainedAt(['1', ...names]), row.bytes, row.path);
    console.log(`${row.bytes} bytes by both: ${row.path}`);
}
assert.ok(memory.garbage > 70 * 4000);
assert.equal(retainedAt(['2']), memory.garbage, 'garbage');
console.log(`${memory.garbage} bytes by both: garbage`);
