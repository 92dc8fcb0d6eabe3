// Figures as text, written as the command line writes them. A figure that is null is a dash.

/** @typedef {number | null | undefined} Figure */

export const NONE = '–';

/** @type {Intl.NumberFormat[]} */
const fixedFormats = [];

/**
 * @param {Figure} value
 * @param {number} digits After the point.
 */
export function decimal(value, digits = 1) {
  if (typeof value !== 'number') return NONE;
  fixedFormats[digits] ??= new Intl.NumberFormat('en-US', {
    minimumFractionDigits: digits,
    maximumFractionDigits: digits,
  });
  const text = fixedFormats[digits].format(Math.abs(value));
  return value < 0 && /[1-9]/.test(text) ? `−${text}` : text;
}

/** @param {Figure} value */
export function count(value) {
  return decimal(value, 0);
}

/**
 * @param {number} value
 * @param {string} one
 * @param {string} many
 */
export function counted(value, one, many = `${one}s`) {
  return `${count(value)} ${value === 1 ? one : many}`;
}

/**
 * @param {Figure} value
 * @param {number} digits
 */
export function signed(value, digits = 1) {
  const text = decimal(value, digits);
  return typeof value === 'number' && !text.startsWith('−') ? `+${text}` : text;
}

/**
 * To three digits.
 * @param {Figure} value
 */
export function measure(value) {
  if (!value) return count(value);
  return decimal(value, Math.min(9, Math.max(0, 2 - Math.floor(Math.log10(Math.abs(value))))));
}

/** @param {Figure} share From 0 to 1. */
export function percent(share) {
  return typeof share === 'number' ? `${decimal(share * 100)}%` : NONE;
}

/**
 * A name from a list, such as a termination.
 * @param {string | null | undefined} name
 */
export function words(name) {
  return name?.replaceAll('_', ' ') ?? NONE;
}

/** @param {string} text */
export function capital(text) {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** @param {Figure} seconds */
export function duration(seconds) {
  if (typeof seconds !== 'number') return NONE;
  if (seconds < 1) return `${measure(seconds * 1000)} ms`;
  const whole = Math.round(seconds);
  if (whole < 60) return `${decimal(seconds, seconds < 10 ? 1 : 0)} s`;
  if (whole < 3600) return `${Math.floor(whole / 60)} min ${whole % 60} s`;
  if (whole < 86400) return `${Math.floor(whole / 3600)} h ${Math.floor((whole % 3600) / 60)} min`;
  return `${Math.floor(whole / 86400)} d ${Math.floor((whole % 86400) / 3600)} h`;
}

/**
 * In the reader's time zone.
 * @param {string | null | undefined} time ISO 8601.
 */
export function moment(time) {
  if (!time) return NONE;
  return new Date(time).toLocaleString('en-GB', { dateStyle: 'medium', timeStyle: 'short' });
}

/**
 * A figure that was written in ASCII, with its proper signs.
 * @param {string | null | undefined} text Never a user's.
 */
export function typeset(text) {
  return text?.replace('+/-', '±').replace(/(^|[ ([])-(?=\d)/g, '$1−') ?? NONE;
}
