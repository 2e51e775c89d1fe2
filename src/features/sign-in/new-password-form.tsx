import { withErrorBoundary } from '../../ui/error-boundary.tsx';
import { NewPassword } from './new-password.tsx';
import { PASSWORD_WORDS } from './password-words.ts';
import type { LinkType } from './set-password.ts';

export const NewPasswordForm = withErrorBoundary(({ link }: { link: LinkType }) => (
  <NewPassword link={link} words={PASSWORD_WORDS} />
));
