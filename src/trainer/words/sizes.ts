import { SIZE_NAMES } from '../../domain/menu/size-names.ts';
import type { Size } from '../../domain/menu/sizes.ts';
import { currentLanguage } from './format.ts';

/** For showing only. A measure beside the word stays: "Glass (175 ml)" is "Copa (175 ml)". */
export const sizeLabel = (label: string) =>
  label.replace(
    /(?<!\S)\p{L}+([ -]\p{L}+)*/u,
    (words) => SIZE_NAMES[currentLanguage()][words.toUpperCase().replace('-', ' ')] ?? words,
  );

export const shownSize = ({ label, price }: Size): Size => ({ label: sizeLabel(label), price });
