// Importing this adds the words of a lesson, and the reference.
import { i18n } from '@lingui/core';
import { messages } from './en/lesson.po';
import './staff.ts';

i18n.load('en', messages);
