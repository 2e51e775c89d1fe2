import { t } from '@lingui/core/macro';
import type { Size } from '../../domain/menu/sizes.ts';
import { currentLanguage } from './format.ts';

/** The labels that an import makes up, and those that menus most often print. */
const USUAL = new Map<string, () => string>([
  ['glass', () => t({ message: 'Glass', context: 'A size' })],
  ['small glass', () => t({ message: 'Small glass', context: 'A size' })],
  ['medium glass', () => t({ message: 'Medium glass', context: 'A size' })],
  ['regular glass', () => t({ message: 'Regular glass', context: 'A size' })],
  ['large glass', () => t({ message: 'Large glass', context: 'A size' })],
  ['bottle', () => t({ message: 'Bottle', context: 'A size' })],
  ['half bottle', () => t({ message: 'Half bottle', context: 'A size' })],
  ['carafe', () => t({ message: 'Carafe', context: 'A size' })],
  ['pitcher', () => t({ message: 'Pitcher', context: 'A size' })],
  ['pint', () => t({ message: 'Pint', context: 'A size' })],
  ['small', () => t({ message: 'Small', context: 'A size' })],
  ['medium', () => t({ message: 'Medium', context: 'A size' })],
  ['regular', () => t({ message: 'Regular', context: 'A size' })],
  ['large', () => t({ message: 'Large', context: 'A size' })],
  ['cup', () => t({ message: 'Cup', context: 'A size' })],
  ['bowl', () => t({ message: 'Bowl', context: 'A size' })],
  ['size', () => t`Size`],
]);

/** For showing only. A measure beside the word stays: "Glass (175 ml)" is "Copa (175 ml)". */
export const sizeLabel = (label: string) =>
  currentLanguage() === 'en'
    ? label
    : label.replace(
        /(?<!\S)\p{L}+([ -]\p{L}+)*/u,
        (words) => USUAL.get(words.toLowerCase().replace('-', ' '))?.() ?? words,
      );

export const shownSize = ({ label, price }: Size): Size => ({ label: sizeLabel(label), price });
