// The first release's use of the database, with its own names and argument shapes. It imports nothing
// of the product, so that no change to the product can change it.
import { randomUUID } from 'node:crypto';
import lead from './lead.json';

const DAY_MS = 24 * 60 * 60 * 1000;
// In the afternoon: the release gave the small hours to the day after.
const YESTERDAY = Math.floor(Date.now() / DAY_MS - 1) * DAY_MS + 0.75 * DAY_MS;
const LIST = { search: '', page_size: 50, skip: 0 };

export const POST = {
  title: 'Céleri & "Sherry"',
  slug: 'celeri',
  author: 'Test Author',
  description: 'On pairing.',
  excerpt: null,
  body: '# Fino\n\nServe it cold.',
  tags: ['wine', 'service'],
  status: 'published',
  publish_date: '2026-03-14T17:00:00.000Z',
};

export const item = (details) => ({
  id: randomUUID(),
  kind: 'dish',
  name: '',
  section: '',
  description: '',
  ingredients: '',
  leave_out: '',
  table_line: '',
  pairings: [],
  price: null,
  glass_price: null,
  bottle_price: null,
  producer: '',
  grapes: '',
  region: '',
  vintage: '',
  style: '',
  pronunciation: '',
  starts_on: null,
  ends_on: null,
  allergens: {},
  claimed_free: [],
  ...details,
});

export const answer = (about, restaurantId, outcome, second) => ({
  id: randomUUID(),
  restaurantId,
  fact: `${about.id}:price`,
  version: 'gnth9w',
  outcome,
  at: YESTERDAY + second * 1000,
  activeMs: 8000,
});

const caps = (address) => ({ ip_key: 'form:ip', per_hour: 60, recipient_key: `mail:${address}` });

/** Makes calls, and keeps each with its answer in `heard`. */
export function recorder() {
  const heard = [];
  async function record(name, request, isRefused = false) {
    const { data, error } = await request;
    if (Boolean(error) !== isRefused)
      throw new Error(`${name}: ${error?.message ?? 'not refused'}`);
    heard.push({ name, answer: error ? { code: error.code, message: error.message } : data });
    return data;
  }
  return {
    heard,
    record,
    call: (who, name, values) => record(name, who.client.rpc(name, values)),
    refused: (who, name, values) => record(name, who.client.rpc(name, values), true),
  };
}

/** Leads, a post, and mail that is sent, failed, dismissed and still queued. */
export async function fillSite({ server, newAccount, sql }, { call, record }) {
  const admin = await newAccount('admin@example.test');
  // Granting it by the call would end this session.
  await sql('insert into admins select id from auth.users where email = $1', admin.email);
  const former = await newAccount('former-admin@example.test');
  await call(server, 'grant_admin', { address: former.email });
  await call(server, 'revoke_admin', { address: former.email });

  const submission = { lead: { ...lead, submission_id: randomUUID() }, caps: caps(lead.email) };
  const { stored } = await call(server, 'submit_assessment', submission);
  await call(server, 'submit_assessment', submission);
  await call(server, 'claim_mail', { max_count: 1, only_id: stored.mail_id });
  await call(server, 'mark_mail_failed', {
    mail_id: stored.mail_id,
    reason: '451 Later',
    retry_seconds: 0,
  });

  const welcomes = [];
  for (const name of ['sent', 'dismissed', 'unsubscribed', 'asked', 'erased']) {
    const email = `${name}@example.test`;
    const form = {
      submissionId: randomUUID(),
      fullname: '@Bar, "Joe"',
      email,
      restaurant: '=1+1',
      city: 'Cambridge',
      state: 'MA',
      zip: '02138',
      role: 'Restaurant Owner',
    };
    welcomes.push(
      (await call(server, 'sign_up_early_adopter', { form, caps: caps(email) })).mail_id,
    );
  }
  const [sent, dismissed] = welcomes;
  await call(server, 'reclaim_mail', { mail_id: sent });
  await call(server, 'mark_mail_sent', { mail_id: sent });
  await call(server, 'mark_mail_failed', { mail_id: dismissed, reason: '550 No such user' });
  await call(server, 'requeue_mail', { mail_id: dismissed });
  await call(server, 'mark_mail_failed', { mail_id: dismissed, reason: '550 No such user' });
  await call(admin, 'admin_dismiss_mail', { mail_id: dismissed });

  const token = await call(server, 'unsubscribe_token', { address: 'unsubscribed@example.test' });
  await call(server, 'unsubscribe', { token });
  await call(admin, 'admin_unsubscribe', { address: 'asked@example.test' });
  await call(admin, 'admin_erase_person', { address: 'erased@example.test' });
  await call(server, 'queue_coupons', {
    coupon: { code: 'EARLY', postalAddress: '1 Test Street' },
  });

  const message = {
    name: 'Test Owner',
    email: lead.email,
    subject: 'Sherry',
    message: 'Does it know fino?',
  };
  await call(server, 'queue_contact_message', {
    form: { ...message, submissionId: randomUUID() },
    caps: caps(lead.email),
    team_address: 'team@example.test',
  });

  await record('a new post', admin.client.from('blog_posts').insert(POST).select());
  const deploy = { number: 1, change_key: 'first', automatic: true };
  await record(
    'a deploy',
    server.client.from('deploys').upsert(deploy, { ignoreDuplicates: true }).select('number'),
  );
  await call(server, 'take_allowance', { limit_key: 'pdf:ip', max_uses: 60, window_seconds: 3600 });
  await call(server, 'enforce_retention', { lead_months: 24, log_days: 180 });
  await call(server, 'prune_rate_limits');
  return { admin, token };
}

