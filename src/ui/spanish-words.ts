import type { SharedWords } from './shared-words.ts';

/**
 * For what is shown in Spanish without a catalogue: the password pages, and the trainer's page when
 * its code does not come. A test holds these to the catalogue's.
 */
export const SPANISH_WORDS = {
  leaveEmpty: 'Dejar vacío',
  faultCount: (count: number) =>
    count === 1 ? 'Hay algo que corregir' : `Hay ${count} cosas que corregir`,
  crashed: '¡Ocurrió un error inesperado!',
  codeFailed: 'Una parte de la página no se pudo cargar',
  reload: 'Recargar esta página',
  backToHomepage: 'Volver a la página principal',
  email: 'Correo',
  waitingForAuth:
    'Mucha gente está iniciando sesión desde tu red. Seguiremos intentando durante un minuto.',
} satisfies Partial<SharedWords>;
