import { withErrorBoundary } from '../../ui/error-boundary.tsx';
import { SharedWordsContext, useSharedWords } from '../../ui/shared-words.ts';
import { SPANISH_WORDS } from '../../ui/spanish-words.ts';
import { NewPassword } from './new-password.tsx';
import type { PasswordWords } from './password-words.ts';
import type { LinkType } from './set-password.ts';

const WORDS: PasswordWords = {
  choose: 'Elige una contraseña',
  label: 'Contraseña nueva',
  hint: (least) => `Al menos ${least} caracteres. Deja que tu navegador la guarde.`,
  tooShort: (least) => `Usa al menos ${least} caracteres`,
  tooLong: 'Usa una contraseña más corta',
  tooWeak: () =>
    'Esa contraseña es fácil de adivinar. Usa una más larga, con mayúsculas, minúsculas, números y símbolos.',
  spent: 'Este enlace venció o ya se usó. Pide otro con “¿Olvidaste tu contraseña?”.',
  troubles: {
    busy: 'Hubo demasiados intentos desde tu red. Espera un minuto y vuelve a intentarlo.',
    'server-fault': 'Algo falló de nuestro lado. Vuelve a intentarlo en un momento.',
    unreachable: 'No pudimos conectar con el servidor. Revisa tu conexión y vuelve a intentarlo.',
  },
  set: 'Guardar contraseña',
  saving: 'Guardando…',
  back: 'Volver a iniciar sesión',
  done: 'Tu contraseña quedó guardada y ya iniciaste sesión.',
  next: 'Continuar',
};

const Guarded = withErrorBoundary(NewPassword);

/** The words are outside the error boundary, whose notice needs them too. */
export function SpanishPasswordForm({ link }: { link: LinkType }) {
  return (
    <SharedWordsContext value={{ ...useSharedWords(), ...SPANISH_WORDS }}>
      <Guarded link={link} words={WORDS} />
    </SharedWordsContext>
  );
}
