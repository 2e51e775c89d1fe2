import type { Language } from '../../domain/language.ts';
import type { Size } from '../../domain/menu/sizes.ts';
import { currentLanguage } from './format.ts';

/**
 * The labels that an import makes up, and those that menus most often print. They are a menu's
 * words and not the trainer's, so they are in no catalogue, and English leaves them as written.
 */
const USUAL: Record<Language, Record<string, string>> = {
  en: {},
  es: {
    GLASS: 'Copa',
    'SMALL GLASS': 'Copa chica',
    'MEDIUM GLASS': 'Copa mediana',
    'LARGE GLASS': 'Copa grande',
    BOTTLE: 'Botella',
    'HALF BOTTLE': 'Media botella',
    CARAFE: 'Jarrita',
    PITCHER: 'Jarra',
    PINT: 'Pinta',
    SMALL: 'Chico',
    MEDIUM: 'Mediano',
    REGULAR: 'Normal',
    LARGE: 'Grande',
    CUP: 'Taza',
    BOWL: 'Tazón',
    SIZE: 'Tamaño',
  },
};

/** For showing only. A measure beside the word stays: "Glass (175 ml)" is "Copa (175 ml)". */
export const sizeLabel = (label: string) =>
  label.replace(
    /(?<!\S)\p{L}+([ -]\p{L}+)*/u,
    (words) => USUAL[currentLanguage()][words.toUpperCase().replace('-', ' ')] ?? words,
  );

export const shownSize = ({ label, price }: Size): Size => ({ label: sizeLabel(label), price });
