import { uniqueEmail } from './assessment.ts';

export const signUp = (overrides) => ({
  fullname: 'Test Owner',
  email: uniqueEmail(),
  restaurant: 'Test Kitchen',
  city: 'Cambridge',
  state: 'MA',
  zip: '02138',
  role: 'Restaurant Owner',
  ...overrides,
});

export const contactMessage = (overrides) => ({
  name: 'Test Owner',
  email: uniqueEmail(),
  subject: 'A question',
  message: 'Does it know sherry?',
  ...overrides,
});
