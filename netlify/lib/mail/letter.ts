import { escape } from 'html-escaper';
import type { Language } from '../../../src/domain/language.ts';
import { site } from '../../../src/site.ts';
import { palette } from '../palette.ts';

export type Block =
  | { type: 'paragraph'; text: string }
  | { type: 'figure'; value: string; caption: string }
  | { type: 'steps'; heading: string; items: { action: string; detail: string }[] }
  | { type: 'button' | 'link'; label: string; url: string }
  | { type: 'entry'; label: string; url: string; text: string }
  | { type: 'rows'; rows: { label: string; text: string }[] }
  | { type: 'small-links'; links: { label: string; url: string }[] }
  | { type: 'code' | 'note'; text: string };

/** A mail's content, written once and set as both HTML and plain text. */
export interface Letter {
  subject: string;
  heading: string;
  blocks: Block[];
  /** English, unless it says otherwise. */
  language?: Language;
  /** The site's, in that language. */
  tagline?: string;
  replyTo?: { name: string; address: string };
  headers?: Record<string, string>;
}

const SERIF = 'font-family:Georgia,serif;font-weight:normal';
const SANS = 'font-family:-apple-system,Segoe UI,Helvetica,Arial,sans-serif';

export function letterText({ heading, blocks, tagline = site.tagline }: Letter): string {
  return `${[heading, ...blocks.map(blockText), `${site.name}, ${tagline}`].join('\n\n')}\n`;
}

function blockText(block: Block): string {
  switch (block.type) {
    case 'paragraph':
    case 'code':
    case 'note':
      return block.text;
    case 'figure':
      return `${block.value} ${block.caption}`;
    case 'steps': {
      const items = block.items.map(
        ({ action, detail }, index) => `${index + 1}. ${action} ${detail}`,
      );
      return [block.heading, ...items].join('\n\n');
    }
    case 'button':
    case 'link':
      return `${block.label}:\n${block.url}`;
    case 'entry':
      return `${block.label}\n${block.text}\n${block.url}`;
    case 'rows':
      return block.rows.map(({ label, text }) => `${label}\n${text}`).join('\n\n');
    case 'small-links':
      return block.links.map(({ label, url }) => `${label}:\n${url}`).join('\n\n');
  }
}

/** Styles are inline because many mail programs drop stylesheets. */
export function letterHtml({ subject, heading, blocks, language = 'en' }: Letter): string {
  return `<!doctype html>
<html lang="${language}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${escape(subject)}</title>
</head>
<body style="margin:0;background:${palette.paper};color:${palette.ink}">
<div style="max-width:560px;margin:0 auto;padding:32px 20px;${SANS};font-size:16px;line-height:1.55;overflow-wrap:break-word">
<p style="margin:0;padding-bottom:12px;border-bottom:1px solid ${palette.ink};${SERIF};font-size:22px;color:${palette.wine}">${escape(site.name)}</p>
<h1 style="margin:28px 0 16px;${SERIF};font-size:28px;line-height:1.2">${escape(heading)}</h1>
${blocks.map(blockHtml).join('\n')}
</div>
</body>
</html>`;
}

function blockHtml(block: Block): string {
  switch (block.type) {
    case 'paragraph':
      return `<p>${lines(block.text)}</p>`;
    case 'figure':
      return `<p style="margin:0"><span style="${SERIF};font-size:56px;line-height:1.1;color:${palette.wine}">${escape(block.value)}</span> ${escape(block.caption)}</p>`;
    case 'steps': {
      const items = block.items.map(
        ({ action, detail }) =>
          `<li style="margin-bottom:12px"><strong>${escape(action)}</strong> ${escape(detail)}</li>`,
      );
      return `<h2 style="margin:28px 0 8px;${SERIF};font-size:22px">${escape(block.heading)}</h2><ol style="margin:0;padding-left:22px">${items.join('')}</ol>`;
    }
    case 'button':
      return `<p style="margin:28px 0 16px"><a href="${escape(block.url)}" style="display:inline-block;padding:12px 22px;border-radius:3px;background:${palette.wine};color:#ffffff;font-weight:600;text-decoration:none">${escape(block.label)}</a></p>`;
    case 'entry':
      return `<p style="margin:0;padding:14px 0;border-top:1px solid ${palette.rule};overflow-wrap:anywhere"><a href="${escape(block.url)}" style="${SERIF};font-size:20px;color:${palette.wine}">${escape(block.label)}</a><br>${lines(block.text)}</p>`;
    case 'rows': {
      const rows = block.rows.map(
        ({ label, text }) =>
          `<p style="margin:0;padding:14px 0;border-bottom:1px solid ${palette.rule}"><span style="${SERIF};font-size:20px">${escape(label)}</span><br>${lines(text)}</p>`,
      );
      return `<div style="margin-top:20px;border-top:1px solid ${palette.rule}">${rows.join('')}</div>`;
    }
    case 'small-links': {
      const links = block.links.map(
        ({ label, url }) =>
          `<a href="${escape(url)}" style="display:inline-block;margin-right:20px;padding:12px 0;color:${palette.wine}">${escape(label)}</a>`,
      );
      return `<p style="margin:0;font-size:13px">${links.join(' ')}</p>`;
    }
    case 'code':
      return `<p style="padding:16px;border:1px dashed ${palette.wine};font:24px monospace;text-align:center;overflow-wrap:anywhere">${escape(block.text)}</p>`;
    case 'link':
      return `<p><a href="${escape(block.url)}" style="color:${palette.wine}">${escape(block.label)}</a></p>`;
    case 'note':
      return `<p style="margin-top:28px;padding-top:12px;border-top:1px solid ${palette.rule};font-size:13px;color:${palette.muted}">${lines(block.text)}</p>`;
  }
}

function lines(text: string): string {
  return escape(text).replaceAll('\n', '<br>');
}
