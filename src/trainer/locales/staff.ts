// Importing this puts the trainer into English, with the words that staff read outside a lesson.
import { i18n } from '@lingui/core';
import { messages } from './en/staff.po';

i18n.load('en', messages);
i18n.activate('en');
