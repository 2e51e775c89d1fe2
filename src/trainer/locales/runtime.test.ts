import { i18n } from '@lingui/core';
import { I18nProvider } from '@lingui/react';
import { escape } from 'html-escaper';
import { createElement } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import { expect, test } from 'vitest';
import { blankItem } from '../../domain/menu/item.ts';
import { ItemFacts } from '../screens/floor/item-facts.tsx';
import './english.ts';

test.each(['<b>nuts</b>', '<0/>', '<0>nuts</0>', '{leaveOut} #', String.raw`\x41 \u0041 \\ \x5c`])(
  'a user’s %s stays as it was typed, in `t` and in <Trans>',
  (text) => {
    const item = {
      ...blankItem('Salad', 'dish'),
      allergens: { tree_nuts: 'removable' },
      tableLine: text,
      leaveOut: text,
    };
    const html = renderToStaticMarkup(
      createElement(I18nProvider, { i18n }, createElement(ItemFacts, { item })),
    );
    expect(html).toContain(`>“${escape(text)}”<`);
    expect(html).toContain(`>Leave out: ${escape(text)}<`);
  },
);
