import * as z from 'zod/mini';
import { emailAddress, fieldGroup, requiredLine, submissionId } from '../form-fields.ts';
import { usStates } from './us-states.ts';

export const ROLES = ['Restaurant Owner', 'Restaurant Manager', 'Restaurant Employee'] as const;

export const signUpSchema = fieldGroup({
  fullname: requiredLine('Please enter a name.'),
  email: emailAddress('Email is invalid.', 'Email is invalid.'),
  restaurant: requiredLine('What is the name of your restaurant?'),
  city: requiredLine('Please enter a city.'),
  state: z.enum(Object.keys(usStates), 'Please choose a state.'),
  zip: requiredLine('Please enter a zip code.'),
  role: z.enum(ROLES, 'Please choose a role.'),
  submissionId,
});
