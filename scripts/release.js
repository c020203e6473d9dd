// Writes what a release consists of into `release/`. Publishes nothing.

import './build.js';
import { createHash } from 'node:crypto';
import { copyFileSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pack } from './pack.js';
import { ROOT, run, say } from './shell.js';

const folder = join(ROOT, 'release');
pack(folder);
for (const name of ['ulid.html', 'widget.js', 'widget.lite.js', 'widget.css']) {
  copyFileSync(join(ROOT, 'dist', name), join(folder, name));
}

const { name: crate, version } = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));
run('cargo', ['package', '--package', crate, '--quiet', '--locked', '--allow-dirty', '--target-dir', 'target']);
copyFileSync(join(ROOT, `target/package/${crate}-${version}.crate`), join(folder, `${crate}-${version}.crate`));

/** @param {string} name */
const checksum = (name) =>
  `${createHash('sha256')
    .update(readFileSync(join(folder, name)))
    .digest('hex')}  ${name}\n`;
writeFileSync(join(folder, 'SHA256SUMS'), readdirSync(folder).map(checksum).join(''));
say(`Ready to publish, in ${folder}: ${readdirSync(folder).join(', ')}`);
