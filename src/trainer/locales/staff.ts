// Importing this puts the trainer into English, with all the words that staff read.
import { i18n } from '@lingui/core';
import { messages } from './en/staff.po';

i18n.load('en', messages);
i18n.activate('en');
