import './build.js';
import { spawn } from 'node:child_process';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { ROOT, which } from './shell.js';

const page = join(ROOT, 'index.html');
const hasDesktop = process.env.DISPLAY || process.env.WAYLAND_DISPLAY;
const opener = process.platform === 'darwin' ? 'open' : hasDesktop && which('xdg-open');

if (opener) spawn(opener, [page], { detached: true, stdio: 'ignore' }).unref();
console.log(`${opener ? 'Opening' : 'Built. Open this in a browser:'} ${pathToFileURL(page)}`);
