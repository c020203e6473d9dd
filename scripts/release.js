// Writes what a release consists of into `release/`. Publishes nothing.

import './build.js';
import { createHash } from 'node:crypto';
import { copyFileSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pack } from './pack.js';
import { ROOT, say } from './shell.js';

const folder = join(ROOT, 'release');
pack(folder);
for (const name of ['ulid.html', 'widget.js']) copyFileSync(join(ROOT, 'dist', name), join(folder, name));

/** @param {string} name */
const checksum = (name) =>
  `${createHash('sha256')
    .update(readFileSync(join(folder, name)))
    .digest('hex')}  ${name}\n`;
writeFileSync(join(folder, 'SHA256SUMS'), readdirSync(folder).map(checksum).join(''));
say(`Ready to publish, in ${folder}: ${readdirSync(folder).join(', ')}`);
