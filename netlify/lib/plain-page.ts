import { escape } from 'html-escaper';
import type { Language } from '../../src/domain/language.ts';
import { logoPath } from '../../src/lib/logo.ts';
import { site } from '../../src/site.ts';
import { palette } from './palette.ts';

export interface PlainPage {
  heading: string;
  text: string;
  /** The first is the main way forward, unless there is a button. */
  links: { label: string; href: string }[];
  /** It posts to the page's own address. */
  button?: string;
  language?: Language;
}

const WHAT_NEXT: Record<Language, string> = { en: 'What to do next', es: 'Qué hacer ahora' };

const SERIF = "font-family:Newsreader,Georgia,'Times New Roman',serif;font-weight:500";

// The site's stylesheets have hashed names that a function cannot know.
const STYLES = `
@font-face{font-family:Newsreader;font-weight:500;font-display:swap;src:url(/heading-font.woff2)}
body{margin:0;background:${palette.paper};color:${palette.ink};font:1.0625rem/1.55 system-ui,sans-serif}
header,main{max-width:44rem;margin:auto;padding:1rem clamp(1rem,4.5vw,2.5rem)}
header a{display:flex;gap:.625rem;align-items:center;padding-bottom:1rem;border-bottom:1px solid ${palette.rule};color:inherit;${SERIF};font-size:1.5rem;text-decoration:none}
main{padding-block:clamp(2rem,8vw,5rem)}
small{color:${palette.wine};font-size:.8125rem;font-weight:600;letter-spacing:.08em;text-transform:uppercase}
h1{margin:.5rem 0 1rem;${SERIF};font-size:clamp(2rem,1.6rem + 2vw,3rem);line-height:1.12;letter-spacing:-.015em;text-wrap:balance}
p{margin:0 0 1.5rem;color:${palette.muted};font-size:1.1875rem}
nav{display:flex;flex-wrap:wrap;gap:.75rem}
nav a,button{padding:.75rem 1.375rem;border:1px solid;border-radius:3px;color:inherit;font:inherit;font-size:1rem;font-weight:600;text-decoration:none;cursor:pointer}
nav>a:first-child,button{border-color:${palette.wine};background:${palette.wine};color:#fff}
:focus-visible{outline:3px solid ${palette.ink};outline-offset:2px}`;

/** A page with no script. Functions may live apart from the site, whose origin is blank when settings cannot be read. */
export function plainPage(
  { heading, text, links, button, language = 'en' }: PlainPage,
  siteOrigin: string,
  { status = 200, headers }: { status?: number; headers?: Record<string, string> } = {},
): Response {
  const form = button ? `<form method="post"><button>${escape(button)}</button></form>` : '';
  const address = (href: string) => escape(href.startsWith('/') ? siteOrigin + href : href);
  const html = `<!doctype html>
<html lang="${language}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${escape(`${heading} | ${site.name}`)}</title>
<link rel="icon" href="/favicon.svg">
<style>${STYLES}</style>
</head>
<body>
<header><a href="${address('/')}"><svg width="32" height="32" viewBox="0 0 32 32" aria-hidden="true"><path d="${logoPath}" fill="${palette.wine}" fill-rule="evenodd"/></svg>${escape(site.name)}</a></header>
<main>
${status === 200 ? '' : `<small>Error ${status}</small>`}
<h1>${escape(heading)}</h1>
<p>${escape(text)}</p>
<nav aria-label="${WHAT_NEXT[language]}">${form}${links.map(({ label, href }) => `<a href="${address(href)}">${escape(label)}</a>`).join('')}</nav>
</main>
</body>
</html>`;

  return new Response(html, {
    status,
    headers: {
      ...headers,
      'Content-Type': 'text/html; charset=utf-8',
      'Content-Security-Policy':
        "default-src 'none'; img-src 'self'; font-src 'self'; style-src 'unsafe-inline'; frame-ancestors 'none'",
    },
  });
}
