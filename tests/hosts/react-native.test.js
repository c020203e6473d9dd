import assert from 'node:assert/strict';
import { test } from 'node:test';
import { ROOT } from '../../scripts/shell.js';
import { A, A_ISO, OVERFLOW } from '../support/index.js';
import { hostProject } from './support.js';

const MODULES = `${ROOT}tests/hosts/node_modules`;
const HERMES = `${MODULES}/hermes-engine-cli/${process.platform === 'darwin' ? 'osx' : 'linux64'}-bin/hermes`;

// An app gets `crypto` from react-native-get-random-values.
const APP = `
  globalThis.crypto = { getRandomValues: (bytes) => bytes.fill(7) };
  const next = lib.monotonicFactory();
  let refusal;
  try { lib.decode('8${A.slice(1)}'); } catch (error) { refusal = error instanceof lib.ULIDError && error.message; }
  const ids = [lib.isValid(lib.ulid()), next() < next(), lib.generate(2000).length];
  print(JSON.stringify([lib.engine(), ...ids, lib.decode('${A}').iso, lib.uuidToULID(lib.ulidToUUID('${A}')), refusal]));`;

const { run } = hostProject('react-native', {
  'import.js': `import * as lib from 'ulid-wasm'; ${APP}`,
  'require.js': `const lib = require('ulid-wasm'); ${APP}`,
  'metro.config.js': `module.exports = {
    watchFolders: [${JSON.stringify(MODULES)}],
    cacheStores: [],
    maxWorkers: 1,
    resolver: { useWatchman: false, unstable_conditionNames: ['react-native'] },
    transformer: { babelTransformerPath: require.resolve('@react-native/metro-babel-transformer') },
  };`,
});

for (const entry of ['import', 'require']) {
  test(`Metro and Hermes, by ${entry}`, () => {
    run('metro', 'build', `${entry}.js`, '--platform', 'android', '--out', `${entry}.bundle.js`);
    assert.deepEqual(JSON.parse(run(HERMES, '-w', `${entry}.bundle.js`)), ['js', true, true, 2000, A_ISO, A, OVERFLOW]);
  });
}
