import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import sirv from 'sirv';

/** An address may hold a link, and a link a million characters. */
const LONGEST_HEADER = 2 ** 21;

/**
 * Serves dist/ on loopback, as GitHub Pages would: to any origin, and with 404.html for the rest.
 * @param {number} port  0 for any that is free.
 * @param {(request: import('node:http').IncomingMessage, response: import('node:http').ServerResponse) => boolean} [intercept]
 *   Sees each request first, and returns true if it has answered it.
 * @returns {Promise<{ origin: string, close(): void }>}
 */
export function serve(port, intercept) {
  const files = sirv('dist', {
    dev: true,
    onNoMatch: (_, response) =>
      response.writeHead(404, { 'content-type': 'text/html' }).end(readFileSync('dist/404.html')),
  });
  const server = createServer({ maxHeaderSize: LONGEST_HEADER }, (request, response) => {
    response.setHeader('Access-Control-Allow-Origin', '*');
    if (!intercept?.(request, response)) files(request, response);
  });
  return new Promise((resolve, reject) => {
    server.on('error', reject).listen(port, '127.0.0.1', () => {
      const address = /** @type {import('node:net').AddressInfo} */ (server.address());
      resolve({
        origin: `http://127.0.0.1:${address.port}`,
        close: () => server.close().closeAllConnections(),
      });
    });
  });
}
