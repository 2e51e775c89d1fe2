import { expect, test } from 'vitest';
import { checkFields, fieldGroup, optionalLine, requiredLine } from './form-fields.ts';

const schema = fieldGroup({ name: requiredLine(() => 'No name', 3), note: optionalLine(5) });
const overlong = { name: 'Anna', note: 'Hello!' };

test.each([{}, { name: ' ' }])('a message may be a function, which %j calls', (input) => {
  expect(checkFields(schema, input).fields).toEqual({ name: 'No name' });
});

test('a field that is too long is told so in English, or in the words given', () => {
  expect(checkFields(schema, overlong).fields).toEqual({
    name: 'Must be at most 3 characters',
    note: 'Must be at most 5 characters',
  });
  expect(checkFields(schema, overlong, (max) => `Over ${max}`).fields).toEqual({
    name: 'Over 3',
    note: 'Over 5',
  });
});
