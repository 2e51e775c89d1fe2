import { logoPath } from '../lib/logo.ts';

export function GET(): Response {
  const svg =
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 32 32">' +
    '<path d="M8 4h16v20H8z" fill="#faf6ee"/>' +
    `<path d="${logoPath}" fill="#7a1c32" fill-rule="evenodd"/></svg>`;
  return new Response(svg, { headers: { 'Content-Type': 'image/svg+xml' } });
}
