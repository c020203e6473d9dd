// Figures as Markdown tables and a chart.

/** @typedef {Record<string, Record<string, number>>} Results nanoseconds per ID, by race and entrant */
/** @typedef {{ work: string, value: number, unit: string, atLeast?: number | undefined, atMost?: number | undefined }} Row */

/**
 * A command beside another, with the seconds of both on each input.
 * @typedef {object} Duel
 * @property {string} work
 * @property {string} peer
 * @property {{ ours: number, theirs: number }[]} seconds
 * @property {string} [difference] how the peer's work differs
 * @property {number} [atLeast] times as fast as the peer
 * @property {number} [atMost] times as long as the peer
 */

const LIBRARIES = ['ulid-wasm', 'uniku', 'ulid', 'ulidx'];
const PEER = 'Compared with';
const DIFFERENCE = 'How the work differs';

/** @param {number} value */
export const figure = (value) => value.toLocaleString('en', { maximumSignificantDigits: 3 });

/** @param {string[][]} rows the first is the heading */
export const table = ([heading, ...rows]) =>
  [
    heading,
    heading.map((name, column) => (column === 0 || [PEER, DIFFERENCE].includes(name) ? '---' : '---:')),
    ...rows,
  ]
    .map((row) => `| ${row.join(' | ')} |`)
    .join('\n');

/**
 * @param {Results} results
 * @param {{ name: string, difference?: string }[]} races for a last column, on how the work differs
 */
export function resultsTable(results, races = [], measure = 'Nanoseconds per ID') {
  const entrants = [...new Set(Object.values(results).flatMap(Object.keys))];
  const differences = new Map(races.map(({ name, difference = '' }) => [name, difference]));
  const rows = Object.entries(results).map(([race, times]) => [
    race,
    ...entrants.map((name) => (times[name] ? figure(times[name]) : '')),
    ...(races.length > 0 ? [differences.get(race) ?? ''] : []),
  ]);
  return table([[measure, ...entrants, ...(races.length > 0 ? [DIFFERENCE] : [])], ...rows]);
}

/** @param {Row[]} rows */
export const valuesTable = (rows) =>
  table([['Work', 'Measured'], ...rows.map(({ work, value, unit }) => [work, figure(value) + unit])]);

/** @param {number[]} values */
const range = (values) => [...new Set([Math.min(...values), Math.max(...values)].map(figure))].join(' to ');

/** @param {Duel} duel */
const ratiosOf = ({ seconds, atMost }) => seconds.map(({ ours, theirs }) => (atMost ? ours / theirs : theirs / ours));

/** @param {Duel[]} duels */
export const duelsTable = (duels) =>
  table([
    ['Command', 'Seconds', PEER, 'Ours', DIFFERENCE],
    ...duels.map((duel) => [
      duel.work,
      range(duel.seconds.map(({ ours }) => ours)),
      duel.peer,
      `${range(ratiosOf(duel))}× as ${duel.atMost ? 'long' : 'fast'}`,
      duel.difference ?? '',
    ]),
  ]);

/**
 * A duel is held to its target on the input where it does worst.
 * @param {Duel} duel
 * @returns {Row}
 */
export function worstOf(duel) {
  const { work, peer, atLeast, atMost } = duel;
  const value = (atMost ? Math.max : Math.min)(...ratiosOf(duel));
  return { work: `${work}, beside ${peer}`, value, unit: '×', atLeast, atMost };
}

/** @param {Row[]} rows */
export function targetsTable(rows) {
  const cells = rows.map(({ work, value, unit, atLeast, atMost }) => {
    const target = atLeast ? `≥ ${figure(atLeast)}${unit}` : atMost && `≤ ${atMost}${unit}`;
    const isMet = value >= (atLeast ?? value) && value <= (atMost ?? value);
    return [work, figure(value) + unit, target || '', target ? (isMet ? 'met' : '**missed**') : ''];
  });
  return table([['Work', 'Measured', 'Target', 'Result'], ...cells]);
}

/**
 * Bars of IDs per second, each race scaled to its fastest.
 * @param {Results} results
 * @param {string[]} races
 */
export function chart(results, races) {
  const shapes = [];
  let y = 8;
  for (const race of races) {
    const entrants = LIBRARIES.filter((name) => results[race][name]);
    const best = Math.min(...entrants.map((name) => results[race][name]));
    y += 26;
    shapes.push(`<text x="16" y="${y}" font-weight="bold">${race}</text>`);
    for (const name of entrants) {
      const time = results[race][name];
      const width = Math.max(1, Math.round((420 * best) / time));
      y += 20;
      shapes.push(
        `<text x="16" y="${y}">${name}</text>`,
        `<rect x="100" y="${y - 12}" width="${width}" height="15" fill="${name === LIBRARIES[0] ? '#4f46e5' : '#a1a1b5'}"/>`,
        `<text x="${106 + width}" y="${y}">${figure(1000 / time)} million a second</text>`,
      );
    }
  }
  const size = `width="680" height="${y + 20}"`;
  return `<svg xmlns="http://www.w3.org/2000/svg" ${size} font-family="sans-serif" font-size="13" fill="#1b1b29">
<rect ${size} rx="8" fill="#fff"/>\n${shapes.join('\n')}\n</svg>\n`;
}
