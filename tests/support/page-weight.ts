import { gzipSync } from 'node:zlib';

/** Gzipped kilobytes of all that a page loads before any interaction. Inline scripts count too. */
export async function pageWeight(page, path) {
  const responses = [];
  page.on('response', (response) => responses.push(response));
  await page.goto(path, { waitUntil: 'networkidle' });

  const kilobytes = (bytes) => gzipSync(bytes).length / 1000;
  const inline = await page.locator('script:not([src], [type$="json"])').allTextContents();
  const weight = {
    script: kilobytes(inline.join('')),
    all: 0,
    urls: responses.map((response) => response.url()),
  };
  for (const response of responses) {
    const size = kilobytes(await response.body());
    weight.all += size;
    if (response.request().resourceType() === 'script') weight.script += size;
  }
  return weight;
}
