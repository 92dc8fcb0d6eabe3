// Calls to the JSON API.

/** @typedef {Record<string, string | number | null | undefined> | URLSearchParams} Query */

export class ApiError extends Error {
  /**
   * @param {number} status Of HTTP; 0 if the server did not answer.
   * @param {string} message
   */
  constructor(status, message) {
    super(message);
    this.status = status;
  }

  /** Whether the server or its database is away or busy, so that asking again may help. */
  get isOutage() {
    return this.status === 0 || this.status === 429 || this.status >= 500;
  }
}

/**
 * `path` with the values of `query` that are not empty.
 * @param {string} path
 * @param {Query} query
 */
export function withQuery(path, query = {}) {
  const given = query instanceof URLSearchParams ? [...query] : Object.entries(query);
  const pairs = given
    .map(([key, value]) => [key, String(value ?? '')])
    .filter(([, value]) => value);
  return pairs.length ? `${path}?${new URLSearchParams(pairs)}` : path;
}

/**
 * @param {string} path Such as `runs/3/games`.
 * @param {Query} [query]
 */
export function apiUrl(path, query) {
  return withQuery(`api/${path}`, query);
}

/**
 * @param {string} path
 * @param {Query} [query]
 * @param {AbortSignal} [signal]
 * @returns {Promise<any>}
 */
export async function get(path, query, signal) {
  let response;
  try {
    response = await fetch(apiUrl(path, query), { signal });
  } catch {
    signal?.throwIfAborted();
    throw new ApiError(0, 'The server does not answer.');
  }
  const body = await response.json().catch(() => null);
  signal?.throwIfAborted();
  if (!response.ok) throw new ApiError(response.status, body?.error ?? response.statusText);
  if (body === null) throw new ApiError(0, "The server's answer was cut short.");
  return body;
}
