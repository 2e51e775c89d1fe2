// Importing this adds the words that only a manager reads.
import { i18n } from '@lingui/core';
import { messages } from './en/manager.po';
import './lesson.ts';

i18n.load('en', messages);
