// IDs over time: the plot, its zoom, and the window that narrows the results.

import { button, hint, labelled, readField, textField, unmark } from '../../shared/controls.js';
import { announce, box, element } from '../../shared/dom.js';
import { counted, iso, messageOf } from '../../shared/formatting.js';
import { histogram, spansOf } from './histogram.js';
import { readLogTime } from './log-time.js';
import { plot } from './plot.js';

/** Stands for a window that was typed wrongly, so that no row of the last one stays. */
export const NO_TIME = [0, 0];

/**
 * @param {Float64Array} allTimes
 * @param {number[] | undefined} firstWindow
 * @param {(window: number[] | undefined) => void} onWindow
 */
export function timeline(allTimes, firstWindow, onWindow) {
  let times = allTimes;
  let spans = spansOf(allTimes);
  /** The spans that the visitor has zoomed into, the innermost last. An open end is infinite. @type {number[][]} */
  let zooms = firstWindow ? [firstWindow] : [];
  /** A choice within what the plot shows. @type {number[] | undefined} */
  let selection;
  /** Whether the plot has been zoomed out to take in the IDs that are far from the rest. */
  let showsAll = false;
  let fault = '';
  /** The last window that `onWindow` got. Zooming into a selection does not change it. @type {number[] | undefined} */
  let reported = firstWindow;

  /** Counting millions of times takes a while, and a new selection leaves the bars as they are. */
  let counts = { times, span: spans.bulk, bars: histogram(times, spans.bulk) };

  /** What the plot shows. An open end stops where the plotted IDs do. */
  function view() {
    const [start, end] = zooms.at(-1) ?? (showsAll ? spans.whole : spans.bulk);
    const first = start === -Infinity ? Math.min(spans.whole[0], end - 1) : start;
    return [first, end === Infinity ? Math.max(spans.whole[1], first + 1) : end];
  }
  const window = () => selection ?? zooms.at(-1);

  function fillFields() {
    [from.value, to.value] = window()?.map((time) => (Number.isFinite(time) ? iso(time) : '')) ?? ['', ''];
  }

  /** @param {() => void} change */
  function act(change) {
    change();
    fault = '';
    fillFields();
    apply();
  }

  const chart = plot((chosen) =>
    act(() => {
      // All of the plot is a choice too, if there are IDs outside it.
      const isNoChoice = String(chosen) === String(view()) && (zooms.length > 0 || counts.bars.outside === 0);
      selection = isNoChoice ? undefined : chosen;
    }),
  );
  const [from, to] = ['from', 'to'].map((id) => textField({ id, 'aria-describedby': 'window-error', input: onTyping }));
  const caption = element('figcaption', {});
  const description = hint();
  const error = element('p', { id: 'window-error', class: 'error', 'aria-live': 'polite' });
  const [zoomIn, zoomOut, clear] = Object.entries({
    'Zoom in'() {
      if (selection) zooms.push(selection);
      selection = undefined;
    },
    'Zoom out'() {
      if (!zooms.pop()) showsAll = true;
      selection = undefined;
    },
    'Clear the window'() {
      zooms = [];
      selection = undefined;
      showsAll = false;
    },
  }).map(([label, change]) => {
    const click = () => control.ariaDisabled !== 'true' && act(change);
    const control = button({ class: 'small', click }, label);
    return control;
  });

  function readWindow() {
    const [start, end] = [from, to].map((field, index) => {
      const other = [to, from][index].value;
      return readField(field, (text) =>
        text.trim() ? readLogTime(text, other, spans.bulk) : [-Infinity, Infinity][index],
      );
    });
    if (end > start) return [start, end];
    throw new Error(`The window must end after it starts, but it runs from ${iso(start)} to ${iso(end)}.`);
  }

  function onTyping() {
    unmark(from, to);
    try {
      zooms = from.value.trim() || to.value.trim() ? [readWindow()] : [];
      selection = undefined;
      fault = '';
    } catch (thrown) {
      fault = messageOf(thrown);
    }
    apply();
  }

  function apply() {
    render();
    const current = fault ? NO_TIME : window();
    if (current !== reported) onWindow(current);
    reported = current;
  }

  function render() {
    const span = view();
    if (counts.times !== times || String(counts.span) !== String(span))
      counts = { times, span, bars: histogram(times, span) };
    const { bars } = counts;
    chart.show(bars, window() ?? view());
    const left = zooms.length === 0 ? bars.outside : 0;
    const outliers =
      left > 0
        ? ` ${counted(left, 'ID')} far from the rest ${left === 1 ? 'is' : 'are'} outside the plot until you zoom out.`
        : '';
    announce(caption, `IDs over time. The tallest bar is ${counted(Math.max(...bars.counts), 'ID')}.${outliers}`);
    const chosen = window()
      ?.map((time, index) => (Number.isFinite(time) ? iso(time) : ['the first ID', 'the last'][index]))
      .join(' up to ');
    announce(description, chosen ? `From ${chosen}` : 'Drag across the bars, move the sliders or type a window.');
    announce(error, fault);
    if (!fault) unmark(from, to);
    [from.placeholder, to.placeholder] = spans.whole.map(iso);
    zoomIn.ariaDisabled = String(!selection);
    zoomOut.ariaDisabled = String(zooms.length === 0 && left === 0);
    clear.ariaDisabled = String(!window() && !fault && !showsAll);
  }

  fillFields();
  render();
  return {
    content: element(
      'figure',
      { class: 'plot' },
      caption,
      ...chart.content,
      box(
        'stack tight',
        box('row tight', zoomIn, zoomOut, clear),
        box('row', labelled('From (UTC)', from, 'wide'), labelled('To (UTC)', to, 'wide')),
        error,
        description,
      ),
    ),
    /** @param {Float64Array} narrowed the times to plot from now on */
    plot(narrowed) {
      times = narrowed;
      if (times.length > 0) spans = spansOf(times);
      render();
    },
  };
}
