// Figures as Markdown tables and a chart.

/** @typedef {Record<string, Record<string, number>>} Results nanoseconds per ID, by race and entrant */
/** @typedef {{ work: string, value: number, unit: string, atLeast?: number, atMost?: number | undefined }} Row */
/** @typedef {Row & { ours: number, peer: string, theirs: number }} Duel seconds, and how many times as fast we are */

const LIBRARIES = ['ulid-wasm', 'uniku', 'ulid', 'ulidx'];

/** @param {number} value */
export const figure = (value) => value.toLocaleString('en', { maximumSignificantDigits: 3 });

/** @param {string[][]} rows the first is the heading */
export const table = ([heading, ...rows]) =>
  [heading, heading.map((_, column) => (column ? '---:' : '---')), ...rows]
    .map((row) => `| ${row.join(' | ')} |`)
    .join('\n');

/** @param {Results} results */
export function timesTable(results) {
  const entrants = [...new Set(Object.values(results).flatMap(Object.keys))].filter((name) => name !== 'Date.now()');
  const rows = Object.entries(results).map(([race, times]) => [
    race,
    ...entrants.map((name) => (times[name] ? figure(times[name]) : '')),
  ]);
  return table([['Nanoseconds per ID', ...entrants], ...rows]);
}

/** @param {Row[]} rows */
export const valuesTable = (rows) =>
  table([['Work', 'Measured'], ...rows.map(({ work, value, unit }) => [work, figure(value) + unit])]);

/** @param {Duel[]} duels */
export const duelsTable = (duels) =>
  table([
    ['Command', 'Seconds', 'Compared with', 'Its seconds', 'Times as fast'],
    ...duels.map(({ work, ours, peer, theirs, value }) => [work, figure(ours), peer, figure(theirs), figure(value)]),
  ]);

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