/** A company with a menu, confirmations, staff in every standing, and answers. */
export async function fillCompany({ newAccount }, { call, refused, record }) {
  const director = await newAccount('director@example.test');
  const founder = { time_zone: 'America/Chicago', first_name: 'Dee', last_name: 'Rector' };
  await call(director, 'create_company', { name: 'Joe’s', ...founder });
  await call(director, 'rename_company', { name: 'Joe’s Group' });
  const [{ id: restaurant }] = (await call(director, 'workspace')).restaurants;
  const annex = { restaurant: randomUUID(), name: 'Annex', time_zone: 'Europe/Paris' };
  await call(director, 'save_restaurant', annex);
  await refused(director, 'save_restaurant', { ...annex, time_zone: 'Mars/Olympus' });
  const training = { shows_board: true, skipped_topics: ['pairings'], ready_by: '2030-01-01' };
  await call(director, 'save_training', { restaurant, ...training });

  const menu = randomUUID();
  const salad = item({
    name: 'Salad',
    section: 'Starters',
    description: 'Crisp and cold',
    ingredients: 'feta, cucumber',
    leave_out: 'feta',
    table_line: 'Our lightest plate',
    pairings: ['Fino'],
    price: 9,
    starts_on: '2026-01-01',
    ends_on: '2099-01-01',
    allergens: { milk: 'removable', mustard: 'may_contain' },
    claimed_free: ['soy', 'fish'],
  });
  const fino = item({
    kind: 'wine',
    name: 'Fino',
    glass_price: 8.5,
    bottle_price: 34,
    producer: 'Test Bodega',
    grapes: 'Palomino',
    region: 'Jerez',
    vintage: 'NV',
    style: 'Dry',
    pronunciation: 'FEE-no',
    allergens: { sulphites: 'contains' },
  });
  const [soup, special] = [item({ name: 'Soup', ingredients: 'leeks' }), item({ name: 'Special' })];
  const imported = { menu, revision: 0, stated_items: [salad, fino, special], removed: [] };
  await call(director, 'import_items', { ...imported, name: 'Dinner', restaurant });
  await refused(director, 'import_items', imported);
  await call(director, 'save_menu', {
    menu,
    name: 'Dinner',
    restaurants: [restaurant],
    starts_on: '2026-01-01',
  });
  await call(director, 'confirm_free', {
    menu,
    confirmations: [{ id: salad.id, version: 1, allergens: ['soy'] }],
  });
  await call(director, 'save_item', {
    menu,
    version: 0,
    stated: soup,
    confirmed: { eggs: 'free' },
  });
  const repriced = { ...soup, price: 7.25, allergens: { eggs: 'free' } };
  await call(director, 'save_item', { menu, version: 1, stated: repriced, confirmed: {} });
  await call(director, 'set_priority', { menu, item: salad.id, is_priority: true });
  await call(director, 'set_sold_out', { restaurant, item: fino.id, is_sold_out: true });
  await call(director, 'delete_items', { menu, removed: [special.id] });
  const brunch = randomUUID();
  await call(director, 'save_menu', { menu: brunch, name: 'Brunch', restaurants: [restaurant] });
  await call(director, 'delete_menu', { menu: brunch });

  await call(director, 'reset_join_link', { restaurant, make_new: true });
  const links = director.client.from('join_links').select('code').eq('restaurant_id', restaurant);
  const [{ code }] = await record('a join link', links);
  async function hire(name) {
    const person = await newAccount(`${name.toLowerCase()}@example.test`);
    await call(person, 'join_restaurant', { code, first_name: name, last_name: 'Staff' });
    const { id } = (await call(person, 'workspace')).member;
    // One at a time, since no release promises how the answers of one batch are numbered.
    for (const [step, outcome] of ['shown', 'wrong', 'right'].entries()) {
      const unsent = [answer(salad, restaurant, outcome, step * 10)];
      await call(person, 'sync_answers', { member: id, unsent, after_number: 0 });
    }
    return { ...person, id };
  }
  const [manager, employee] = [await hire('Manager'), await hire('Employee')];
  const [deactivated, leaver, deleted] = [
    await hire('Off'),
    await hire('Leaver'),
    await hire('Gone'),
  ];
  await call(director, 'set_member_role', {
    member: manager.id,
    role: 'manager',
    restaurants: [restaurant],
  });
  await call(manager, 'set_member_active', { member: deactivated.id, active: false });
  await call(employee, 'rename_self', { first_name: 'Zoë', last_name: 'Łódź' });
  await call(leaver, 'leave_company');
  await refused(deleted, 'delete_account', { email: 'other@example.test' });
  await call(deleted, 'delete_account', { email: deleted.email });
  await refused(director, 'leave_company');
  await refused(employee, 'export_company');
  await call(director, 'delete_restaurant', { restaurant: annex.restaurant });
  await refused(director, 'delete_restaurant', { restaurant });

  const closing = await newAccount('closing@example.test');
  await call(closing, 'create_company', { name: 'Closing', ...founder });
  await refused(closing, 'join_restaurant', { code, first_name: 'Dee', last_name: 'Rector' });
  await refused(closing, 'delete_company', { name: 'Another' });
  await call(closing, 'delete_company', { name: 'Closing' });
  await call(closing, 'workspace');

  return {
    director,
    manager,
    employee,
    deactivated,
    leaver,
    restaurant,
    menu,
    code,
    salad,
    fino,
    soup,
  };
}

