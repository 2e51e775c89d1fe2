export function LanguageChoice() {
  return null;
}
