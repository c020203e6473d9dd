// Feeds sources to a sink in Rust, which writes the output itself.

/** @import { Exports } from '../engine.js' */
/** @import { Source } from './input.js' */

import { start } from '../engine.js';
import { clock } from '../narrow.js';
import { ask, encoder, rowsOf } from '../tools/ask.js';
import { ULIDError } from '../tools/index.js';
import { optionBytes } from '../tools/kinds.js';
import { complain } from './output.js';

/** @param {Parameters<typeof optionBytes>[0]} search */
export function createJob(search) {
  const instance = start();
  const { exports } = instance;
  return {
    exports,

    /**
     * @param {(exports: Exports) => number} choose calls one of the exports that choose a sink
     * @param {string} [label] the text that that export asks for
     */
    into(choose, label = '') {
      ask([encoder.encode(label)], () => choose(exports), instance);
    },

    /**
     * @param {Source} source
     * @param {(output: Uint8Array) => void} take
     * @returns {Promise<boolean>} false, after a complaint, if the source passed a limit
     */
    async feed({ name, chunks }, take) {
      ask([optionBytes(search)], () => exports.openInput(), instance);
      try {
        for await (const chunk of chunks) take(ask([chunk], () => exports.feed(0), instance));
        take(ask([], () => exports.feed(1), instance));
        return true;
      } catch (error) {
        if (!(error instanceof ULIDError) || instance.isBusy) throw error;
        complain(`${name}: ${error.message}`);
        return false;
      }
    },

    summary: () => rowsOf(ask([], () => exports.summary(clock()), instance)),
  };
}