/** Every call that changes nothing, on what the two above made. */
export async function readBack({ server, visitor }, { call, record }, made) {
  const { admin, director, manager, employee, deactivated, leaver, restaurant, code } = made;
  await call(server, 'health');
  await call(server, 'list_admins');
  await call(server, 'restaurant_behind', { code });
  await call(server, 'publishing_state', { time_zone: 'UTC' });
  await record(
    'a report',
    server.client.from('assessments').select().eq('report_token', lead.report_token),
  );
  await record('public posts', visitor.client.from('blog_posts').select().order('id'));

  await call(admin, 'is_admin');
  await call(admin, 'admin_summary', { time_zone: 'UTC' });
  await call(admin, 'admin_assessments', { ...LIST, mail_status: '' });
  await call(admin, 'admin_count_assessments', { search: '', mail_status: '' });
  for (const list of ['early_adopters', 'companies']) {
    await call(admin, `admin_${list}`, LIST);
    await call(admin, `admin_count_${list}`, { search: '' });
  }
  await call(admin, 'admin_stuck_mail', { page_size: 50, skip: 0 });
  await call(admin, 'admin_count_stuck_mail');
  await call(admin, 'admin_coupon_audience');
  await call(admin, 'admin_posts', { ...LIST, post_status: '', tag: '' });
  await call(admin, 'admin_post_tags');
  await call(admin, 'admin_export_person', { address: lead.email });

  for (const person of [director, manager, deactivated, leaver]) await call(person, 'workspace');
  const { stamp } = await call(employee, 'workspace');
  await call(employee, 'workspace', { known_stamp: stamp });
  await call(employee, 'sync_answers', { member: employee.id, unsent: [], after_number: 0 });
  await call(employee, 'team_board', { restaurant });
  await call(employee, 'export_account');
  await call(manager, 'team');
  await call(manager, 'team_logs', { restaurant, page_size: 10 });
  await call(manager, 'study_time', { restaurant, starts_on: '2026-01-01', ends_on: '2099-01-01' });
  await record('the log', manager.client.from('activity_log').select().order('id'));
  await call(director, 'export_company');
}
