import type { Language } from '../language.ts';

/**
 * The labels that an import makes up, and those that menus most often print. They are a menu's
 * words and not the trainer's, so they are in no catalogue, and English leaves them as written.
 */
export const SIZE_NAMES: Record<Language, Record<string, string>> = {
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
