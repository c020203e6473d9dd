import assert from 'node:assert/strict';
import { test } from 'node:test';
import { toUTF8 } from 'ulid-wasm/tools';

async function chunksOf(source) {
  const chunks = [];
  for await (const chunk of toUTF8(source)) chunks.push(chunk);
  return chunks;
}
const textOf = async (source) => Buffer.concat(await chunksOf(source)).toString();

test('a large chunk after a tiny one is passed on without a copy', async () => {
  const large = Buffer.alloc(3e6, 'a');
  const chunks = await chunksOf([Buffer.from('b'), large]);
  assert.equal(chunks.at(-1).buffer, large.buffer);
  assert.equal(Buffer.concat(chunks).length, 3e6 + 1);
});

test('text may start like a bzip2 file, which is refused', async () => {
  assert.equal(await textOf([Buffer.from('BZh is a name\n')]), 'BZh is a name\n');
  await assert.rejects(textOf([Buffer.from('BZh91AY&SY')]), { code: 'ENCODING_UNSUPPORTED', message: /bzip2/ });
});

test('a web stream is read without iterating over it', async () => {
  const stream = Object.assign(new Blob(['one line\n']).stream(), { [Symbol.asyncIterator]: undefined });
  assert.equal(await textOf(stream), 'one line\n');
});

test('UTF-16 is converted however it is cut', async () => {
  const bytes = Buffer.from(`\ufeff${'é😀 line\n'.repeat(50)}`, 'utf16le');
  assert.equal(await textOf([...bytes].map((byte) => Uint8Array.of(byte))), 'é😀 line\n'.repeat(50));
});
