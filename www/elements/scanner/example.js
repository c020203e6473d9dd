// A made-up log to try the scanner on: a few calm minutes with one burst, a repeat and two prefixes.

import { idType } from 'ulid-wasm/tools';
import { iso } from '../../shared/formatting.js';

const START = Date.UTC(2026, 9, 12, 14);

export function exampleLog() {
  const [Order, User] = ['order', 'user'].map((prefix) => idType(prefix));
  const calm = Array.from({ length: 12 }, (_, index) => START + index * 25_000);
  const burst = Array.from({ length: 14 }, (_, index) => START + 180_100 + index * 150);
  const events = [
    ...calm.map((time, index) =>
      index % 3
        ? { time, text: `INFO paid ${Order.create(time)}` }
        : { time, text: `INFO signed up ${User.create(time)}` },
    ),
    ...burst.map((time) => ({ time, text: `WARN card declined ${Order.create(time)}` })),
  ];
  const declined = events[events.length - 1];
  events.push({ time: declined.time + 900, text: declined.text.replace('WARN card declined', 'INFO retrying') });
  events.sort((a, b) => a.time - b.time);
  return events.map(({ time, text }) => `${iso(time)} ${text}`).join('\n');
}
