// The shapes of what a run's page is drawn from. docs/api.md describes the documents.

/** @typedef {{key: string, heading: string, align: string, style: string}} SectionColumn */
/** @typedef {{value: any, text: string}} Cell */
/**
 * @typedef {object} Section
 * @property {string} title
 * @property {string | null} note
 * @property {SectionColumn[]} columns
 * @property {Cell[][]} rows
 * @property {number} more
 * @property {{x: string, y: string, series: {name: string, points: any[]}[]} | null} chart
 */

/**
 * @typedef {object} Overview The document of `/api/runs/RUN`.
 * @property {import('../run_header.js').Run} run
 * @property {any} look
 * @property {any} pace
 * @property {any} report
 * @property {Section[]} sections
 * @property {{key: string, label: string, text: string}[]} headline
 * @property {any} lengths
 * @property {any[]} recent
 * @property {number} games_in_play
 * @property {any[]} workers
 * @property {{total: number, latest: any[]}} faults
 * @property {number} findings
 */

/**
 * What only a page with a server behind it can do.
 * @typedef {object} Controls
 * @property {Record<string, string>} choices `order` of openings; `tree`, `kind`, `offset` of findings.
 * @property {(changes: Record<string, string>) => void} choose
 */

/**
 * @typedef {object} View
 * @property {Overview} overview
 * @property {any} [history]
 * @property {any} [openings]
 * @property {any} [findings]
 * @property {any} [exports]
 * @property {Controls} [controls] Without them, the page also has no links.
 */

export {};
