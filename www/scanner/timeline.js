// IDs over time: the plot, its zoom, and the window that narrows the results.

import { button, hint, labelled, readField, textField, unmark } from '../controls.js';
import { announce, box, element } from '../dom.js';
import { rangeButton } from '../links.js';
import { readTime } from '../typed.js';
import { counted, iso, messageOf } from '../words.js';
import { histogram, spansOf } from './histogram.js';
import { plot } from './plot.js';

/** Stands for a window that was typed wrongly, so that no row of the last one stays. */
const NO_TIME = [0, 0];

/**
 * @param {HTMLElement} host
 * @param {Float64Array} allTimes
 * @param {(window: number[] | undefined) => void} onWindow
 */
export function timeline(host, allTimes, onWindow) {
  let [times, spans] = [allTimes, spansOf(allTimes)];
  /** The spans that the visitor has zoomed into, the innermost last. @type {number[][]} */
  let zooms = [];
  /** A choice within what the plot shows. @type {number[] | undefined} */
  let selection;
  /** Whether the plot has been zoomed out to take in the IDs that are far from the rest. */
  let showsAll = false;
  let fault = '';
  /** The last window that `onWindow` got. Zooming into a selection does not change it. @type {number[] | undefined} */
  let reported;

  /** Counting millions of times takes a while, and a new selection leaves the bars as they are. */
  let counts = { times, span: spans.bulk, bars: histogram(times, spans.bulk) };

  const view = () => zooms.at(-1) ?? (showsAll ? spans.whole : spans.bulk);
  const window = () => selection ?? zooms.at(-1);

  /** @param {() => void} change */
  function act(change) {
    change();
    fault = '';
    [from.value, to.value] = window()?.map(iso) ?? ['', ''];
    apply();
  }

  const chart = plot((chosen) =>
    act(() => {
      selection = String(chosen) === String(view()) ? undefined : chosen;
    }),
  );
  const [from, to] = ['from', 'to'].map((id) => textField({ id, 'aria-describedby': 'window-error', input: onTyping }));
  const [caption, description] = [element('figcaption', {}), hint()];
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
      [zooms, selection, showsAll] = [[], undefined, false];
    },
  }).map(([label, change]) => {
    const click = () => control.ariaDisabled !== 'true' && act(change);
    const control = button({ class: 'small', click }, label);
    return control;
  });
  const carrier = rangeButton(host, () => ({ window: window() ?? spans.whole }));

  function readWindow() {
    const [start, end] = [from, to].map((field, index) =>
      readField(field, (text) => (text.trim() ? readTime(text) : spans.whole[index])),
    );
    if (end > start) return [start, end];
    throw new Error(
      from.value.trim() && to.value.trim() ? 'The window must end after it starts.' : 'No ID is in this window.',
    );
  }

  function onTyping() {
    unmark(from, to);
    try {
      [zooms, selection, fault] = [from.value.trim() || to.value.trim() ? [readWindow()] : [], undefined, ''];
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
    if (counts.times !== times || counts.span !== span) counts = { times, span, bars: histogram(times, span) };
    const { bars } = counts;
    chart.show(bars, window() ?? view());
    const left = zooms.length === 0 ? bars.outside : 0;
    const outliers =
      left > 0
        ? ` ${counted(left, 'ID')} far from the rest ${left === 1 ? 'is' : 'are'} outside the plot until you zoom out.`
        : '';
    announce(caption, `IDs over time. The tallest bar is ${counted(Math.max(...bars.counts), 'ID')}.${outliers}`);
    const chosen = window()?.map(iso).join(' up to ');
    announce(description, chosen ? `From ${chosen}` : 'Drag across the bars, move the sliders or type a window.');
    announce(error, fault);
    if (!fault) unmark(from, to);
    [from.placeholder, to.placeholder] = spans.whole.map(iso);
    zoomIn.ariaDisabled = String(!selection);
    zoomOut.ariaDisabled = String(zooms.length === 0 && left === 0);
    clear.ariaDisabled = String(!window() && !fault && !showsAll);
    if (carrier) carrier.disabled = !!fault;
  }

  render();
  return {
    content: element(
      'figure',
      { class: 'plot' },
      caption,
      ...chart.content,
      box(
        'stack tight',
        box('row tight', zoomIn, zoomOut, clear, carrier),
        carrier && hint('Time range gets only the times. Set the prefix and the letter case there.'),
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
