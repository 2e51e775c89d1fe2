/** A wine glass in a speech bubble, on a 32 by 32 grid, filled even-odd. */
export const logoPath = [
  'M6 2h20a4 4 0 0 1 4 4v16a4 4 0 0 1-4 4H13l-6 5v-5H6a4 4 0 0 1-4-4V6a4 4 0 0 1 4-4Z',
  'M11.6 6h8.8c.6 2 .9 3.6.9 5 0 2.7-1.9 4.6-4.5 5v4.4h3V22h-7.6v-1.6h3V16c-2.6-.4-4.5-2.3-4.5-5 0-1.4.3-3 .9-5Z',
  'M12.7 7.4h6.6c.3 1 .5 1.9.55 2.7h-7.7c.05-.8.25-1.7.55-2.7Z',
].join('');
