import {
  emailAddress,
  fieldGroup,
  requiredLine,
  requiredText,
  submissionId,
} from '../form-fields.ts';

export const MAX_MESSAGE = 500;
const MAX_SUBJECT = 200;

export const contactSchema = fieldGroup({
  name: requiredLine('Please enter a name.'),
  email: emailAddress('Email is invalid.', 'Email is invalid.'),
  subject: requiredLine('Please enter a subject.', MAX_SUBJECT),
  message: requiredText('Please enter a message.', MAX_MESSAGE),
  submissionId,
});
