import { readdirSync } from 'node:fs';

const slugsIn = (folder) =>
  readdirSync(`src/content/${folder}`)
    .filter((file) => file.endsWith('.mdx'))
    .map((file) => file.replace('.mdx', ''));

export const READING_PAGES = [
  '/about',
  '/evidence',
  '/faq',
  '/blog',
  ...slugsIn('blog').map((slug) => `/blog/${slug}`),
  ...slugsIn('legal').map((slug) => `/${slug}`),
];

export const INDEXED_PAGES = ['/', '/assessment', '/contact', '/earlyadopter', ...READING_PAGES];

export const PRIVATE_PAGES = [
  '/assessment/report',
  '/assessment/report/print',
  '/assessment/dev/autofill',
  '/admin/login',
  '/reset-password',
  '/confirm-email',
  '/reset-password/es',
  '/confirm-email/es',
  '/app',
  '/unsubscribe',
  '/earlyadopter/confirm',
  '/back-of-house',
  '/back-of-house/users',
];
