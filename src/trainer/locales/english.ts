// Importing this puts all of the trainer's words into English at once, for tests and commands.
import { i18n } from '@lingui/core';
import { messages as account } from './en/account.po';
import { messages as floor } from './en/floor.po';
import { messages as lesson } from './en/lesson.po';
import { messages as manager } from './en/manager.po';
import { messages as staff } from './en/staff.po';

i18n.loadAndActivate({
  locale: 'en',
  messages: { ...staff, ...floor, ...account, ...lesson, ...manager },
});
