import { site } from '../site.ts';

const PAPER = '#faf6ee';

export const GET = () =>
  Response.json({
    id: '/app',
    name: site.name,
    short_name: site.name,
    description: site.description,
    start_url: '/app',
    scope: '/app',
    display: 'standalone',
    background_color: PAPER,
    theme_color: PAPER,
    icons: [192, 512].flatMap((size) =>
      ['any', 'maskable'].map((purpose) => ({
        src: `/app-icons/${size}.png`,
        sizes: `${size}x${size}`,
        type: 'image/png',
        purpose,
      })),
    ),
  });
