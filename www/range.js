/** @import { Storage } from 'ulid-wasm/tools' */

import { columnSQL, decode, minULID, parseTime, rangeSQL } from 'ulid-wasm/tools';
import { iso } from './dates.js';
import { announce, button, clearMarks, messageOf, PRIVATE, partsOf, readField } from './dom.js';
import { copyRow } from './take-away.js';

const HOUR = 3_600_000;
const DAY = 24 * HOUR;

/** @type {Record<string, (now: number, midnight: number) => [number, number]>} */
const PRESETS = {
  'Last hour': (now) => [now - HOUR, now],
  'Last 24 hours': (now) => [now - DAY, now],
  'Last 7 days': (now) => [now - 7 * DAY, now],
  Today: (_, midnight) => [midnight, midnight + DAY],
  Yesterday: (_, midnight) => [midnight - DAY, midnight],
};

const html = `
<div class="row">
  <label class="field wide">From <input id="from" part="field" aria-describedby="time-hint error" ${PRIVATE}></label>
  <label class="field wide">To <input id="to" part="field" aria-describedby="time-hint error" ${PRIVATE}></label>
</div>
<p id="time-hint" class="hint">
  ISO 8601 or Unix milliseconds, in UTC unless it has an offset. The window includes its start but not its end.
</p>
<div id="presets" class="row tight" role="group" aria-label="Presets"></div>
<div class="row">
  <div class="field wide"><label for="storage">Storage</label>
    <select id="storage" part="field" data-default="postgres-text">
      <option value="postgres-text">PostgreSQL, text</option>
      <option value="postgres-uuid">PostgreSQL, uuid</option>
      <option value="mysql-text">MySQL or MariaDB, text</option>
      <option value="mysql-binary">MySQL or MariaDB, BINARY(16)</option>
      <option value="sqlite-text">SQLite, text</option>
    </select>
  </div>
  <label class="field wide">Column <input id="column" part="field" data-default="id" ${PRIVATE}></label>
</div>
<div class="choices">
  <label><input type="checkbox" id="lowercase" aria-describedby="case-hint" autocomplete="off">Lowercase</label>
  <p class="hint" id="case-hint">Match the column. Mixed case sorts wrongly, and some libraries refuse lower case.</p>
</div>
<p id="error" class="error" role="alert"></p>
<p id="status" class="hint" role="status"></p>
<dl id="result" part="output"></dl>`;

/** @param {ShadowRoot} root */
function mount(root) {
  const { part, field } = partsOf(root);

  /** @param {string} name */
  function readTime(name) {
    try {
      return readField(field(name.toLowerCase()), parseTime);
    } catch (error) {
      throw new Error(`${name}: ${messageOf(error)}`);
    }
  }

  function answer() {
    const [from, to] = [readTime('From'), readTime('To')];
    const lowercase = field('lowercase').checked;
    const storage = /** @type {Storage} */ (field('storage').value);
    const options = { storage, column: field('column').value.trim(), lowercase };
    const bounds = Object.entries({ Lower: from, Upper: to }).flatMap(([name, time]) => {
      const { ulid, uuid } = decode(minULID(time));
      return [
        copyRow(`${name} bound, ULID`, lowercase ? ulid.toLowerCase() : ulid),
        copyRow(`${name} bound, UUID`, uuid),
      ];
    });
    const remark = 'The range is right on a column that sorts by bytes and holds one letter case.';
    return {
      status: `IDs made from ${iso(from)} up to ${iso(to)}:`,
      rows: [
        copyRow('SQL', rangeSQL({ ...options, from, to })),
        ...bounds,
        copyRow('Expected column', columnSQL(options), { remark }),
      ],
    };
  }

  function refresh() {
    clearMarks(root);
    try {
      const { status, rows } = answer();
      part('result').replaceChildren(...rows);
      announce(part('status'), status);
      announce(part('error'), '');
    } catch (error) {
      part('result').replaceChildren();
      announce(part('status'), '');
      announce(part('error'), messageOf(error));
    }
  }

  /** @param {string} name */
  function windowOf(name) {
    // Rounded up, so that the window holds the IDs of this very second.
    const now = Math.ceil(Date.now() / 1000) * 1000;
    return PRESETS[name](now, now - (now % DAY)).map((time) => iso(time).replace('.000', ''));
  }

  for (const name of Object.keys(PRESETS)) {
    const onclick = () => {
      [field('from').value, field('to').value] = windowOf(name);
      refresh();
    };
    part('presets').append(button({ className: 'small', onclick }, name));
  }
  for (const [index, time] of windowOf('Today').entries()) {
    const end = field(index === 0 ? 'from' : 'to');
    end.dataset.default = time;
    end.value ||= time;
  }
  root.addEventListener('input', refresh);
  return refresh;
}

/** @type {import('./define.js').View} */
export const range = {
  html,
  fields: { from: 'from', to: 'to', storage: 'storage', column: 'column', lowercase: 'lowercase' },
  mount,
};
