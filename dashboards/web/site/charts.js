// Chart.js in an element that follows the theme and takes new data without being drawn afresh.

import { h } from './dom.js';

/** @typedef {(name: string) => string} Color Gives the present value of a token, such as `accent`. */
/** @typedef {(color: Color) => {type: string, data: any, options?: any, plugins?: any[]}} Describe */

/** @param {Color} color */
function applyTheme(color) {
  const { defaults } = /** @type {any} */ (globalThis).Chart;
  Object.assign(defaults, { color: color('muted'), borderColor: color('line') });
  Object.assign(defaults, { animation: false, maintainAspectRatio: false, locale: 'en-US' });
  Object.assign(defaults.scale.grid, { color: color('line'), drawBorder: false, tickLength: 6 });
  defaults.scale.ticks.color = defaults.scale.title.color = color('muted');
  defaults.font.family = getComputedStyle(document.body).fontFamily;
  defaults.plugins.legend.display = false;
  Object.assign(defaults.plugins.tooltip, {
    backgroundColor: color('text'),
    titleColor: color('surface'),
    bodyColor: color('surface'),
    displayColors: false,
    padding: 8,
  });
}

class ChartElement extends HTMLElement {
  /** @type {Describe | null} */
  describe = null;
  /** @type {any} The Chart.js object, while the element is on the page. */
  chart = null;

  connectedCallback() {
    this.draw();
  }

  disconnectedCallback() {
    this.chart?.destroy();
    this.chart = null;
  }

  /** @param {ChartElement} twin */
  follow(twin) {
    this.describe = twin.describe;
    this.draw();
  }

  draw() {
    if (!this.describe || !this.isConnected) return;
    const style = getComputedStyle(this);
    /** @type {Color} */
    const color = (name) => style.getPropertyValue(`--${name}`).trim();
    applyTheme(color);
    const config = this.describe(color);
    if (this.chart) {
      Object.assign(this.chart, { data: config.data, options: config.options ?? {} });
      this.chart.update('none');
    } else {
      const canvas = h('canvas', { 'aria-hidden': 'true' });
      this.replaceChildren(canvas);
      this.chart = new /** @type {any} */ (globalThis).Chart(canvas, config);
    }
  }
}
customElements.define('arbiter-chart', ChartElement);

/** To be called when the theme has changed. */
export function redrawCharts() {
  for (const element of document.querySelectorAll('arbiter-chart')) {
    if (element instanceof ChartElement) element.draw();
  }
}

/**
 * A chart as high as the property `--chart-height`. Its `draw()` asks `describe` again.
 * @param {string} label What it shows, for a reader who cannot see it.
 * @param {Describe} describe Gives Chart.js its configuration.
 */
export function chart(label, describe) {
  const element = new ChartElement();
  element.describe = describe;
  element.setAttribute('role', 'img');
  element.setAttribute('aria-label', label);
  return element;
}
