import { expect, test } from 'vitest';
import { whatToLeaveOut } from './leave-out.ts';

test.each([
  ['the croutons; no dressing', 'the croutons; no dressing'],
  ['Gluten: croutons; crumbs; Soy: emulsion', 'Soy: emulsion'],
  ['Gluten, Tree nuts: crumble; Soy: glaze; dip', 'Tree nuts: crumble; Soy: glaze; dip'],
  ['Gluten: croutons', ''],
])('with gluten not removable, “%s” reads “%s”', (leaveOut, shown) => {
  const allergens = { gluten: 'contains', soy: 'removable', tree_nuts: 'removable' };
  expect(whatToLeaveOut({ leaveOut, allergens })).toBe(shown);
});
