// Commas, brackets, colons and quotes are left out: a mailer reads them as a list or a display name.
const ATOM = String.raw`[^\s@.,;:<>()[\]\\"\p{C}]+`;
const LABEL = String.raw`[\p{L}\p{M}\p{N}_-]+`;
const ADDRESS = new RegExp(`^${ATOM}(\\.${ATOM})*@${LABEL}(\\.${LABEL})+$`, 'u');
const MAX_LENGTH = 254;

/** Whether the text is exactly one address of the form x@y.z. */
export function isEmailAddress(text: string): boolean {
  return text.length <= MAX_LENGTH && ADDRESS.test(text);
}
