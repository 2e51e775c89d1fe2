// Run with a bundle's folder as the working directory: calls it, and prints the answer as JSON.
import { pathToFileURL } from 'node:url';

const { entry, url, init } = JSON.parse(process.argv[2]);
const { default: handler } = await import(pathToFileURL(entry).href);

const background = [];
const response = await handler(new Request(url, init), {
  ip: '192.0.2.1',
  waitUntil: (work) => background.push(work),
});
const body = Buffer.from(await response.arrayBuffer()).toString('base64');
await Promise.all(background);
console.log(JSON.stringify({ status: response.status, body }));
