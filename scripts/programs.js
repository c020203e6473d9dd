// The system programs that tests and benchmarks drive.

import { run, say, stop, which } from './shell.js';

/** An environment variable of each program's key names it where it is not on PATH. */
const PROGRAMS = {
  CHROMIUM: {
    names: ['chromium', 'chromium-browser', 'google-chrome'],
    apt: 'chromium',
    brew: '--cask google-chrome',
  },
  CHROMEDRIVER: { names: ['chromedriver'], apt: 'chromium-driver', brew: '--cask chromedriver' },
  FIREFOX: { names: ['firefox', 'firefox-esr'], apt: 'firefox-esr', brew: '--cask firefox' },
  WEBKIT_DRIVER: { names: ['WebKitWebDriver'], apt: 'webkit2gtk-driver' },
  XVFB: { names: ['xvfb-run'], apt: 'xvfb' },
  XAUTH: { names: ['xauth'], apt: 'xauth' },
  DBUS: { names: ['dbus-launch'], apt: 'dbus-x11' },
  MARIADB: { names: ['mariadb-install-db'], apt: 'mariadb-server', brew: 'mariadb' },
  SQLITE: { names: ['sqlite3'], apt: 'sqlite3', brew: 'sqlite' },
  // Debian keeps the server's programs off PATH.
  INITDB: {
    names: ['initdb', ...[19, 18, 17, 16, 15, 14].map((version) => `/usr/lib/postgresql/${version}/bin/initdb`)],
    apt: 'postgresql',
    brew: 'postgresql',
  },
};

/**
 * The path of a program, which is installed first where we have the right to.
 * @param {keyof typeof PROGRAMS} key
 */
export function program(key) {
  /** @type {{ names: string[], apt: string, brew?: string }} */
  const { names, apt, brew } = PROGRAMS[key];
  const find = () => process.env[key] ?? which(...names);
  if (!find() && process.getuid?.() === 0 && which('apt-get')) {
    say(`Installing ${apt}`);
    run('apt-get', ['update', '-qq']);
    run('apt-get', ['install', '-qqy', '--no-install-recommends', apt]);
  }
  const command = process.platform === 'darwin' && brew ? `brew install ${brew}` : `sudo apt-get install ${apt}`;
  return find() ?? stop(`${names[0]} is missing. Set ${key} to its path, or install it:\n\n  ${command}\n`);
}

/** Keeps Chromium from calling home during a test. */
export const CHROMIUM_FLAGS = [
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-quic',
  '--disable-sync',
  '--no-first-run',
];

export async function launchChromium() {
  const { chromium } = await import('playwright-core');
  return chromium.launch({ executablePath: program('CHROMIUM'), args: CHROMIUM_FLAGS });
}
