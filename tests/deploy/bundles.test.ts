import { execFile } from 'node:child_process';
import { globSync } from 'node:fs';
import path from 'node:path';
import { promisify } from 'node:util';
import { expect, inject, test } from 'vitest';
import { stopLink } from '../../netlify/lib/notices/stop-link.ts';
import { RULES_VERSION } from '../../src/domain/training/study-state.ts';
import { submission } from '../support/assessment.ts';
import { useBackend } from '../support/backend.ts';
import { newCompany } from '../support/company.ts';
import { contactMessage, signUp } from '../support/forms.ts';
import { readPdf } from '../support/pdf.ts';
import { endpointAt, startReceiver } from '../support/webhooks.ts';

const backend = useBackend();
const bundles = inject('bundles');

/** In a process of its own that may read nothing but its bundle, as on Netlify. */
async function call(name, { query = '', body, headers } = {}) {
  const bundle = bundles.find((candidate) => candidate.name === name);
  const entry = path.join(
    bundle.path,
    path.relative('.', bundle.mainFile).replace(/\.ts$/, '.mjs'),
  );
  const init = { method: body ? 'POST' : 'GET', body: JSON.stringify(body), headers };
  const request = JSON.stringify({ entry, url: `${backend.netlify.url}/${query}`, init });
  const caller = path.resolve('tests/support/call-bundle.mjs');
  const confined = ['--permission', `--allow-fs-read=${bundle.path}`, `--allow-fs-read=${caller}`];

  const { stdout } = await promisify(execFile)(process.execPath, [...confined, caller, request], {
    cwd: bundle.path,
  });
  const answer = JSON.parse(stdout.trim().split('\n').at(-1));
  const bytes = Buffer.from(answer.body, 'base64');
  return { name, status: answer.status, bytes, json: () => JSON.parse(bytes) };
}

test('Netlify finds every route, and the schedule', () => {
  const found = bundles.map(({ name, routes, schedule }) => [
    name,
    schedule ?? routes?.map(({ pattern }) => pattern).join(),
  ]);
  expect(Object.fromEntries(found)).toEqual({
    'admin-coupon': '/api/admin/coupon',
    'admin-posts': '/api/admin/posts',
    'admin-publish': '/api/admin/publish',
    'admin-resend': '/api/admin/resend',
    'admin-session': '/api/admin/session',
    'admin-webhook': '/api/admin/webhook',
    'admin-webhook-send': '/api/admin/webhook-send',
    'confirm-coupon': '/api/confirm-coupon',
    contact: '/api/contact',
    count: '/api/count',
    'early-adopter': '/api/earlyAdopter,/api/earlyadopter',
    health: '/api/health',
    'join-link': '/api/joinLink,/api/joinlink',
    notices: '/api/notices',
    push: '/api/push',
    report: '/api/report',
    'report-pdf': '/api/reportPdf,/api/reportpdf',
    'stop-mail': '/api/stop-mail',
    'study-state': '/api/studyState,/api/studystate',
    'submit-assessment': '/api/submitAssessment,/api/submitassessment',
    sweep: '*/5 * * * *',
    'team-progress': '/api/teamProgress,/api/teamprogress',
    unsubscribe: '/api/unsubscribe',
  });
});

test('every bundle does its job outside the repository', async () => {
  const lead = submission({ restaurant: { name: 'Phở Đức’s' } });
  const submitted = await call('submit-assessment', { body: lead });
  const query = new URL(submitted.json().pdfUrl).search;
  const pdf = await call('report-pdf', { query });
  expect((await readPdf(pdf.bytes)).text).toContain('Phở Đức’s');
  expect(backend.smtp.mailTo(lead.restaurant.email)).toHaveLength(1);

  const headers = await backend.headersOf(await backend.adminClient());
  const [{ id, token }] = await backend.sql(
    'select id, unsubscribe_token(recipient) as token from outbox',
  );
  const company = await newCompany(backend.newAccount);
  const signedUp = await call('early-adopter', { body: signUp() });
  const [{ confirm_token }] = await backend.sql(
    'update early_adopters set confirm_token = gen_random_uuid() returning confirm_token',
  );
  const posts = await call('admin-posts', { headers });
  expect(posts.json().posts).toHaveLength(globSync('src/content/blog/*.mdx').length);
  const hook = endpointAt((await startReceiver()).url.replace('http', 'https'));
  const origin = { source: 'direct', campaign: '', page: '/' };
  const stop = stopLink({ member: company.director.id, topic: 'weekly', language: 'es' });
  const answers = [
    submitted,
    pdf,
    await call('report', { query }),
    await call('health'),
    await call('team-progress', {
      query: `?restaurant=${company.restaurant}`,
      headers: await backend.headersOf(company.director.client),
    }),
    await call('study-state', {
      query: `?rules=${RULES_VERSION}`,
      headers: await backend.headersOf(company.director.client),
    }),
    await call('join-link', { query: `?code=${await company.joinCode()}` }),
    await call('contact', { body: contactMessage() }),
    signedUp,
    await call('confirm-coupon', { query: `?token=${confirm_token}`, body: {} }),
    await call('unsubscribe', { query: `?token=${token}`, body: {} }),
    await call('admin-session', { headers }),
    posts,
    await call('admin-publish', { headers }),
    await call('admin-resend', { headers, body: { id } }),
    await call('admin-coupon', { headers, body: { action: 'preview', code: 'X' } }),
    await call('count', { body: { origin, reached: 1, counted: 0 } }),
    await call('push'),
    await call('notices', { headers: await backend.headersOf(company.director.client), body: {} }),
    await call('stop-mail', { query: new URL(stop).search, body: {} }),
    await call('sweep'),
    await call('admin-webhook', { headers, body: hook }),
    await call('admin-webhook-send', { headers, body: { action: 'test', id: hook.id } }),
  ];
  expect(answers.filter(({ status }) => status >= 300)).toEqual([]);
  expect(answers.map(({ name }) => name).sort()).toEqual(bundles.map(({ name }) => name).sort());
});
