// Bars on which a window can be chosen, by dragging or with two sliders.

import { box, element, fill } from '../../shared/dom.js';
import { counted, iso } from '../../shared/formatting.js';

/** @param {(window: number[]) => void} onChoose */
export function plot(onChoose) {
  /** @type {number[]} */
  let edges = [];
  /** The first chosen bar, and the one after the last. */
  let chosen = [0, 0];
  /** The bar where the drag began. @type {number | undefined} */
  let anchor;

  const sliders = ['Window start', 'Window end'].map((name, index) =>
    element('input', { type: 'range', 'aria-label': name, min: 0, input: () => slide(index === 0) }),
  );
  const axis = box('axis hint');
  /** @type {HTMLElement} */
  const area = element('div', {
    class: 'bars',
    role: 'img',
    pointerdown: press,
    pointermove: (/** @type {PointerEvent} */ event) => anchor !== undefined && highlight(draggedTo(event)),
    pointerup: release,
    // The browser cancels a touch that turns out to be a scroll.
    pointercancel() {
      anchor = undefined;
      highlight(chosen);
    },
  });

  /** @param {number[]} range of bars */
  function highlight(range) {
    for (const [index, slider] of sliders.entries()) {
      Object.assign(slider, {
        max: edges.length - 1,
        valueAsNumber: range[index],
        ariaValueText: iso(edges[range[index]]),
      });
    }
    // Where the thumbs overlap, the one on top must be the one that has room to move.
    sliders[0].style.zIndex = range[0] + range[1] > edges.length - 1 ? '1' : '';
    for (const [index, bar] of [...area.children].entries()) {
      bar.classList.toggle('outside', index < range[0] || index >= range[1]);
    }
  }

  /** @param {number[]} range of bars */
  const choose = (range) => onChoose(range.map((index) => edges[index]));

  /** @param {boolean} isStart */
  function slide(isStart) {
    const [from, to] = sliders.map(({ valueAsNumber }) => valueAsNumber);
    choose(isStart ? [Math.min(from, to - 1), to] : [from, Math.max(to, from + 1)]);
  }

  /** @param {PointerEvent} event */
  function barAt({ clientX }) {
    const { left, width } = area.getBoundingClientRect();
    const count = edges.length - 1;
    return Math.max(0, Math.min(count - 1, Math.floor(((clientX - left) / width) * count)));
  }

  /** @param {PointerEvent} event */
  function draggedTo(event) {
    const ends = [barAt(event), Number(anchor)];
    return [Math.min(...ends), Math.max(...ends) + 1];
  }

  /** @param {PointerEvent} event */
  function press(event) {
    if (event.button !== 0) return;
    anchor = barAt(event);
    area.setPointerCapture(event.pointerId);
  }

  /** @param {PointerEvent} event */
  function release(event) {
    if (anchor !== undefined) choose(draggedTo(event));
    anchor = undefined;
  }

  /**
   * @param {{ counts: number[], edges: number[] }} histogram
   * @param {number[]} window
   */
  function show({ counts, edges: given }, [from, to]) {
    edges = given;
    const peak = Math.max(...counts);
    const bars = counts.map((count, index) => {
      const bar = element('span', { title: `${counted(count, 'ID')} from ${iso(edges[index])}` });
      // One ID beside a million must still show.
      bar.style.height = count === 0 ? '0' : `max(2px, ${(100 * count) / peak}%)`;
      return bar;
    });
    fill(area, ...bars);
    area.ariaLabel = `The busiest stretch starts at ${iso(edges[counts.indexOf(peak)])}.`;
    fill(axis, ...[edges[0], edges[counts.length] - 1].map((time) => element('span', {}, iso(time))));
    const before = edges.slice(1).filter((end) => end <= from);
    const begun = edges.slice(0, -1).filter((start) => start < to);
    chosen = [before.length, begun.length];
    highlight(chosen);
  }

  return { content: [area, box('sliders', ...sliders), axis], show };
}
